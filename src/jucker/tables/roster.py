"""The own bots that this process offers at its tables.

Only a command fills the roster, from its own flags and before it serves anyone. Tables and requests
hold short names, and a name that is not here leads to no code.
"""

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import NamedTuple

from jucker.bots import is_built_in
from jucker.bots.outside.specs import (
    COMMAND_PREFIX,
    OWN_FORMS,
    check_names_its_class,
    class_parts,
    is_class,
    is_own,
)
from jucker.errors import JuckerError, located
from jucker.formats.player_names import MAX_NAME_LENGTH
from jucker.text import printable

_NAME = re.compile(rf"\w[\w -]{{0,{MAX_NAME_LENGTH - 1}}}")
_WORD = re.compile(r""""([^"]+)"|'([^']+)'|(\S+)""")


class OwnBot(NamedTuple):
    name: str
    spec: str
    move_time: float
    seed: int | None
    language: str
    """Its author's, for what goes to stderr."""


_offered: dict[str, OwnBot] = {}


def offered_names() -> list[str]:
    return [bot.name for bot in _offered.values()]


def find_own(name: str) -> OwnBot | None:
    return _offered.get(name.strip().casefold())


def offer(texts: Iterable[str], move_time: float, seed: int | None, language: str) -> list[str]:
    """Adds each `NAME=SPEC` or `SPEC`, once it has been seen to start, and gives the names."""
    bots = [OwnBot(*read_offer(text), move_time, seed, language) for text in texts]
    for bot in bots:
        if find_own(bot.name) == bot:
            continue
        if find_own(bot.name) or is_built_in(bot.name.lower()):
            raise JuckerError("bot_name_taken", name=bot.name)
        _check_starts(bot)
        _offered[bot.name.casefold()] = bot
    return [bot.name for bot in bots]


def read_offer(text: str) -> tuple[str, str]:
    """The name and the spec."""
    name, equals, spec = text.partition("=")
    if not equals or re.search(r"[:/\\]", name):  # Then it is within a command or a path.
        name, spec = "", text
    name, spec = name.strip(), spec.lstrip()
    if not is_own(spec):
        check_names_its_class(spec)
        raise JuckerError("not_own_bot", spec=printable(spec, 80), forms=", ".join(OWN_FORMS))
    name = name or (class_parts(spec)[1] if is_class(spec) else _name_of_command(spec))
    if not _NAME.fullmatch(name):
        raise JuckerError("bad_bot_name", name=printable(name), most=MAX_NAME_LENGTH)
    return name, spec


def _name_of_command(spec: str) -> str:
    """That of the script, in `node bot.js`, or else of the program."""
    words = ["".join(word) for word in _WORD.findall(spec.removeprefix(COMMAND_PREFIX))]
    if not words:
        raise JuckerError("bot_command_empty")
    program, *scripts = map(PureWindowsPath, words[:2])  # It knows both kinds of slash.
    named = [path for path in scripts if path.suffix and not words[1].startswith("-")]
    return (*named, program)[0].stem.replace(".", "-")


def _check_starts(bot: OwnBot) -> None:
    from jucker.bots.outside.client import check_starts

    with located("own_bot", name=bot.name):
        check_starts(bot.spec, bot.move_time, bot.seed)
