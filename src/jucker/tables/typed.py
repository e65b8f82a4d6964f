"""Names and chat lines, made safe to show on one line beside other people's words."""

import unicodedata

from jucker.errors import JuckerError
from jucker.formats.transcript import MAX_NAME_LENGTH

MAX_CHAT_LENGTH = 300
_JOINERS = "\u200c\u200d"
"""Invisible, but part of emoji and of Persian words."""
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and signs that show nothing."""


def read_name(typed: str) -> str:
    return _tidy(typed, MAX_NAME_LENGTH, "name_length")


def read_chat(typed: str) -> str:
    return _tidy(typed, MAX_CHAT_LENGTH, "chat_length")


def _tidy(typed: str, most: int, error: str) -> str:
    text = " ".join("".join(filter(_is_kept, unicodedata.normalize("NFC", typed))).split())
    if len(text) > most or not any(map(_is_visible, text)):
        raise JuckerError(error, most=most)
    return text


def _is_kept(char: str) -> bool:
    """Not control characters, which could turn the rest of a line around."""
    if char.isspace() or char in _JOINERS:
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANKS


def _is_visible(char: str) -> bool:
    return char not in _JOINERS and unicodedata.category(char)[0] not in "MZ"
