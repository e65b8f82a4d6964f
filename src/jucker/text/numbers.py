"""Numbers as each language writes them."""

from jucker.text import message, say


def number(value: float, form: str, language: str) -> str:
    """A number with the language's decimal mark. `form` is a format specification."""
    return format(value, form).replace(".", say(message("word.decimal_mark"), language))


def percent(chance: float, language: str, form: str = "z.1f") -> str:
    """A chance from 0 to 1, written as a percentage."""
    return say(message("word.percent", number=number(100 * chance, form, language)), language)
