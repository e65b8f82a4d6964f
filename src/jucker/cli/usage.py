"""Help pages and usage errors, without the Python types and ranges that Typer puts in them."""

# ruff: noqa: ANN401  (Typer does not export the types of a context and a formatter.)

import re
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

_PLAINER = {
    "Value error, ": "",
    "Input should be": "it must be",
    "a valid integer, unable to parse string as an integer": "a whole number",
    "a valid number, unable to parse string as a number": "a number, such as 2.5",
    "greater than or equal to": "at least",
    "less than or equal to": "at most",
}


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self, ctx, formatter)


class Group(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        self.format_commands(ctx, formatter)
        _write_parameters(self, ctx, formatter)


def _write_parameters(command: TyperCommand | TyperGroup, context: Any, page: Any) -> None:
    sections: dict[str, list[tuple[str, str]]] = {}
    for parameter in command.get_params(context):
        name, text = parameter.get_help_record(context) or ("", "")
        text, _, facts = text.partition("  [")
        if default := re.match(r"default: ([^;\]]+)", facts):
            text += f" Default: {default[1]}."
        title = f"{parameter.param_type_name.capitalize()}s"
        sections.setdefault(title, []).append((name.partition(" <")[0], text))
    for title, rows in sections.items():
        with page.section(title):
            page.write_dl(rows)


def usage_error(error: typer.TyperException) -> str:
    text = error.format_message().rstrip(".")
    for theirs, ours in _PLAINER.items():
        text = text.replace(theirs, ours)
    context = getattr(error, "ctx", None)
    if text.startswith("Got unexpected extra argument"):
        text += ". A value with spaces needs quotes around it"
    stop = "" if text.endswith("?") else "."
    return f"{text}{stop} See {context.command_path if context else 'jucker'} --help."
