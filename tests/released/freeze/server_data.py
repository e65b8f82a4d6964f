"""A server's database, with a row in every SQL table, and what the server shows of it."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import patch

from jucker.app import table_requests as asked
from jucker.app.accounts import Device, Profile
from jucker.app.daily import Day
from jucker.app.evenings.requests import NewEvening
from jucker.app.lobby import NewTable
from jucker.events import online_tables
from jucker.game.fairness import sha256
from jucker.players import ratings
from jucker.storage.accounts import Passkey
from jucker.storage.database import FILE_NAME, Database
from jucker.storage.moderation import save_ban
from jucker.tables import automatic_moves
from released.freeze.files import write_json
from support.club import Club
from support.evenings import NAMES, Night
from support.inline_host import Player
from support.released import (
    BANNED,
    DAY,
    GUEST,
    MEMBER,
    client_with,
    club_data,
    restore_database,
    saved_games,
)
from support.server import Server

ANN, BO, CY = map(sha256, (GUEST, MEMBER, BANNED))


def freeze_server(folder, scratch):
    (scratch / "first").mkdir(parents=True)
    with (
        closing(Database(scratch / "first")) as db,
        patch.object(ratings, "MIN_TARGET", 1),
        patch.object(online_tables, "BOT", "club"),
    ):
        tables, evenings, recovery = asyncio.run(_use_everything(db))
    (folder / "jucker.sql").write_text(_dump(scratch / "first" / FILE_NAME), encoding="utf-8")

    with Server(restore_database(folder, scratch), seed=None) as server:
        games = saved_games(client_with(server, GUEST), tables)
        write_json(folder / "saved-games.json", games)
        write_json(folder / "club.json", club_data(server, evenings) | {"recovery": recovery})
    finished = next(game for game in games["games"] if game["won"] is not None)
    write_json(folder / "record.json", finished["record"])


def _dump(path):
    with closing(sqlite3.connect(path)) as db:
        for (table,) in db.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall():
            assert db.execute(f"SELECT 1 FROM {table}").fetchone(), f"Nothing fills {table}."
        marks = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        return "\n".join([*marks, *db.iterdump()]) + "\n"


async def _use_everything(db):
    async with Club(db) as club:
        recovery = await _make_account(club.app)
        await _rated_game(club)
        tables = [await _graded_game(club), await _game_that_is_on(club), await _friends(club)]
        await _daily_deal(club)
        evenings = [await _evening_with_cards(Night(db)), await _online_evening(Night(db))]
    with db.transaction():
        save_ban(db, CY, "Rude in the chat")
    return tables, evenings, recovery


async def _make_account(app):
    recovery = await app.accounts.create(Player(BO), Profile("Bø", "skier"), "Safari")
    link = await app.accounts.new_link(Player(BO), BO)
    await app.accounts.sign_in_by_code(link, Device("0" * 64, "Firefox"))
    await app.accounts.add_passkey(Passkey("a2V5", BO, "cHVibGlj", 3), "Safari")
    return recovery


async def _play_to_the_end(club):
    await club.play_deal()
    while not club.table.state.game.over:
        await club.next_deal()
        await club.play_deal()


async def _rated_game(club):
    names = {BO: "Bø", CY: "Cy", "d" * 64: "Di", "e" * 64: "Ed"}
    queued = (club.seek(name, owner, rules={"target": 1}) for owner, name in names.items())
    (code,) = set(await asyncio.gather(*queued))
    await club.enter(code, *names)
    await club.next_deal()
    await club.ask(CY, asked.FreeChat(True))
    await club.ask(CY, asked.Chat("Hurry up"))
    await _play_to_the_end(club)
    rude = club.table.state.room.owned_by(CY).id
    await club.ask(BO, asked.Report(rude, "Impatient"))
    await club.ask(BO, asked.Block(rude))


async def _private_table(club, **rules):
    code = await club.app.lobby.create(Player(ANN), NewTable(rules, "club", "novice"))
    await club.enter(code, ANN)
    await club.next_deal()
    return code


async def _until_turn_of(club, owner):
    while club.table.state.game.turn != club.seat_of(owner):
        assert club.table.state.game.turn is not None, "The deal had no turn for them. Try again."
        await asyncio.sleep(0)


async def _graded_game(club):
    code = await _private_table(club, target=3, stick_the_dealer=True)
    await _until_turn_of(club, ANN)
    await club.ask(ANN, asked.Hint(club.table.state.version))
    await club.phones[ANN].next("hint")
    await _play_to_the_end(club)
    await club.app.statistics.grade_next(Player(ANN))
    return code


async def _game_that_is_on(club):
    code = await _private_table(club, preset="bid", deals=4)
    await club.play_deal()
    await club.next_deal()
    await _until_turn_of(club, ANN)
    return code


async def _friends(club):
    wish = NewTable({"preset": "two-player"}, "club", "club", "Åse 🃏")
    code = await club.app.lobby.create(Player(ANN), wish)
    await club.enter(code, ANN, BO)
    for request in (asked.Join("Bø"), asked.Sit(1), asked.Phrase("good_luck")):
        await club.ask(BO, request)
    for request in (asked.KeepTable("Tirsdag"), asked.Face("queen"), asked.Chat("<b>Hei</b>", "1")):
        await club.ask(ANN, request)
    await club.ask(ANN, asked.Deal(0))
    await club.play_deal()
    await club.next_deal()
    return code


async def _daily_deal(club):
    code = await club.app.daily.begin(Player(BO), Day(DAY))
    await club.enter(code, BO)
    await club.next_deal()
    await club.play_deal()
    await club.app.daily.grade_next(Player(BO), Day(DAY))


async def _evening_with_cards(night):
    """Its first round is scored, and one table has a deal of the second."""
    wish = NewEvening(id="a", name="Fredag på låven", rounds=3, players=tuple(NAMES[:9]))
    night.code = await night.app.evenings.create(Player(BO), wish)
    await night.ask(BO, "next", round=0)
    await night.ask(BO, "correct", round=1, table=1, points=(9, 4), loners=(1, 0, 0, 0))
    await night.ask(BO, "correct", round=1, table=2, points=(5, 7))
    await night.ask(BO, "next", round=1)
    await night.ask(BO, "deal", round=2, table=1, after=None, deal={"maker": 1, "tricks": [5]})
    return night.code


async def _online_evening(night):
    """Bots play it to its end, since nobody comes."""
    wish = {"format": "duplicate", "online": True, "rounds": 1, "deals": 1}
    night.code = await night.app.evenings.create(
        Player(BO), NewEvening(id="b", name="Online", players=tuple(NAMES[:8]), **wish)
    )
    for player in range(1, 9):
        await night.ask(f"{player}" * 64, "join", player=player)
    with patch.multiple(automatic_moves, ARRIVAL_SECONDS=0, PATIENCE_SECONDS=0):
        view = await night.ask(BO, "next", round=0)
        while view["stage"] != "finished":
            view = await night.app.evenings.view(Player(BO), night.code, None, view["tag"], 60)
    return night.code
