"""The outcome of a deal if everyone could see every card: calls by minimax, play by the solver.

Later seats choose among all their calls, bids and answers. To keep the tree small, a dealer later
discards only the lowest card of a suit, a loner swaps only the worst card for the partner's best,
and nobody later goes under or claims a redeal. In Buck Euchre each seat expects the others to
gang up on it.
"""

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import NONE, TRUMPS_AT, lowest, ranked, suit_with
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import margin, outcome, points_of, team_of, tricks_of
from jucker.kernel.rules.state import MOST_STEPS, STATE, Ints, State, States
from jucker.kernel.rules.transitions import act
from jucker.kernel.search.solver import most_tricks

_CARDS = (1 << k.PASS) - 1
_CLAIMS = 1 << k.REDEAL | -1 << k.UNDER
_MEMO_SIZE = 1021
_TRICK_WORTH = 1e-4
"""Between actions that score the same, the one that takes more tricks."""


def open_hand_values(worlds: States, actions: list[int]) -> list[float]:
    """For each action of the seat on turn, its mean worth over the worlds."""
    totals, line = np.zeros(len(actions)), np.zeros(MOST_STEPS, STATE)
    stack, memo = np.zeros((2, MOST_STEPS), np.int64), np.zeros((2, _MEMO_SIZE), np.int64)
    _add_values(worlds, np.array(actions, np.int64), line, stack, memo, totals)
    return [total / len(worlds) for total in totals.tolist()]


@compiled()
def _add_values(
    worlds: States, actions: Ints, line: States, stack: Ints, memo: Ints, totals: States
) -> None:
    for world in range(len(worlds)):
        root = worlds[world]
        for slot in range(_MEMO_SIZE if root.phase != k.PLAY else 0):
            memo[0, slot] = 0
        for index in range(len(actions)):
            line[0] = root
            act(line[0], actions[index])
            if root.phase == k.PLAY:
                team = team_of(root, root.turn)
                tricks = solved_tricks(line[0], team)
                won = tricks << 8 * root.turn
                if root.family != k.BUCK and not team >> root.maker & 1:
                    won = root.hand_size - tricks << 8 * root.maker
                result = outcome(root, won)
                totals[index] += _TRICK_WORTH * tricks
            else:
                result = _minimax(line, stack[0], stack[1], memo)
            totals[index] += _worth(root, result)


@portable
def solved_tricks(state: State, team: int) -> int:
    """Those that the team has at the end of the play."""
    if state.phase == k.OVER:
        return tricks_of(state.won, team)
    hands = (_held(state, 0), _held(state, 1), _held(state, 2), _held(state, 3))
    table = (_shown(state, 0), _shown(state, 1), _shown(state, 2), _shown(state, 3))
    return tricks_of(state.won, team) + most_tricks(hands, table, state.leader, team)


@portable
def _held(state: State, seat: int) -> int:
    return ranked(state.hand[seat], state.trump) * (state.active >> seat & 1)


@portable
def _shown(state: State, seat: int) -> int:
    return ranked(state.played[seat] & state.table, state.trump)


@portable
def _worth(state: State, result: int) -> int:
    """To the seat on turn."""
    if state.family == k.BUCK:
        return -points_of(result, state.turn)
    return margin(state, result, state.turn)


@portable
def _minimax(line: States, untried: Ints, best: Ints, memo: Ints) -> int:
    """From `line[0]`, with the rest of `line` as the stack."""
    depth = 0
    while True:
        if line[depth].phase < k.PLAY:
            untried[depth], best[depth] = _worth_trying(line[depth]), NONE
        else:
            result = _played_open(line[depth], memo)
            while True:
                depth -= 1
                if depth < 0:
                    return result
                state = line[depth]
                if best[depth] == NONE or _worth(state, result) > _worth(state, best[depth]):
                    best[depth] = result
                if untried[depth]:
                    break
                result = best[depth]
        line[depth + 1] = line[depth]
        act(line[depth + 1], lowest(untried[depth]))
        untried[depth] &= untried[depth] - 1
        depth += 1


@portable
def _worth_trying(state: State) -> int:
    actions = legal(state) & ~_CLAIMS
    cards, kept = actions & _CARDS, actions & ~_CARDS
    while cards:
        among = cards & suit_with(lowest(cards), state.trump) if state.phase == k.DISCARD else cards
        kept |= _extreme(among, state.trump, 1 if state.phase == k.GIVE else -1)
        cards ^= among
    return kept


@portable
def _extreme(cards: int, trump: int, sign: int) -> int:
    """The best card, or with a sign of -1 the worst."""
    chosen, most = 0, -100
    while cards:
        place = lowest(ranked(cards & -cards, trump))
        height = sign * (place if place >= TRUMPS_AT else place & 7)
        if height > most:
            chosen, most = cards & -cards, height
        cards &= cards - 1
    return chosen


@portable
def _played_open(state: State, memo: Ints) -> int:
    """The outcome from the first lead. Different calls often come to the same play."""
    cards = won = 0
    for seat in range(state.seats):
        cards |= state.hand[seat] * (state.active >> seat & 1)
    for seat in range(state.seats if state.phase == k.PLAY else 0):
        if state.active >> seat & 1 and (seat == state.maker or state.family == k.BUCK):
            team = team_of(state, seat)
            key = cards << 16 | state.trump << 12 | state.leader << 8 | state.active << 4 | team
            slot = key % _MEMO_SIZE
            if memo[0, slot] != key:
                memo[0, slot], memo[1, slot] = key, solved_tricks(state, team)
            won += memo[1, slot] << 8 * seat
    return outcome(state, won)
