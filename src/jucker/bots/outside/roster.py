"""The outside bots that a server or a terminal game offers, each under a short name.

Only a command fills the roster, from its own flags and before it serves anyone. Tables and requests
hold short names, so a name that is not here cannot run any code.
"""

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import NamedTuple

from jucker.bots import is_built_in
from jucker.bots.outside.client import check_starts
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


class RosterEntry(NamedTuple):
    name: str
    spec: str


class Roster:
    def __init__(self, move_time: float, seed: int | None, language: str) -> None:
        """`language` is that of the bots' author, who reads of their failures on stderr."""
        self.move_time, self.seed, self.language = move_time, seed, language
        self._entries: dict[str, RosterEntry] = {}

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self._entries.values()]

    def find(self, name: str) -> RosterEntry | None:
        return self._entries.get(name.strip().casefold())

    def add(self, texts: Iterable[str]) -> None:
        """Adds each `NAME=SPEC` or `SPEC`, after checking that the bot starts."""
        for entry in list(map(read_entry, texts)):
            if self.find(entry.name) == entry:
                continue
            if self.find(entry.name) or is_built_in(entry.name.lower()):
                raise JuckerError("bot_name_taken", name=entry.name)
            with located("own_bot", name=entry.name):
                check_starts(entry.spec, self.move_time, self.seed)
            self._entries[entry.name.casefold()] = entry


def read_entry(text: str) -> RosterEntry:
    """With no `NAME=`, the bot is named after its class, script or program."""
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
    return RosterEntry(name, spec)


def _name_of_command(spec: str) -> str:
    """The script's name, as in `node bot.js`, or else the program's."""
    words = ["".join(word) for word in _WORD.findall(spec.removeprefix(COMMAND_PREFIX))]
    if not words:
        raise JuckerError("bot_command_empty")
    program, *scripts = map(PureWindowsPath, words[:2])  # It knows both kinds of slash.
    named = [path for path in scripts if path.suffix and not words[1].startswith("-")]
    return (*named, program)[0].stem.replace(".", "-")
