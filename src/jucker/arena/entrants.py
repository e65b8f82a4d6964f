"""Who is entered as A or B: one bot, or two as partners."""

from collections.abc import Iterable
from functools import cache
from itertools import filterfalse

from jucker.bots import is_built_in, searches
from jucker.bots.outside.client import check_starts, command_of
from jucker.bots.outside.specs import is_class, is_command, read_spec
from jucker.errors import JuckerError, located
from jucker.game.rules import Rules
from jucker.text import printable

_PLUS = "+"


def read_side(text: str, rules: Rules) -> str:
    """An entrant in canonical form, so that `Club + club` is `club`."""
    names = _members(text)
    if len(names) > 1:
        if len(names) > 2 or not all(name.strip() for name in names):
            raise JuckerError("bad_partners", name=printable(text))
        if not rules.partnerships:
            raise JuckerError("no_partners", name=printable(text), preset=rules.preset)
    specs = dict.fromkeys(map(read_spec, names))
    for command in filter(is_command, specs):
        command_of(command)
    return _PLUS.join(specs)


def check_own_bots(sides: Iterable[str], move_time: float, seed: int | None) -> None:
    """Starts each outside bot once, so that a typo is found before the kernel compiles."""
    names = dict.fromkeys(name for side in sides for name in _members(side))
    if any(map(searches, names)):
        for name in filterfalse(is_built_in, names):
            with located("own_bot", name=printable(name, 80)):
                check_starts(name, move_time, seed)


def bot_in_seat(side: str, seat: int, rules: Rules, set_number: int) -> str:
    """Partners change seats from one set to the next, and A and B do so alike."""
    names = _members(side)
    return names[(seat // rules.sides + set_number) % len(names)]


@cache
def _members(text: str) -> tuple[str, ...]:
    """A plus separates two bots, unless it is within a command or a file's path."""
    text = text.lstrip()
    if is_command(text):
        return (text,)
    for place in (place for place, char in enumerate(text) if char == _PLUS):
        first = text[:place].strip()
        if is_built_in(first.lower()) or is_class(first):
            return (first, *_members(text[place + 1 :]))
    return (text,) if is_class(text) else tuple(text.split(_PLUS))
