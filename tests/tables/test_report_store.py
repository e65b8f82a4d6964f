from contextlib import closing
from dataclasses import replace

import jucker
from jucker.game.fairness import Proof
from jucker.tables.report_store import finished_games
from jucker.tables.room import Person
from jucker.tables.store import Store
from support.tables import state_of


def test_a_game_counts_only_for_those_who_kept_one_seat_throughout(tmp_path):
    state = state_of(jucker.new_game(target=5), "Ann", "Bo", "Cy", None)
    ann, bo, cy = state.room.people

    def keep(new):
        nonlocal state
        store.save(state, new)
        state = new

    def play_a_deal():
        keep(state.after_deal(Proof("", str(state.version), ("",) * 4)))
        while state.game.legal:
            keep(state.after_action(state.game.legal[0]))

    def counted():
        return {name: len(finished_games(store, name)) for name in ("Ann", "Bo", "Cy", "Di")}

    with closing(Store(tmp_path)) as store:
        store.create(state)
        play_a_deal()
        people = (replace(ann, seat=3), cy, Person(9, "Di", "Di", bo.seat))
        keep(state.with_room(replace(state.room, people=people)))
        while state.game.winner is None:
            play_a_deal()
        assert counted() == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 0}
        assert [len(store.past_games(name, 5, 0)) for name in counted()] == [1, 1, 1, 1]
        play_a_deal()
        while state.game.winner is None:
            play_a_deal()
        assert counted() == {"Ann": 1, "Bo": 0, "Cy": 2, "Di": 1}
