"""Change the cards that a seat has not seen, and nothing that it is given may change."""

import json
import random
from contextlib import suppress

from hypothesis import given, settings, strategies

import jucker
from jucker.formats.bot_request import write_request
from jucker.narration.events import events_between
from support.games import QUICK_BOTS, after, any_game, random_steps, scene, stacked


def given_to(seat, before, game):
    view = game.view(seat)
    choices = [jucker.new_bot(name, seed=1).choose(view) for name in QUICK_BOTS if view.legal]
    sent = json.dumps([scene(game, seat), events_between(before, game, seat)])
    return view, write_request(view), sent, choices


def with_cards_swapped(game, one, other):
    record = jucker.write_record(game).replace(one, "@").replace(other, one).replace("@", other)
    return jucker.read_record(record)


def one_step_back(game):
    record = json.loads(jucker.write_record(game))
    record["deals"][0]["actions"].pop()
    return jucker.read_record(json.dumps(record))


def test_hidden_cards_change_nothing_that_a_seat_is_given():
    changed = 0

    @settings(max_examples=120)
    @given(any_game(), strategies.integers(0, 2**32))
    def check(opening, seed):
        nonlocal changed
        rng = random.Random(seed)
        seat = rng.randrange(opening.rules.seats)
        seen = set()
        for game in random_steps(opening, seed):
            deal = game.current
            seen |= {*deal.hands[seat], *deal.layout.kitty[:1], *dict(deal.board.plays).values()}
            hidden = sorted(set(game.rules.pack) - seen)
            if not deal.history or len(hidden) < 2:
                continue
            variant = game
            for _ in range(4):
                with suppress(jucker.JuckerError):  # The swap may contradict what was played.
                    variant = with_cards_swapped(variant, *rng.sample(hidden, 2))
            changed += variant.current.hands != deal.hands
            real = given_to(seat, one_step_back(game), game)
            assert given_to(seat, one_step_back(variant), variant) == real

    check()
    assert changed > 1000


def test_defenders_cannot_tell_whether_the_dealer_gave_the_upcard():
    game = stacked("", "9C", "", "AS", kitty="JH", partners_best=True)
    game = after(game, "pass, call H alone, discard 9C")
    for defender in (0, 2):
        upcard, other = (given_to(defender, game, game.act(f"give {c}")) for c in ("JH", "AS"))
        assert upcard == other


def test_printing_a_game_shows_no_card_and_no_seed():
    assert repr(jucker.new_game(seed=12345).deal()) == "<Game standard: score (0, 0), deal 1>"
