"""The bots that a player may choose for a table."""

from collections.abc import Sequence
from contextlib import suppress

from jucker.bots import LEVELS, kind_of, new_bot, samples_of
from jucker.errors import JuckerError
from jucker.text import printable

MAX_SAMPLES = 5000
"""The largest N in `master:N` that a host can spare the time for."""


class BotLevels:
    def __init__(self, outside_bots: Sequence[str]) -> None:
        self.names = [*LEVELS, *outside_bots]
        self._outside_bots = {name.casefold(): name for name in outside_bots}

    def canonical(self, typed: str) -> str:
        """The stored spelling of a level, an outside bot's name, or `master:N`. Refuses others."""
        if outside := self._outside_bots.get(typed.strip().casefold()):
            return outside
        with suppress(JuckerError):  # Its message lists bots that only the commands take.
            name = new_bot(typed).name
            if kind_of(name) in LEVELS and samples_of(name) <= MAX_SAMPLES:
                return name
        if kind_of(typed) == "master":
            raise JuckerError("bad_samples", name=printable(typed), kind="master", most=MAX_SAMPLES)
        allowed = ", ".join((*self.names, "master:N"))
        raise JuckerError("unknown_bot", name=printable(typed), allowed=allowed)
