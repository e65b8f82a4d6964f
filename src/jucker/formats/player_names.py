"""The players' names that a file gives with a game."""

import unicodedata
from collections.abc import Sequence

MAX_NAME_LENGTH = 24
JOINERS = "\u200c\u200d"
"""The zero-width joiner and non-joiner, which emoji and Persian words need."""


def read_names(players: object, seats: int) -> tuple[str, ...]:
    """A cleaned name for each seat, or none if they are unusable. Bad names are never an error."""
    if not isinstance(players, list) or len(players) != seats:
        return ()
    names = tuple(_tidy(one.get("name") if isinstance(one, dict) else one) for one in players)
    return tuple(name or "?" for name in names) if any(names) else ()


def disambiguated(names: Sequence[str]) -> list[str]:
    """Add the seat's number to any name that several seats share, as bots often do."""
    return [
        name if names.count(name) == 1 else f"{name[: MAX_NAME_LENGTH - 4]} ({seat})"
        for seat, name in enumerate(names)
    ]


def _tidy(name: object) -> str:
    if not isinstance(name, str):
        return ""
    text = unicodedata.normalize("NFC", name[: 10 * MAX_NAME_LENGTH])
    kept = "".join(c for c in text if c.isprintable() or c.isspace() or c in JOINERS)
    return " ".join(kept.split())[:MAX_NAME_LENGTH].strip(" " + JOINERS)
