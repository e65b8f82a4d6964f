"""What holds in every deal, under any combination of options."""

from itertools import combinations

from hypothesis import given, settings, strategies

import jucker
from jucker.formats.bot_request import read_request, write_request
from jucker.game.cards import suit_of
from support.games import any_game, random_steps, refusal

SEEDS = strategies.integers(0, 2**32)
FULL_PACK = [rank + suit for rank in "789TJQKA" for suit in "CDHS"] + ["JK"]
EVERY_ACTION = [
    *("pass", "stay", "drop", "redeal", "defend alone", "bid moon"),
    *(f"bid {size}" for size in range(3, 7)),
    *(f"call {suit}{way}" for suit in ("C", "D", "H", "S", "NT") for way in ("", " alone")),
    *(f"{verb} {card}" for verb in ("play", "discard", "give") for card in FULL_PACK),
    *(f"under {' '.join(cards)}" for cards in combinations(("9C", "9D", "9H", "TC", "TS"), 3)),
]


def kitty_now(deal):
    kitty = list(deal.layout.kitty)
    for _, action in deal.history:
        if action.verb == "under":
            kitty[1:4] = action.cards
        elif action.verb == "discard":
            kitty.append(action.card)
    gave_upcard = any(action == f"give {deal.board.upcard}" for _, action in deal.history)
    return kitty[1:] if deal.board.picked_up or gave_upcard else kitty


@settings(max_examples=400)
@given(any_game(), SEEDS)
def test_every_deal_ends_and_no_card_is_lost(game, seed):
    for step, state in enumerate(random_steps(game, seed)):
        deal = state.current
        held = [card for hand in deal.hands for card in hand]
        played = [card for _, card in deal.board.plays]
        assert sorted(held + played + kitty_now(deal)) == sorted(game.rules.pack)
        assert step < 40
    (result,) = state.results
    assert sum(result.tricks) in (0, game.rules.hand_size)
    assert all(result.tricks[seat] == 0 for seat in deal.board.sitting_out)
    assert state.score == tuple(map(sum, zip(game.score, result.points, strict=True)))


@settings(max_examples=200)
@given(any_game(), SEEDS)
def test_nobody_can_revoke(game, seed):
    *_, end = random_steps(game, seed)
    board, voids = end.current.board, set()
    for trick in board.tricks:
        led = suit_of(trick.plays[0][1], board.trump)
        for seat, card in trick.plays:
            assert (seat, suit_of(card, board.trump)) not in voids
            if suit_of(card, board.trump) != led:
                voids.add((seat, led))


@settings(max_examples=60)
@given(any_game(), SEEDS)
def test_every_other_action_is_refused_in_both_languages(game, seed):
    for state in random_steps(game, seed):
        for action in EVERY_ACTION:
            if action not in state.legal:
                error = refusal(state, action)
                assert error.text("en") != error.text("nb")
                assert "None" not in error.text("en")


@settings(max_examples=150)
@given(any_game(), SEEDS, SEEDS)
def test_a_record_replays_to_the_same_state(game, seed, stop):
    states = list(random_steps(game, seed, deals=4))
    for state in (states[stop % len(states)], states[-1]):
        assert jucker.read_record(jucker.write_record(state)) == state


@settings(max_examples=300)
@given(any_game(), SEEDS)
def test_a_request_rebuilds_the_same_view(game, seed):
    for state in random_steps(game, seed):
        if state.legal:
            view = read_request(write_request(state.view()))
            assert view == state.view()
            assert sorted(view.legal) == sorted(state.legal)
