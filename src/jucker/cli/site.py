"""`jucker site`: writes the offline app as static files."""

import sys
from itertools import accumulate
from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.common import system_language
from jucker.formats.files import user_path
from jucker.text import message, number, printable, say


def site(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", parser=user_path, help="A new folder, or an earlier site."),
    ],
    server: Annotated[
        str | None,
        typer.Option(metavar="URL", help='The Jucker server that "Play with friends" leads to.'),
    ] = None,
) -> None:
    """Write the offline app, as static files for any web host."""
    from jucker.server.addresses import read_public_url
    from jucker.site.build import build_site

    language = system_language()
    friends_server = None if server is None else read_public_url(server)
    stages = build_site(
        folder,
        friends_server,
        on_start=lambda: print(say(message("site.building"), language), file=sys.stderr),
    )
    first, standard, whole = (number(size / 1e6, ".1f", language) for size in accumulate(stages))
    path = printable(folder, 300)
    print(say(message("site.done", path=path, first=first, standard=standard, all=whole), language))
