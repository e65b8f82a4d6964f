"""`jucker admin`: running a club. Each command works while the server runs."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.cli.common import system_language
from jucker.cli.serve import MAX_DAYS, DataFlag, data_folder
from jucker.cli.usage import Command
from jucker.formats.files import user_path
from jucker.text import message, printable, say

if TYPE_CHECKING:
    from jucker.storage.database import Database

_PAUSE_SECONDS = 0.002
"""Between deletions, so that a running server gets its turn to write."""
PlayerId = Annotated[str, typer.Argument(metavar="ID", help="As 'reports' or 'players' shows it.")]
commands = typer.Typer(
    help="Run a club: reports, bans, names, backup and pruning.",
    rich_markup_mode=None,
    subcommand_metavar="COMMAND",
)


@contextmanager
def _database(data: Path | None) -> Iterator["Database"]:
    from jucker.storage.backup import stored_file
    from jucker.storage.database import Database

    with closing(Database(stored_file(data_folder(data)).parent)) as db, db.transaction():
        yield db


def _tell(code: str, /, **args: object) -> None:
    """Players' own words are escaped, so that they cannot steer the terminal."""
    safe = {
        name: printable(value, 400) if isinstance(value, str) else value
        for name, value in args.items()
    }
    print(say(message(f"admin.{code}", **safe), system_language()))


def _when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _id(owner: str | None) -> str:
    from jucker.storage.moderation import ID_LENGTH

    return owner[:ID_LENGTH] if owner else "-"


@commands.command(cls=Command)
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", parser=user_path, help="The copy.")],
    data: DataFlag = None,
) -> None:
    """Copy the database."""
    from jucker.storage.backup import back_up

    back_up(data_folder(data), file)
    _tell("backed_up", path=str(file))


@commands.command(cls=Command)
def reports(
    with_closed: Annotated[bool, typer.Option("--all", help="Closed reports too.")] = False,
    data: DataFlag = None,
) -> None:
    """List the open reports, each with its table's chat."""
    from jucker.storage import moderation

    with _database(data) as db:
        found = moderation.reports(db, with_closed)
    for one in found:
        people = {"name": one.name, "id": _id(one.reported), "reporter": _id(one.reporter)}
        _tell(
            "closed_report" if one.closed else "report",
            number=one.id,
            time=_when(one.time),
            reason=one.reason,
            **people,
        )
        for line in one.chat:
            _tell(
                "line", mark=">" if line["reported"] else " ", name=line["name"], text=line["text"]
            )
    if not found:
        _tell("no_reports")


@commands.command(cls=Command)
def close(
    number: Annotated[int, typer.Argument(metavar="REPORT", min=1, max=10**15, help="Its number.")],
    data: DataFlag = None,
) -> None:
    """Mark a report as dealt with."""
    from jucker.storage.moderation import close_report

    with _database(data) as db:
        close_report(db, number)
    _tell("closed", number=number)


@commands.command(cls=Command)
def players(
    name: Annotated[str, typer.Argument(metavar="[NAME]", help="A part of the name.")] = "",
    data: DataFlag = None,
) -> None:
    """List the accounts, with their ids."""
    from jucker.storage.moderation import accounts_named

    with _database(data) as db:
        found = accounts_named(db, name)
    for owner, whole, created in found:
        _tell("row", id=_id(owner), time=_when(created), text=whole)
    if not found:
        _tell("no_players")


@commands.command(cls=Command)
def ban(
    player: PlayerId,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="A note to yourself.")] = "",
    data: DataFlag = None,
) -> None:
    """Shut a player out, and disconnect them."""
    from jucker.storage.moderation import owner_with_id, save_ban

    with _database(data) as db:
        save_ban(db, owner := owner_with_id(db, printable(player)), printable(reason, 400))
    _tell("banned", id=_id(owner))


@commands.command(cls=Command)
def unban(player: PlayerId, data: DataFlag = None) -> None:
    """Let a banned player back in."""
    from jucker.storage.moderation import owner_with_id, remove_ban

    with _database(data) as db:
        remove_ban(db, owner := owner_with_id(db, printable(player)))
    _tell("unbanned", id=_id(owner))


@commands.command(cls=Command)
def bans(data: DataFlag = None) -> None:
    """List the bans."""
    from jucker.storage import moderation

    with _database(data) as db:
        found = moderation.bans(db)
    for owner, when, reason in found:
        _tell("row", id=_id(owner), time=_when(when), text=reason)
    if not found:
        _tell("no_bans")


@commands.command(cls=Command)
def rename(
    player: PlayerId,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The new name.")],
    keep: Annotated[bool, typer.Option("--keep", help="Do not let them change it.")] = False,
    data: DataFlag = None,
) -> None:
    """Change an account's name."""
    from jucker.storage.moderation import fix_name, owner_with_id
    from jucker.tables.names_and_chat import read_name

    with _database(data) as db:
        fix_name(db, owner := owner_with_id(db, printable(player)), name := read_name(name), keep)
    _tell("renamed", id=_id(owner), name=name)


@commands.command(cls=Command)
def prune(
    days: Annotated[
        int, typer.Option(min=1, max=MAX_DAYS, metavar="N", help="Not played for so many days.")
    ],
    finished: Annotated[
        bool, typer.Option("--finished", help="Tables with finished games too.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Delete. Without it they are counted.")
    ] = False,
    data: DataFlag = None,
) -> None:
    """Delete abandoned tables, and old closed reports."""
    from jucker.server.open_tables import read_open_tables
    from jucker.storage.pruning import delete_closed_reports, delete_table, is_unused, unused_tables

    folder, before, count = data_folder(data), time.time() - days * 86_400, 0

    def delete_if_unused(db: "Database", code: str) -> bool:
        """Deleting a batch takes seconds, in which people may come back to a table."""
        if code in read_open_tables(folder) or not is_unused(db, before, finished, code):
            return False
        with db.transaction():
            delete_table(db, code)
        time.sleep(_PAUSE_SECONDS)
        return True

    after: str | None = ""
    with _database(data) as db:
        while after is not None:
            codes, after = unused_tables(db, before, finished, after)
            if yes:
                count += sum(delete_if_unused(db, code) for code in codes)
            else:
                count += len(set(codes) - read_open_tables(folder))
        if yes:
            delete_closed_reports(db, before)
    _tell("pruned" if yes else "would_prune", count=count)
