"""Collects garbage cycles only when memory has grown by more than the connections explain.

A collection stops every table, at 500 of them for most of a second. Python's own schedule starts
one every few seconds and finds nothing, since play makes no cycles. Some errors do.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator, Sized
from contextlib import contextmanager

_CHECK_EVERY_SECONDS = 2.0
_GROWTH = 1.4
_BLOCKS_A_CONNECTION = 1500
"""With its share of a table of four, one holds about 1,000 memory blocks by a game's end."""


@contextmanager
def collection_paused() -> Iterator[None]:
    """For the start-up, whose imports set off many collections and leave next to no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def collect_when_grown(connections: Sized) -> None:
    gc.freeze()  # What the imports made lives for ever, so no collection need look at it.
    gc.disable()
    at_rest = in_use = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_CHECK_EVERY_SECONDS)
        explained = at_rest + _BLOCKS_A_CONNECTION * len(connections)
        if sys.getallocatedblocks() > max(in_use * _GROWTH, explained):
            gc.collect()
            in_use = sys.getallocatedblocks()
