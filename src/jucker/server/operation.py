"""What a club's operator has chosen, and the upkeep that follows from it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from jucker.app import App
from jucker.errors import JuckerError
from jucker.server.open_tables import write_open_tables

UPKEEP_SECONDS = 2.0
_EXPIRY_SECONDS = 24 * 3600


class Operation(NamedTuple):
    contact: str | None = None
    expire_days: int | None = None
    metrics_port: int | None = None
    log: bool = False


def log_events() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("jucker").setLevel(logging.INFO)


async def keep_up(app: App, operation: Operation, folder: Path) -> None:
    """Runs for as long as the server does. `folder` has its database."""

    async def every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            with suppress(JuckerError):  # Such as a full disk, which the store logs.
                await work()
            await asyncio.sleep(seconds)

    listed: set[str] | None = None

    async def list_open_tables() -> None:
        nonlocal listed
        codes = {table.state.code for table in app.lobby.open_tables()}
        if codes != listed:
            await asyncio.to_thread(write_open_tables, folder, codes)
            listed = codes

    jobs = [every(UPKEEP_SECONDS, work) for work in (app.club.apply_bans, list_open_tables)]
    if operation.expire_days:
        jobs.append(every(_EXPIRY_SECONDS, partial(app.club.expire, operation.expire_days)))
    await asyncio.gather(*jobs)
