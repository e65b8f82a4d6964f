"""`jucker bot`: a built-in bot, or a Python class, on the line protocol."""

import io
import json
from collections.abc import Callable, Iterator
from typing import Annotated

import typer

from jucker.bots import BOT_NAMES, new_bot
from jucker.bots.outside.specs import CLASS_FORMS, is_class, is_command, read_spec
from jucker.errors import JuckerError
from jucker.formats.bot_request import read_request
from jucker.formats.files import read_lines, standard_input
from jucker.game.view import View

_NAME_HELP = f"One of {', '.join((*BOT_NAMES, *CLASS_FORMS))}."


def bot(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_NAME_HELP)],
    seed: Annotated[int | None, typer.Option(metavar="N", help="Make its answers repeat.")] = None,
) -> None:
    """Answer each JSON request on stdin with a bot's action."""
    spec = read_spec(name, CLASS_FORMS)
    if is_command(spec):
        raise JuckerError("command_needs_no_bot")
    if not is_class(spec):
        for answer in _answers(new_bot(spec, seed=seed).choose, standard_input()):
            print(json.dumps(answer), flush=True)
        return
    from jucker.bots.outside.class_bot import ClassBot
    from jucker.bots.outside.class_host import send
    from jucker.workers.supervision import take_standard_streams

    requests, answers = take_standard_streams()
    for answer in _answers(ClassBot(spec, seed).choose, requests):
        send(answers, answer)


def _answers(choose: Callable[[View], str], requests: io.BufferedReader) -> Iterator[object]:
    for _, line in read_lines(requests):
        try:
            yield {"action": str(choose(read_request(line)))}
        except JuckerError as error:
            yield {"error": str(error)}
