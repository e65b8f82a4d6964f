"""OpenSpiel's Euchre, written by others, as an oracle for legal actions and points.

It asks the maker about going alone after the dealer's discard, and its returns are zero-sum.
"""

import random
from collections import Counter

import pyspiel
import pytest

import jucker

DEALS = 1500
SPOKEN = {"Pass": "pass", "Clubs": "C", "Diamonds": "D", "Hearts": "H", "Spades": "S"}


def options_of(state):
    """OpenSpiel's legal actions by our name for the card or suit."""
    names = {state.action_to_string(number): number for number in state.legal_actions()}
    return {
        SPOKEN.get(name, name[::-1] if len(name) == 2 else name): n for name, n in names.items()
    }


def start_like(oracle, layout):
    state = oracle.new_initial_state()
    state.apply_action(layout.dealer)
    # It deals one card at a time, starting with the dealer.
    order = [layout.hands[(layout.dealer + turn) % 4][turn // 4] for turn in range(20)]
    for card in (*order, layout.kitty[0]):
        state.apply_action(options_of(state)[card])
    return state


def play_both(game, state, rng):
    pass_rate = rng.choice((0.3, 0.9))
    while game.legal:
        options = options_of(state)
        if "Alone" in options:
            state.apply_action(options["Alone" if game.view().alone else "Partner"])
            continue
        if len(options) == 5 and game.view().phase == "play" and not asked_alone(state):
            # A dealer who sits out does not discard here, and never plays a card there.
            state.apply_action(rng.choice(list(options.values())))
            continue
        assert state.current_player() == game.turn
        assert {action.card or action.suit or action for action in game.legal} == set(options)
        passes = "pass" in game.legal and rng.random() < pass_rate
        action = game.legal[0] if passes else rng.choice(game.legal)
        state.apply_action(options[action.card or action.suit or action])
        game = game.act(action)
    return game


def asked_alone(state):
    return state.declarer_go_alone() is not None


@pytest.mark.parametrize("stick", [True, False])
def test_legal_actions_and_points_agree(stick):
    oracle = pyspiel.load_game("euchre", {"stick_the_dealer": stick})
    rng, outcomes = random.Random(stick), Counter()
    for seed in range(DEALS):
        rules = {"stick_the_dealer": stick, "lone_lead": "left-of-dealer"}
        game = jucker.new_game(seed=seed + DEALS * stick, **rules).deal()
        state = start_like(oracle, game.current.layout)
        (result,) = play_both(game, state, rng).results
        lead = result.points[0] - result.points[1]
        assert state.is_terminal()
        assert state.returns() == [lead, -lead, lead, -lead]
        outcomes[result.outcome] += 1
    expected = {"made", "march", "lone_march", "euchred"} | (set() if stick else {"passed_out"})
    assert set(outcomes) == expected
