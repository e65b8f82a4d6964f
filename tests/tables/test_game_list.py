from contextlib import closing
from dataclasses import replace

import jucker
from jucker.game.fairness import Proof
from jucker.storage.database import Database
from jucker.storage.game_list import past_games
from jucker.storage.saved_tables import create_table, save_change
from jucker.storage.statistics import finished_games
from jucker.tables.room import Person
from support.tables import state_of


def test_a_game_counts_only_for_those_who_kept_one_seat_throughout(tmp_path):
    state = state_of(jucker.new_game(target=5), "Ann", "Bo", "Cy", None)
    ann, bo, cy = state.room.people

    def keep(new):
        nonlocal state
        save_change(db, state, new)
        state = new

    def play_a_deal():
        keep(state.after_deal(Proof("", str(state.version), ("",) * 4)))
        while state.game.legal:
            keep(state.after_action(state.game.legal[0]))

    def counted():
        return {name: len(finished_games(db, name)) for name in ("Ann", "Bo", "Cy", "Di")}

    with closing(Database(tmp_path)) as db:
        create_table(db, state)
        play_a_deal()
        people = (replace(ann, seat=3), cy, Person(9, "Di", "Di", bo.seat))
        keep(state.with_room(replace(state.room, people=people)))
        while state.game.winner is None:
            play_a_deal()
        assert counted() == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 0}
        listed = [game for name in counted() for game in past_games(db, name, 5, 0)]
        assert [(game.seat, game.seated) for game in listed] == [
            (3, True),
            (1, False),
            (2, True),
            (1, True),
        ]
        play_a_deal()
        while state.game.winner is None:
            play_a_deal()
        assert counted() == {"Ann": 1, "Bo": 0, "Cy": 2, "Di": 1}
