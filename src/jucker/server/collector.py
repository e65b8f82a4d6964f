"""Collects garbage cycles only when memory has grown.

A collection stops every table, at 500 of them for half a second. Python's own schedule starts one
every few seconds and finds nothing, since moves make no cycles. Closed connections do.
"""

import asyncio
import gc
import sys

_LOOK_EVERY_SECONDS = 2.0
_GROWTH = 1.4


async def collect_when_grown() -> None:
    gc.freeze()  # The imports.
    gc.disable()
    in_use = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_LOOK_EVERY_SECONDS)
        if sys.getallocatedblocks() > in_use * _GROWTH:
            gc.collect()
            in_use = sys.getallocatedblocks()
