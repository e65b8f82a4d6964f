"""`jucker` and `jucker serve`: the browser table."""

import os
from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.common import SeedFlag, system_language
from jucker.formats.files import user_path

DEFAULT_PORT = 8024

PortFlag = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
]
DataFlag = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", parser=user_path, help="Where games are saved; your data folder if unset."
    ),
]
NoBrowserFlag = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def serve(
    port: PortFlag = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: NoBrowserFlag = False,
    seed: SeedFlag = None,
) -> None:
    """Run the server for the browser table."""
    from platformdirs import user_data_path

    from jucker.server.running import run

    folder = data or user_data_path("jucker", appauthor=False)
    run(port, folder, seed, open_browser=not no_browser, language=system_language())


def open_table(
    context: typer.Context,
    port: PortFlag = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: NoBrowserFlag = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play Euchre. Without a command, Jucker opens the table in your browser."""
    if version:
        from importlib import metadata

        print(f"jucker {metadata.version('jucker')}")
        raise typer.Exit
    if os.environ.get("JUCKER_WEIGHTS") and context.invoked_subcommand not in ("train", "replay"):
        from jucker.bots.networks import fingerprint

        fingerprint()  # A bad file is better met now than in the middle of a game.
    if context.invoked_subcommand is None:
        serve(port, data, no_browser)
    elif (port, data, no_browser) != (DEFAULT_PORT, None, False):
        raise typer.BadParameter("--port, --data and --no-browser go after 'serve', or alone.")
