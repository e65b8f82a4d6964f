"""What `advise` and `review` share."""

import sys
import threading
from typing import Annotated

import typer

from jucker.bots import WARM_START_SECONDS, prepare
from jucker.text import message, say

CoachSeedFlag = Annotated[
    int, typer.Option("--seed", metavar="N", help="Picks the deals that the coach samples.")
]


def compile_coach(language: str) -> None:
    """Loads the kernel, with a notice at a terminal if that takes long, as it does at first."""
    notice = threading.Timer(
        WARM_START_SECONDS,
        lambda: print(say(message("advice.compiling"), language), file=sys.stderr),
    )
    if sys.stderr.isatty():
        notice.start()
    try:
        prepare("master")
    finally:
        notice.cancel()
