"""kill -9 at random moments, while eight tables play as fast as they can."""

import asyncio
import random
from contextlib import closing, suppress
from functools import partial

from websockets.exceptions import ConnectionClosed

from jucker.formats.proof import verify_record
from jucker.game.game import start_game
from jucker.storage.database import Database
from support.crowd import Guest, Party
from support.server import Server
from support.tables import load_table

KILLS = 50
TABLES = 8


def essentials(view):
    cards = [held["card"] for held in view["hand"]], [play["card"] for play in view["trick"]]
    return view["game"], view["turn"], view["trump"], *cards


def stored_history(db, code):
    """By version, the game as it is on disk."""
    history = [None]
    for number in range(1, load_table(db, code).number + 1):
        saved = load_table(db, code, number).game
        game = start_game(saved.rules)
        for deal in saved.deals:
            for action in (None, *(action for _, action in deal.history)):
                game = game.act(action) if action else game.deal_as(deal.layout)
                history.append((number, game))
    return history


def test_no_confirmed_move_is_lost_in_fifty_kills(tmp_path):
    rng, told = random.Random(50), [{} for _ in range(TABLES)]

    def note(table, update):
        """Any player who was shown a version must find the same after every restart."""
        key, shown = (update["version"], update["view"]["seat"]), essentials(update["view"])
        assert told[table].setdefault(key, shown) == shown

    async def play(party):
        with suppress(ConnectionClosed):
            while True:
                await party.all_have(await party.move(rng))

    async def scenario(server):
        parties = [
            Party([Guest(server, partial(note, table)) for _ in range(4)], target=5)
            for table in range(TABLES)
        ]
        for _ in range(KILLS):
            await asyncio.gather(*(party.gather() for party in parties))
            for party, seen in zip(parties, told, strict=True):
                assert party.guests[0].version == max(seen)[0]
            games = asyncio.gather(*map(play, parties))
            await asyncio.sleep(rng.uniform(0.01, 0.2))
            assert server.kill() == ""
            await games
            await asyncio.gather(*(party.disband() for party in parties))
            server.start()
        return parties

    with Server(tmp_path, seed=None) as server:
        parties = asyncio.run(scenario(server))
        for party in parties:
            record = party.guests[0].client.request(f"/api/tables/{party.table}/record?game=1")
            assert verify_record(record.text).game.results
    with closing(Database(tmp_path)) as db:
        for party, seen in zip(parties, told, strict=True):
            history = stored_history(db, party.table)
            assert max(seen)[0] > KILLS
            for (version, seat), shown in seen.items():
                number, game = history[version]
                view = game.view(seat)
                trick = [card for _, card in view.trick]
                assert shown == (number, view.turn, view.trump, list(view.hand), trick)
