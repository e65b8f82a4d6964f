"""Internal. Translation: messages and numbers, written out in English or Norwegian.

A message is a code with arguments, and a language's catalogue has a template for each code.
A catalogue is all the files in `en/` or `nb/`. In a template, {name} is an argument, {name:suit}
looks it up in the table [suit] (and so for any table), and {name:card} spells out a card. A key
that ends in _you replaces its base key when the argument `you` is true, and one in _one when
`count` is 1. The page has its own version of `say` in `web/common/text.js`.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

LANGUAGES = ("en", "nb")
_LANGUAGE_BY_CODE = {"en": "en", "nb": "nb", "nn": "nb", "no": "nb"}
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


class Message(NamedTuple):
    """A catalogue key and the arguments for its template. `say` turns it into words."""

    code: str
    args: Mapping[str, object]


def message(code: str, /, **args: object) -> Message:
    return Message(code, args)


def language_of(tag: str) -> str | None:
    """The supported language for a tag such as `nn-NO` or `en_GB.UTF-8`, or None."""
    return _LANGUAGE_BY_CODE.get(re.split(r"[-_.@:]", tag.strip().lower())[0])


@cache
def catalogue(language: str) -> Mapping[str, str]:
    """A language's templates by their dotted keys, such as `error.follow_suit`."""
    files = sorted(Path(__file__).with_name(language).glob("*.toml"))
    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files)
    return dict(entry for table in tables for entry in _flatten(table, ""))


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def say(what: Message, language: str = "en") -> str:
    """Format a message in a language."""
    words = catalogue(language)
    code, args = what

    def fill(placeholder: re.Match[str]) -> str:
        name, table = placeholder.groups()
        value = args[name]
        if isinstance(value, Message):
            return say(value, language)
        if table == "card":
            card = str(value)
            name = "card.joker" if card == "JK" else "card.name"
            return say(message(name, rank=card[0], suit=card[1]), language)
        return words[f"{table}.{value}"] if table else str(value)

    if args.get("you") and f"{code}_you" in words:
        code += "_you"
    elif args.get("count") == 1 and f"{code}_one" in words:
        code += "_one"
    return _PLACEHOLDER.sub(fill, words[code])


def number(value: float, form: str, language: str) -> str:
    """A number with the language's decimal mark. `form` is a format specification."""
    return format(value, form).replace(".", say(message("word.decimal_mark"), language))


def percent(chance: float, language: str, form: str = "z.1f") -> str:
    """A chance from 0 to 1, written as a percentage."""
    return say(message("word.percent", number=number(100 * chance, form, language)), language)


def printable(text: object, limit: int = 40) -> str:
    """Untrusted text, shortened and escaped so that it is safe to print on one line."""
    whole = str(text)
    shown = whole if len(whole) <= limit else whole[:limit] + "..."
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in shown)
