"""`jucker` and `jucker serve`: the browser table."""

import os
from pathlib import Path
from typing import Annotated

import typer

from jucker.bots.outside.specs import OWN_FORMS
from jucker.cli.common import (
    DEFAULT_MOVE_SECONDS,
    MoveTimeFlag,
    SeedFlag,
    check_move_time,
    system_language,
)
from jucker.errors import JuckerError
from jucker.formats.files import file_errors, user_path
from jucker.text import printable

DEFAULT_PORT = 8024
MAX_DAYS = 36_500
_WITHOUT_BOTS = ("train", "replay", "verify", "site", "admin", "rotation")

PortFlag = Annotated[
    int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 picks a free one.")
]
DataFlag = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", parser=user_path, help="Where games are saved. Default: your data folder."
    ),
]
NoBrowserFlag = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]
LanFlag = Annotated[bool, typer.Option("--lan", help="Let devices on your network join.")]
PublicUrlFlag = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address of a tunnel or proxy that leads to this server."),
]
SiteFlag = Annotated[
    Path | None,
    typer.Option(metavar="DIR", parser=user_path, help="Offer the app that 'jucker site' wrote."),
]
BotFlags = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="[NAME=]BOT",
        help=f"Offer your own bot as a level: {', '.join(OWN_FORMS)}. Repeat it for more.",
    ),
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("jucker", appauthor=False)


def serve(
    port: PortFlag = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: NoBrowserFlag = False,
    lan: LanFlag = False,
    public_url: PublicUrlFlag = None,
    bots: BotFlags = None,
    move_time: MoveTimeFlag = DEFAULT_MOVE_SECONDS,
    site: SiteFlag = None,
    seed: SeedFlag = None,
    contact: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="How to reach you, as the privacy page is to say it."),
    ] = None,
    expire_days: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_DAYS, metavar="N", help="Delete abandoned tables after so many days."
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="Serve Prometheus metrics on 127.0.0.1."),
    ] = None,
    log: Annotated[bool, typer.Option("--log", help="Log what happens in the club.")] = False,
) -> None:
    """Run the server for the browser table."""
    from jucker.server.gc_tuning import collection_paused

    with collection_paused():
        from jucker.bots.outside.roster import Roster
        from jucker.server.addresses import Addresses, read_public_url
        from jucker.server.operation import Operation
        from jucker.server.startup import run

        if site:
            with file_errors("cannot_read", site):
                if not (site / "service-worker.js").is_file():
                    raise JuckerError("not_a_site", path=printable(site, 300))
        folder = data_folder(data)
        addresses = Addresses(lan, None if public_url is None else read_public_url(public_url))
        language = system_language()
        roster = Roster(check_move_time(move_time), seed, language)
        roster.add(bots or ())
        run(
            addresses,
            port,
            folder,
            roster,
            seed,
            open_browser=not no_browser,
            language=language,
            site=site,
            operation=Operation(contact or None, expire_days, metrics_port, log),
        )


def open_table(
    context: typer.Context,
    port: PortFlag = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: NoBrowserFlag = False,
    lan: LanFlag = False,
    public_url: PublicUrlFlag = None,
    bots: BotFlags = None,
    move_time: MoveTimeFlag = DEFAULT_MOVE_SECONDS,
    site: SiteFlag = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play Euchre. Without a command, Jucker opens the table in your browser."""
    if version:
        from importlib import metadata

        print(f"jucker {metadata.version('jucker')}")
        raise typer.Exit
    if os.environ.get("JUCKER_WEIGHTS") and context.invoked_subcommand not in _WITHOUT_BOTS:
        from jucker.bots.networks import fingerprint

        fingerprint()  # A bad file is better met now than in the middle of a game.
    flags = (port, data, no_browser, lan, public_url, bots or None, move_time, site)
    if context.invoked_subcommand is None:
        serve(*flags)
    elif flags != (DEFAULT_PORT, None, False, False, None, None, DEFAULT_MOVE_SECONDS, None):
        context.fail("Flags such as --port and --lan go after 'serve', or alone.")
