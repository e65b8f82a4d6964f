"""A table with people at it: presence, hosting, the timer, chat and the way to the next deal."""

import asyncio
import gc
import weakref
from concurrent.futures import Future

import pytest

import jucker
from jucker.tables.room import read_room, write_room
from jucker.tables.settings import change_settings
from support.fake_bots import at_once
from support.games import after, played_out, stacked
from support.tables import FakeListener, run, table_of

FINISHED = played_out(after(stacked("JH JD AH KH QH", kitty="9H"), "call H"))
WON = played_out(after(stacked("JH JD AH KH QH", kitty="9H", target=1), "call H"))


def away(ear):
    return [person["name"] for person in ear.last("room")["people"] if person["away"]]


async def refusal(request):
    with pytest.raises(jucker.JuckerError) as caught:
        await request
    return caught.value.code


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


def test_the_others_see_who_is_away_until_their_last_tab_returns():
    async def scenario():
        table = table_of(stacked(), "Ann", "Bo")
        ann = FakeListener(table, "Ann")
        assert away(ann) == ["Bo"]
        tabs = FakeListener(table, "Bo"), FakeListener(table, "Bo")
        await table.leave(tabs[0])
        assert away(ann) == []
        await table.leave(tabs[1])
        assert away(ann) == ["Bo"]

    run(scenario)


def test_a_table_that_all_have_left_is_freed_without_a_collection():
    async def scenario():
        table = table_of(stacked(), "Ann")
        ann, left = FakeListener(table, "Ann"), weakref.ref(table._runner)
        await until(lambda: left().state.game.turn == 0)
        await table.leave(ann)
        del table, ann
        await asyncio.sleep(0)
        return left()

    gc.disable()
    try:
        assert run(scenario) is None
    finally:
        gc.enable()


def test_hosting_passes_to_a_player_after_a_while_and_comes_back(monkeypatch):
    async def scenario():
        table = table_of(stacked(), "Ann", None, "Cy", "Away", "Watcher")
        ann, watcher = FakeListener(table, "Ann"), FakeListener(table, "Watcher")
        await table.leave(ann)
        cy = FakeListener(table, "Cy")
        assert cy.last("room")["host"] == 1  # It may be only a reload.
        await table.leave(cy)

        monkeypatch.setattr("jucker.tables.presence.HOST_GRACE_SECONDS", 0)
        await table.chat(watcher, "Anyone?")
        assert FakeListener(table, "Watcher").last("room")["host"] == 1

        monkeypatch.setattr("jucker.tables.presence.HOST_GRACE_SECONDS", 0.05)
        ann, cy = FakeListener(table, "Ann"), FakeListener(table, "Cy")
        await table.leave(ann)
        await until(lambda: cy.last("room")["host"] == 3)
        assert watcher.last("notice")["text"] == ["notice.new_host", {"who": "Cy"}]
        assert await refusal(table.change_room(cy, lambda s: s.remove(1))) == "host_stays"
        assert await refusal(table.change_room(cy, lambda s: s.remove(4))) == "founder_only"
        await table.change_room(cy, lambda seating: seating.cover(0, True))
        assert FakeListener(table, "Ann").last("room")["host"] == cy.last("room")["host"] == 1

    run(scenario)


def test_a_watcher_who_hosts_between_games_stops_when_one_begins(monkeypatch):
    monkeypatch.setattr("jucker.tables.presence.HOST_GRACE_SECONDS", 0)

    async def scenario():
        table = table_of(jucker.new_game(), "Ann", None, None, None, "Watcher")
        watcher = FakeListener(table, "Watcher")
        await table.deal(watcher, 0)
        await table.change_room(watcher, lambda seating: seating.sit(0))
        assert (watcher.last("room")["host"], table.state.room.players[0]) == (1, "Ann")

    run(scenario)


def test_a_returning_players_request_shows_to_the_host_once_the_old_browser_is_gone():
    async def scenario():
        table = table_of(stacked(), "Ann", "Bo")
        ann, bo, new_phone = (FakeListener(table, owner) for owner in ("Ann", "Bo", "new phone"))
        await table.change_room(new_phone, lambda seating: seating.join("Bo"))
        await table.change_room(new_phone, lambda seating: seating.sit(1, returning=True))
        assert [ear.last("room")["people"][-1]["wants"] for ear in (ann, new_phone)] == [None, 1]
        await table.leave(bo)
        asker = ann.last("room")["people"][-1]
        assert (asker["wants"], asker["returning"]) == (1, True)

    run(scenario)


def test_a_removed_guest_is_sent_away_for_good_and_a_lock_stops_strangers():
    async def scenario():
        table = table_of(stacked(dealer=0), "Ann", "Bo", "Cy")
        ann, bo, stranger = (
            FakeListener(table, "Ann"),
            FakeListener(table, "Bo"),
            FakeListener(table, "Di"),
        )
        await table.change_room(ann, lambda seating: seating.remove(2))
        heard = len(bo.heard)
        await ann.next("step")  # A bot has the seat.
        assert (bo.dismissed, len(bo.heard)) == ("removed", heard)
        assert await refusal(table.change_room(bo, lambda s: s.join("Bo"))) == "removed"

        await table.change_room(ann, lambda s: change_settings(s, None, None, True))
        assert stranger.dismissed == "table_locked"
        for owner, why in (("Bo", "removed you"), ("Di", "locked")):
            with pytest.raises(jucker.JuckerError, match=why):
                FakeListener(table, owner)
        assert FakeListener(table, "Cy").last("sync")["view"]["seat"] == 2

    run(scenario)


def test_a_bot_moves_for_whoever_runs_out_of_time_and_only_then():
    async def scenario():
        table = table_of(stacked(), "Ann", "Bo", timer=600)
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        assert 590 < bo.last("sync")["clock"] <= 600
        await table.act(ann, 1, "pass")
        assert bo.last("step")["clock"] > 600 - 5
        await table.change_room(ann, lambda s: change_settings(s, None, 1, None))
        assert (await bo.next("notice"))["text"][0] == "notice.timer"
        assert (await bo.next("notice"))["text"] == ["notice.timed_out", {"who": "Bo"}]
        assert table.state.game.current.history[1][0] == 1
        assert await refusal(table.act(bo, 2, "pass")) == "stale_move"
        assert table.state.room.bots[1] is None

    run(scenario)


def test_only_a_seats_own_person_moves_for_it():
    async def scenario():
        table = table_of(stacked(), "Ann", "Bo", None, None, "Watcher", bot_move=lambda _: Future())
        ann, bo, watcher, stranger = (
            FakeListener(table, one) for one in ("Ann", "Bo", "Watcher", "Di")
        )
        for ear, code in [
            (bo, "not_your_turn"),
            (watcher, "not_your_turn"),
            (stranger, "join_first"),
        ]:
            assert await refusal(table.act(ear, 1, "pass")) == code
        await table.change_room(ann, lambda seating: seating.cover(0, True))
        assert await refusal(table.act(ann, 1, "pass")) == "bot_has_seat"
        await table.change_room(ann, lambda seating: seating.cover(0, False))
        taps = [table.act(ann, 1, "pass") for _ in range(2)]
        first, second = await asyncio.gather(*taps, return_exceptions=True)
        assert (first, second.code, table.state.version) == (None, "stale_move", 2)

    run(scenario)


def test_chat_reaches_those_with_a_name_until_the_host_turns_it_off():
    async def scenario():
        table = table_of(jucker.new_game(), "Ann", "Bo")
        ann, stranger = FakeListener(table, "Ann"), FakeListener(table, "Di")
        for number in range(101):
            await table.chat(ann, f" Line\n{number}")
        assert {told["type"] for told in stranger.heard} == {"room"}
        assert await refusal(table.chat(stranger, "Hi")) == "join_first"
        lines = FakeListener(table, "Bo").last("chat")["lines"]
        assert (len(lines), lines[-1]["name"], lines[-1]["text"]) == (100, "Ann", "Line 100")
        await table.change_room(ann, lambda s: change_settings(s, False, None, None))
        assert await refusal(table.chat(ann, "Hi")) == "chat_is_off"
        assert FakeListener(table, "Bo").last("chat") is None

    run(scenario)


def test_the_next_deal_waits_for_those_who_are_here_but_not_for_ever(monkeypatch):
    async def scenario():
        for ending in ("ready", "leaves", "dawdles"):
            table = table_of(FINISHED, "Ann", "Bo", "Away", None, "Watcher")
            ann, bo, watcher = (FakeListener(table, owner) for owner in ("Ann", "Bo", "Watcher"))
            assert await refusal(table.deal(watcher, 1)) == "players_only"
            grace = 0.01 if ending == "leaves" else 600
            monkeypatch.setattr("jucker.tables.presence.RELOAD_SECONDS", grace)
            if ending == "dawdles":
                monkeypatch.setattr("jucker.tables.ready_check.PATIENCE_SECONDS", 0.01)
            await table.deal(ann, 1)
            assert (table.state.version, watcher.last("ready")["waiting"]) == (1, [2])
            if ending != "dawdles":
                await (table.deal(bo, 1) if ending == "ready" else table.leave(bo))
            assert (await ann.next("step"))["events"][0]["kind"] == "deal"

    run(scenario)


@pytest.mark.parametrize(("bos_seat", "tally"), [(1, [1, 0]), (3, [1, 0]), (2, [0, 0])])
def test_a_rematch_needs_all_and_keeps_the_tally_while_the_sides_stay(monkeypatch, bos_seat, tally):
    monkeypatch.setattr("jucker.tables.ready_check.PATIENCE_SECONDS", 0)

    async def scenario():
        table = table_of(WON, "Ann", "Bo", line_up=((1, 0), (2, 1)))
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        assert ann.last("sync")["view"]["tally"] == [1, 0]
        await table.deal(ann, 1)
        assert ann.last("ready")["clock"] is None
        # Neither a reload nor standing up to change seats starts it.
        await table.leave(bo)
        assert (ann.last("ready")["waiting"], ann.last("ready")["clock"] > 0) == ([2], True)
        bo = FakeListener(table, "Bo")
        for seat in (None, bos_seat):
            await table.change_room(bo, lambda seating, seat=seat: seating.sit(seat))
            await asyncio.sleep(0.01)
        # The game that ended is still told as it was played.
        assert ann.last("ready")["ready"] == []
        assert read_room(write_room(table.state.room)) == table.state.room
        for ear, seat in ((FakeListener(table, "Ann"), 0), (FakeListener(table, "Bo"), 1)):
            view = ear.last("sync")["view"]
            assert (view["seat"], view["ending"][1]["you"]) == (seat, seat == 0)
            assert view["seats"][1 - seat]["name"] == ("Bo", "Ann")[seat]
        await table.deal(bo, 1)
        assert table.state.version == 1
        await table.deal(ann, 1)
        step = await bo.next("step")
        view = step["view"]
        assert (step["version"], step["events"][0]["kind"]) == (2, "draw")
        assert (view["game"], view["seat"], view["tally"]) == (2, bos_seat, tally)
        assert [side["score"] for side in view["sides"]] == [0, 0]

    run(scenario)


@pytest.mark.parametrize("way", ["moves", "watches first", "leaves first"])
def test_the_tally_restarts_at_once_when_someone_changes_sides_in_a_game(way):
    async def scenario():
        table = table_of(FINISHED, "Ann", "Bo", tally=(2, 1), line_up=((1, 0), (2, 1)))
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        await table.change_room(bo, lambda seating: seating.sit(3))
        if way == "watches first":
            await table.change_room(bo, lambda seating: seating.sit(None))
        elif way == "leaves first":
            await table.change_room(bo, lambda seating: seating.leave())
            bo = FakeListener(table, "Bo")
            await table.change_room(bo, lambda seating: seating.join("Bo"))
        assert ann.last("sync")["view"]["tally"] == [2, 1]
        await table.change_room(bo, lambda seating: seating.sit(2))
        assert ann.last("sync")["view"]["tally"] == [0, 0]
        assert ann.last("notice")["text"][0] == "notice.tally_restarts"

    run(scenario)


def test_a_drawn_game_is_nobodys_win_and_its_rematch_needs_all(monkeypatch):
    monkeypatch.setattr("jucker.tables.ready_check.PATIENCE_SECONDS", 0)
    drawn = stacked("JH JD AH KH QH", kitty="9H", deals=1, score=[0, 2])

    async def scenario():
        table = table_of(played_out(after(drawn, "call H")), "Ann", "Bo", tally=(1, 0))
        assert table.state.game.drawn
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        await table.deal(ann, 1)
        assert ann.last("ready")["clock"] is None
        await table.deal(bo, 1)
        assert (ann.last("step")["view"]["game"], ann.last("step")["view"]["tally"]) == (2, [1, 0])

    run(scenario)


def test_a_patient_player_is_ready_but_starts_no_clock():
    async def scenario():
        table = table_of(FINISHED, "Ann", "Bo")
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        await table.deal(ann, 1, patient=True)
        assert (bo.last("ready")["ready"], bo.last("ready")["clock"]) == ([1], None)
        await table.deal(ann, 1)
        assert 0 < bo.last("ready")["clock"] <= 20
        await table.deal(bo, 1, patient=True)
        assert table.state.version == 2

    run(scenario)


def test_only_the_host_starts_the_first_game():
    async def scenario():
        table = table_of(jucker.new_game(), "Ann", "Bo")
        ann, bo, stranger = (FakeListener(table, owner) for owner in ("Ann", "Bo", "Di"))
        assert await refusal(table.deal(bo, 0)) == "host_only"
        assert await refusal(table.act(ann, 0, "pass")) == "not_dealt"
        await table.deal(ann, 0)
        assert stranger.last("room")["started"]
        names = [seat["name"] for seat in bo.last("step")["view"]["seats"]]
        assert names[:3] == ["Ann", ["who.you", {}], ["who.bot", {"number": 3, "name": "Vera"}]]

    run(scenario)


def test_a_salt_counts_only_for_its_own_deal_and_seat():
    async def scenario():
        table = table_of(FINISHED, "Ann", None, "Cy", None, "Watcher")
        ann, watcher = FakeListener(table, "Ann"), FakeListener(table, "Watcher")
        promised = ann.last("shuffle")
        assert (promised["deal"], promised["wants_salt"]) == ("1.2", True)
        with pytest.raises(jucker.JuckerError, match="moved on"):
            table.salt(ann, "1.1", "00")
        for ear, salt in [(ann, "aa"), (ann, "bb"), (watcher, "cc")]:
            table.salt(ear, "1.2", salt)
        await table.deal(ann, 1)
        with pytest.raises(jucker.JuckerError, match="moved on"):
            table.salt(ann, "1.2", "dd")
        proof = table.state.proofs[-1]
        assert (proof.commitment, proof.salts) == (promised["commitment"], ("aa", "", "", ""))

    run(scenario)


def test_an_idle_table_sends_everyone_away_and_a_seventh_tab_the_first(monkeypatch):
    async def scenario():
        table = table_of(stacked(), "Ann")
        tabs = [FakeListener(table, "Ann") for _ in range(7)]
        assert [tab.dismissed for tab in tabs] == ["too_many_tabs", *[None] * 6]
        monkeypatch.setattr("jucker.tables.runner.IDLE_SECONDS", 0.01)
        await table.leave(tabs[0])
        await until(lambda: all(tab.dismissed == "table_idle" for tab in tabs[1:]))

    run(scenario)


def test_a_crowd_of_watchers_cannot_keep_a_player_out():
    async def scenario():
        table = table_of(stacked(), "Ann", "Bo")
        for number in range(60):
            FakeListener(table, f"Stranger {number}")
        with pytest.raises(jucker.JuckerError, match="60 connections"):
            FakeListener(table, "One more")
        assert FakeListener(table, "Bo").last("sync")["view"]["seat"] == 1

    run(scenario)


def test_a_fault_in_a_bots_move_does_not_freeze_the_table(monkeypatch, caplog):
    monkeypatch.setattr("jucker.tables.scheduled_task.RETRY_SECONDS", 0)
    faults = [RuntimeError("no more threads")]

    def bot_move(turn):
        if faults:
            raise faults.pop()
        return at_once(turn)

    async def scenario():
        await FakeListener(table_of(stacked(dealer=0), "Ann", bot_move=bot_move), "Ann").next(
            "step"
        )

    run(scenario)
    assert "no more threads" in caplog.text
