"""Tells, with all hands open, when no way of playing on can change a deal's points.

A rollout can then stop asking the networks. It reads every hand, so no decision may use it.
"""

from jucker.kernel.backends.portable import portable
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import RANKED_TRUMPS, count, ranked
from jucker.kernel.rules.scoring import MAJORITY, team_of, tricks_of
from jucker.kernel.rules.state import DealState


@portable
def is_foregone(state: DealState) -> bool:
    """Tells whether trumps alone fix the points. It looks only between tricks of a classic game."""
    if state.phase != k.PLAY or state.table != 0 or state.family != k.CLASSIC:
        return False
    makers = team_of(state, state.maker)
    lost = tricks_of(state.won, ~makers) + _certain_tricks(state, ~makers)
    taken = tricks_of(state.won, makers) + _certain_tricks(state, makers)
    return lost >= MAJORITY or taken >= (MAJORITY if lost else state.hand_size)


@portable
def _certain_tricks(state: DealState, team: int) -> int:
    """Returns the tricks that one hand's trumps win for a team, however badly anyone plays.

    Each of them falls to a trick of its own, and an opposing trump captures at most one.
    """
    opposing, most = 0, 0
    for seat in range(state.seats):
        opposing |= state.hand[seat] * ((state.active & ~team) >> seat & 1)
    opposing = ranked(opposing, state.trump)
    for seat in range(state.seats):
        if (state.active & team) >> seat & 1:
            held = ranked(state.hand[seat], state.trump) & RANKED_TRUMPS
            while held:
                # Negating a single bit gives the set of all the cards from that one up.
                most = max(most, count(held) - count(opposing & -(held & -held)))
                held &= held - 1
    return most
