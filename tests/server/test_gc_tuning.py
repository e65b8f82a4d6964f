import asyncio
import gc
import sys
import weakref

import pytest

from jucker.server import gc_tuning


class Knot:
    def __init__(self, blocks):
        self.itself, self.load = self, [object() for _ in range(blocks)]


@pytest.mark.parametrize(
    ("growth", "connections", "is_collected"),
    [(0.1, 0, False), (1, 0, True), (1, 4, True), (1, 100_000, False)],
)
def test_cycles_go_once_memory_outgrows_its_connections(
    monkeypatch, growth, connections, is_collected
):
    monkeypatch.setattr(gc_tuning, "_CHECK_EVERY_SECONDS", 0)

    async def scenario():
        watching = asyncio.create_task(gc_tuning.collect_when_grown(range(connections)))
        await asyncio.sleep(0)
        knot = weakref.ref(Knot(int(growth * sys.getallocatedblocks())))
        for _ in range(3):
            await asyncio.sleep(0)
        watching.cancel()
        return knot() is None

    gc.collect()
    try:
        assert asyncio.run(scenario()) == is_collected
    finally:
        gc.unfreeze()
        gc.enable()
