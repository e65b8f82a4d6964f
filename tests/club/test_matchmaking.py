"""The queue, matched tables, and ratings."""

import asyncio

import pytest

from jucker.app.table_requests import Block, Cover, Deal, Hint, Join, Leave, Settings, Sit
from jucker.errors import JuckerError
from jucker.game.rules import make_rules
from jucker.players.matching import Entry, groups
from jucker.players.ratings import PROVISIONAL_GAMES, Rating, is_rated
from jucker.storage import accounts, moderation, ratings
from jucker.storage.database import MemoryDatabase
from jucker.tables import automatic_moves, turn_timer
from jucker.tables.strangers import Newcomer
from support.club import Club
from support.evenings import runs_async
from support.inline_host import Player

FOUR = ("Ann", "Bo", "Cy", "Di")
SHORT = {"target": 1}


def grouped(*entries):
    """An entry is its players' letters, after a dash those avoided, and a ! if it has waited."""
    queue = []
    for text in entries:
        people, _, avoided = text.rstrip("!").partition("-")
        waited = 99 * text.endswith("!")
        queue.append(Entry(tuple(Newcomer(one, one, None) for one in people), set(avoided), waited))
    found = groups(make_rules({}), queue)
    return ["".join(sorted(one for entry in group for one in entry.owners)) for group in found]


def test_full_tables_go_at_once_and_others_after_the_wait():
    assert grouped("a", "b", "c") == []
    assert grouped("a", "b", "c", "d", "e") == ["abcd"]
    assert grouped("a!", "b", "c") == ["abc"]
    assert grouped("a", "b", "c", "de") == ["abde"]
    assert grouped("a-b", "b", "c", "d", "e") == ["acde"]
    assert grouped("a!", "b-a!") == ["a", "b"]


@runs_async
async def test_only_those_with_the_same_rules_meet_and_partners_sit_opposite():
    async with Club() as club:
        wishes = {
            "Ann": {"party": "x"},
            "Bo": {},
            "Cy": {"party": "x"},
            "Di": {},
            "Ed": {"rules": SHORT},
        }
        *four, other = await asyncio.gather(
            *(club.seek(name, **wish) for name, wish in wishes.items())
        )
        assert len(set(four)) == 1
        assert other not in four
        await club.enter(four[0], *FOUR)
        assert (club.seat_of("Ann") - club.seat_of("Cy")) % 4 == 2
        assert club.table.state.room.rated
        club.app.matchmaker.withdraw("Ann")
        assert await club.seek("Ann", rules=SHORT) == four[0]  # One game at a time.


@runs_async
async def test_a_newcomer_watches_and_takes_a_bots_seat_at_the_next_deal():
    async with Club() as club:
        code = await club.match("Ann")
        assert await club.seek("Bo") == code
        await club.enter(code, "Bo")
        await club.play_deal()
        seen = club.heard("Bo", "step")
        assert seen
        assert {len(update["view"]["hand"]) for update in seen} == {0}
        await club.next_deal()
        assert len(club.heard("Bo", "step")[0]["view"]["hand"]) == 5
        assert sum(bot is not None for bot in club.table.state.room.bots) == 2
        assert not club.table.state.room.rated


@runs_async
async def test_a_matched_table_has_no_host_hints_or_changes_of_seat():
    async with Club() as club:
        code = await club.match(*FOUR)
        await club.enter(code, "Ed")
        await club.ask("Ed", Join("Ed"))
        on_turn = club.table.state.room.in_seat(club.table.state.game.turn).owner
        for name, request, error in [
            (on_turn, Hint(1), "hints_are_off"),
            ("Ed", Settings(timer=0), "host_only"),
            ("Ed", Cover(0, True), "host_only"),
            ("Ed", Sit(0), "no_free_seat"),
            ("Ann", Sit(None), "seat_is_matched"),
            ("Ann", Join("Other"), "seat_is_matched"),
        ]:
            with pytest.raises(JuckerError) as refused:
                await club.ask(name, request)
            assert refused.value.code == error
        assert [one["table"] for one in (await club.app.club.lobby(Player("Flo")))["watch"]] == [
            code
        ]


@runs_async
async def test_a_game_is_rated_once_even_if_its_last_move_first_fails_to_be_stored(monkeypatch):
    async with Club() as club:
        code = await club.match(*FOUR, rules=SHORT)
        rate = ratings.rate_if_decided

        def crash(db, old, new):
            rate(db, old, new)
            if new.game.over:
                raise JuckerError("not_saved")

        monkeypatch.setattr(ratings, "rate_if_decided", crash)
        with pytest.raises(JuckerError):
            await club.play_deal()
        image = club.db.image()
    monkeypatch.setattr(ratings, "rate_if_decided", rate)
    async with Club(MemoryDatabase(image)) as club:
        assert club.rated() == {}
        await club.enter(code, *FOUR)
        await club.play_deal()
        winner = club.table.state.game.winner
        expected = {name: "won" if club.seat_of(name) % 2 == winner else "lost" for name in FOUR}
        with pytest.raises(JuckerError, match="over"):
            await club.ask("Ann", Deal(club.table.state.version))
        await club.ask("Ann", Leave())
        assert club.rated() == expected
        for name, outcome in expected.items():
            rating = ratings.rating_of(club.db, name)
            assert (rating.games, rating.mu > Rating().mu) == (1, outcome == "won")


@runs_async
async def test_leaving_is_a_loss_for_the_leaver_alone():
    async with Club() as club:
        await club.match(*FOUR, rules=SHORT)
        await club.ask("Bo", Leave())
        await club.ask("Cy", Leave())
        await club.play_deal()
        assert club.table.state.game.over
        assert club.rated() == {"Bo": "left"}
        assert ratings.rating_of(club.db, "Bo").mu < Rating().mu


@runs_async
async def test_someone_who_misses_a_whole_deal_has_left(monkeypatch):
    async with Club() as club:
        await club.match(*FOUR, rules={"target": 30})
        real, seat = turn_timer.TurnTimer.deadline, club.seat_of("Di")

        def deadline(timer, seconds):
            return 0 if club.table.state.game.turn == seat else real(timer, seconds)

        monkeypatch.setattr(turn_timer.TurnTimer, "deadline", deadline)
        del club.sessions["Di"]
        # If Di is on turn already, the table sees the new deadline only at a request.
        await club.ask("Ann", Cover(club.seat_of("Ann"), False))
        while not club.table.state.room.owned_by("Di").covered:
            state = club.table.state
            if state.game.turn is None:
                await club.ask("Ann", Cover(club.seat_of("Ann"), False))
            elif state.game.turn != seat:
                phone = club.phones[state.room.in_seat(state.game.turn).owner]
                await club.table.act(phone, state.version, state.game.legal[0])
            await asyncio.sleep(0)
        for expected in ({}, {"Di": "left"}):
            await club.play_deal()
            await club.next_deal()
            assert club.rated() == expected
        assert club.seat_of("Di") is None


@runs_async
async def test_someone_who_never_comes_loses_nothing_and_the_game_is_unrated(monkeypatch):
    async with Club() as club:
        code, *_ = await asyncio.gather(*(club.seek(name, rules=SHORT) for name in FOUR))
        await club.enter(code, *FOUR[:3])
        monkeypatch.setattr(automatic_moves, "PATIENCE_SECONDS", 0)
        await club.next_deal()
        await club.play_deal()
        assert (club.seat_of("Di"), club.table.state.game.over, club.rated()) == (None, True, {})


@runs_async
async def test_a_block_keeps_two_apart_in_the_queue_the_lobby_and_at_the_table():
    async with Club() as club:
        code = await club.match("Ann", "Bo")
        await club.ask("Ann", Block(club.table.state.room.owned_by("Bo").id))
        await club.ask("Bo", Leave())
        assert (await club.app.club.lobby(Player("Bo")))["open"] == []
        assert len((await club.app.club.lobby(Player("Cy")))["open"]) == 1
        await club.enter(code, "Bo")
        await club.ask("Bo", Join("Bo"))
        with pytest.raises(JuckerError, match="cannot take a seat"):
            await club.ask("Bo", Sit(club.table.state.room.bots.index("club")))
        await club.ask("Ann", Leave())
        for name in ("Ann", "Bo"):
            club.app.matchmaker.withdraw(name)
        tables = await asyncio.gather(*map(club.seek, FOUR))
        assert tables[0] != tables[1]


@runs_async
async def test_the_leaderboard_has_settled_accounts_that_are_not_banned():
    async with Club() as club:
        rows = {"Guest": 1900, "New": 1800, "Banned": 1700, "Bo": 1500, "Ann": 1600}
        for name, mu in rows.items():
            games = PROVISIONAL_GAMES - (name == "New")
            club.db.write("INSERT INTO ratings VALUES (?, ?, 50, ?)", name, mu, games)
            if name != "Guest":
                accounts.create_account(club.db, name, name, "king", name, "")
        moderation.save_ban(club.db, "Banned", "")
        listed = (await club.app.club.leaderboard(Player("Bo")))["players"]
        assert [(one["name"], one["you"]) for one in listed] == [("Ann", False), ("Bo", True)]


def test_only_whole_games_of_four_people_are_rated():
    assert is_rated(make_rules({"deals": 8}), 4)
    assert not is_rated(make_rules({"deals": 7}), 4)
    assert not is_rated(make_rules({}), 3)


@runs_async
async def test_letting_a_bot_play_every_deal_of_a_rated_game_is_leaving():
    async with Club() as club:
        await club.match(*FOUR, rules={"target": 30})
        seat = club.seat_of("Di")
        while club.seat_of("Di") is not None:
            await club.ask("Di", Cover(seat, True))
            await club.play_deal()
            await club.ask("Di", Cover(seat, False))
            await club.next_deal()
        assert club.rated() == {"Di": "left"}


@runs_async
async def test_a_game_is_found_again_after_a_restart():
    async with Club() as club:
        code = await club.match("Ann", "Bo")
    async with Club(club.db) as club:
        assert (await club.app.club.lobby(Player("Ann")))["playing_at"] == code
        assert await club.seek("Bo") == code


@runs_async
async def test_of_two_tabs_with_different_rules_the_later_one_queues():
    async with Club() as club:
        tabs = (club.seek("Ann"), club.seek("Ann", rules=SHORT))
        first, second = await asyncio.gather(*tabs, return_exceptions=True)
        assert first.code == "queue_was_left"
        await club.enter(second, "Ann")
        assert club.table.state.game.rules.target == 1


@runs_async
async def test_signing_in_keeps_the_seat_though_the_account_was_watching():
    async with Club() as club:
        code = await club.match(*FOUR)
        await club.enter(code, "Account")
        await club.ask("Account", Join("Laptop"))
        seat = club.seat_of("Ann")
        await club.app.personal_data.move("Ann", "Account")
        room = club.table.state.room
        assert (club.seat_of("Account"), len(room.people), room.rated) == (seat, 4, True)
        assert len((await club.app.history.past_games(Player("Account")))["games"]) == 1
        assert club.db.read("SELECT 1 FROM visitors WHERE owner = 'Ann'") == []
