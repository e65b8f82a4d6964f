"""Hints and take-backs at a table."""

import asyncio

import pytest

from jucker import JuckerError
from jucker.tables.settings import change_settings
from jucker.tables.state import MAX_TAKE_BACKS
from support.games import after, stacked
from support.tables import FakeListener, run, state_of, table_of

GAME = stacked("JH JD AH KH 9C", "9H TH QC KC AC", kitty="QH")


def turn_on_hints(table, host):
    return table.change_room(host, lambda s: change_settings(s, None, None, None, True))


def test_with_friends_hints_are_off_until_the_host_says_and_then_all_are_told():
    async def scenario():
        table = table_of(GAME, "Ann", "Bo", "Cy", "Di", "Watcher")
        ann, bo, watcher = (FakeListener(table, name) for name in ("Ann", "Bo", "Watcher"))
        assert "coach" not in ann.last("sync")["view"]
        with pytest.raises(JuckerError, match="not turned hints on"):
            await table.hint(ann, 1)
        await turn_on_hints(table, ann)
        assert bo.last("room")["hints"]
        assert bo.last("notice")["text"][0] == "notice.hints"
        assert "coach" in bo.last("sync")["view"]
        assert "coach" not in watcher.last("sync")["view"]
        for asker, version, cause in (
            (bo, 1, "your turn"),
            (watcher, 1, "your turn"),
            (ann, 0, "moved on"),
        ):
            with pytest.raises(JuckerError, match=cause):
                await table.hint(asker, version)
        await table.hint(ann, 1)
        await table.hint(ann, 1)
        assert [one["action"] for one in (await ann.next("hint"))["options"]] == list(GAME.legal)
        assert bo.last("hint") is watcher.last("hint") is None
        asked = [one["text"] for one in bo.heard if one["type"] == "notice"][1:]
        assert asked == [["notice.hint", {"who": "Ann"}]]
        await table.act(ann, 1, "pass")
        with pytest.raises(JuckerError, match="only against bots"):
            await table.take_back(ann, 2)

    run(scenario)


def test_a_slow_or_failing_hint_holds_nothing_up():
    async def scenario():
        asked, gate = [], asyncio.Event()

        async def advise(view):
            asked.append(view)
            if len(asked) == 1:
                raise JuckerError("coach_waking")
            await gate.wait()
            return {}

        table = table_of(GAME, "Ann", private=True, advise=advise)
        ann = FakeListener(table, "Ann")
        await table.hint(ann, 1)
        assert (await ann.next("refused"))["request"] == "hint"
        await table.hint(ann, 1)
        await table.hint(ann, 1)
        await table.act(ann, 1, "pass")
        gate.set()
        assert (await ann.next("hint"))["version"] == 1
        assert asked == [GAME.view()] * 2

    run(scenario)


def test_a_take_back_passes_over_forced_cards_and_stops_at_the_deal():
    forced = stacked("JH JD AH KH 9C", "9H TH QC KC AC", "", "JC", kitty="QH", dealer=0)
    start = after(forced, "pass, pass, pass")
    called = start.act("call H")
    game = after(called, "discard KH, play AC")

    async def scenario():
        table = table_of(game, "Ann", private=True)
        ann = FakeListener(table, "Ann")
        while table.state.game.turn != 0:
            await ann.next("step")
        await table.act(ann, table.state.version, "play 9C")
        for wanted in (called, start):
            version = table.state.version
            await table.take_back(ann, version)
            assert table.state.game == wanted
            assert (ann.heard[-1]["type"], ann.heard[-1]["version"]) == ("sync", version + 1)
        assert not ann.last("sync")["view"]["coach"]["take_back"]
        with pytest.raises(JuckerError, match="moved on"):
            await table.take_back(ann, version)
        with pytest.raises(JuckerError, match="no move to take back"):
            await table.take_back(ann, table.state.version)

    run(scenario)


def test_a_hint_that_is_no_longer_wanted_leaves_the_queue():
    async def scenario():
        waiting = []

        async def advise(_view):
            waiting.append(asyncio.current_task())
            await asyncio.Event().wait()

        table = table_of(GAME, "Ann", "Bo", hints=True, advise=advise)
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        await table.hint(ann, 1)
        await asyncio.sleep(0)
        await table.act(ann, 1, "pass")
        await table.hint(bo, 2)
        await asyncio.sleep(0.01)
        assert [task.cancelled() for task in waiting] == [True, False]

    run(scenario)


def test_take_backs_are_limited_and_never_go_before_a_spot_that_was_set_up():
    state = state_of(GAME, "Ann", private=True)
    for _ in range(MAX_TAKE_BACKS):
        state = state.after_action("pass").after_take_back(0)
    with pytest.raises(JuckerError, match="allows 50"):
        state.after_action("pass").after_take_back(0)
    spot = state_of(after(GAME, "pass, pass, pass, pass"), "Ann", private=True, set_up=4)
    assert spot.after_action("pass").after_take_back(0).game == spot.game
    with pytest.raises(JuckerError, match="no move"):
        spot.after_take_back(0)
