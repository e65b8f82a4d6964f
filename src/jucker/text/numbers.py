"""Numbers as each language writes them."""

from jucker.text import message, say


def number(value: float, form: str, language: str) -> str:
    """`form` is a specification for Python's `format`."""
    return format(value, form).replace(".", say(message("word.decimal_mark"), language))


def percent(chance: float, language: str, form: str = "z.1f") -> str:
    return say(message("word.percent", number=number(100 * chance, form, language)), language)
