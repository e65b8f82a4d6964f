"""What can come of a decision, told from the seat's side. Each is true or false of a tried deal."""

import numpy as np
from numpy.typing import NDArray

from jucker.bots.hands import allies
from jucker.bots.win_chances import Chances
from jucker.game.board import Phase
from jucker.game.scoring import BUCK_PENALTY
from jucker.game.view import View
from jucker.kernel.rules.cards import NONE
from jucker.kernel.rules.scoring import points_of
from jucker.kernel.rules.state import States


def happenings(view: View, endings: States, win: Chances) -> dict[str, NDArray[np.bool_]]:
    rules, outcome, maker = view.rules, endings["outcome"], endings["maker"]
    side, makers = rules.side_of(view.seat), maker % rules.sides
    ours, theirs = (maker != NONE) & (makers == side), (maker != NONE) & (makers != side)
    taken = np.zeros_like(maker)
    for seat in range(rules.seats):
        taken += (endings["won"] >> 8 * seat & 0xFF) * (makers == rules.side_of(seat))
    points = np.choose(makers, [points_of(outcome, each) for each in range(rules.sides)])
    is_buck = rules.family == "buck"
    failed = points == BUCK_PENALTY if is_buck else points <= 0
    swept, alone = taken == rules.hand_size, endings["alone"] == 1
    own_points = points_of(outcome, side)
    return {
        "trick": np.isin(endings["taker"], (view.seat, *allies(view))) & (view.phase is Phase.PLAY),
        "call": ours,
        "made": ours & ~failed,
        "euchred": ours & failed,
        "march": ours & swept,
        "lone_march": ours & swept & alone,
        "they_euchred": theirs & failed,
        "they_march": theirs & swept,
        "they_lone_march": theirs & swept & alone,
        "ahead": own_points < 0 if is_buck else (ours & ~failed) | (theirs & failed),
        "penalty": (own_points == BUCK_PENALTY) & is_buck,
        "game_won": win == 1,
        "game_lost": win == 0,
    }
