"""What the commands that take an own bot share."""

from typing import Annotated

import typer

from jucker.errors import JuckerError

DEFAULT_MOVE_SECONDS = 10.0
MAX_MOVE_SECONDS = 3600

MoveTimeFlag = Annotated[
    float, typer.Option("--move-time", metavar="SECONDS", help="How long your own bot may think.")
]


def check_move_time(seconds: float) -> float:
    if not 0 < seconds <= MAX_MOVE_SECONDS:
        raise JuckerError("bad_move_time", most=MAX_MOVE_SECONDS)
    return seconds
