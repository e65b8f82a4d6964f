"""Writing Euchre Game Notation, and reading it back."""

import json
import random
from dataclasses import replace

import pytest

from jucker import JuckerError, new_game
from jucker.formats.egn import write_egn
from jucker.formats.game_files import read_transcript
from jucker.formats.gaps import NO_GAPS
from jucker.formats.transcript import Transcript
from jucker.game.presets import OPTIONS
from support import egn
from support.games import after, played_out, random_steps, stacked

NAMES = ("Åse", 'B"o', "Cy", "Di")
EXPRESSIBLE = {
    name: option.values
    for name, option in OPTIONS.items()
    if name not in ("natural_trump", "ace_no_face")
} | {"defend_alone": ("never", "against-loner"), "deals": (0, 0, 1, 2, 8)}
REFUSED_DEALS = (
    "egn_lacks_redeal",
    "egn_lacks_pass",
    "egn_lacks_exchanges",
)


def exported(game):
    return write_egn(Transcript(game, NAMES))


def random_games(count):
    """Random games with their EGN. Every other one stops early, often before the first lead."""
    for seed in range(count):
        rng = random.Random(seed)
        options = {name: rng.choice(values) for name, values in EXPRESSIBLE.items()}
        options["target"] = 10 if options["deals"] else options["target"]  # EGN allows only one.
        states = list(random_steps(new_game(seed=seed, **options), seed, deals=2))
        game = rng.choice(states[: rng.choice([12, 99])]) if seed % 2 else states[-1]
        try:
            yield game, exported(game)
        except JuckerError as error:
            if error.code not in REFUSED_DEALS:
                raise


def route(deal, card):
    """Where a card was dealt, and the actions that moved it."""
    piles = (*deal.layout.hands, deal.layout.kitty)
    moves = [(seat, action.verb) for seat, action in deal.history if card in action.cards]
    return next(place for place, pile in enumerate(piles) if card in pile), moves


def test_a_round_trip_keeps_rules_hands_actions_and_result():
    games = list(random_games(200))
    assert len(games) > 170
    for game, text in games:
        back, names, gaps, _ = read_transcript(text)
        assert (gaps, back.deals_left) == (NO_GAPS, game.deals_left)
        assert (back.rules, back.score, back.winner) == (game.rules, game.score, game.winner)
        assert names == NAMES
        for old, new in zip(game.deals, back.deals, strict=True):
            assert (new.layout.hands, new.history) == (old.layout.hands, old.history)
            taken = 3 if old.board.went_under is not None else 0
            assert new.layout.kitty[: 1 + taken] == old.layout.kitty[: 1 + taken]
            assert set(new.layout.guessed) <= set(old.layout.kitty[1 + taken :])


def as_a_watcher_saw_it(text, rng):
    document = json.loads(text)
    for deal in document["deals"]:
        hands, bidding = deal["initialState"]["playerCards"], deal["phases"][0]
        for pile in (*hands, *(entry["cards"] for entry in bidding.get("cardExchanges", ()))):
            if rng.random() < 0.7:
                pile[:] = ["Xx"] * len(pile)
        if rng.random() < 0.7:
            bidding.pop("discard", None)
    return json.dumps(document)


def test_no_guess_passes_for_a_fact_on_the_way_in_or_out():
    rng = random.Random(0)
    for game, text in random_games(200):
        first = read_transcript(as_a_watcher_saw_it(text, rng)).game
        for back in (first, read_transcript(exported(first)).game):
            assert back.results == game.results
            for whole, recovered in zip(game.deals, back.deals, strict=True):
                # A deal that stops on an unseen discard is read as stopping before it.
                true = whole._replace(history=whole.history[: len(recovered.history)])
                for card in set(game.rules.pack) - {*recovered.layout.guessed, true.board.upcard}:
                    assert route(recovered, card) == route(true, card)


def test_the_file_spells_out_what_tables_differ_on():
    document = json.loads(write_egn(Transcript(new_game(target=1, deck=32), ())))
    assert document["version"] == "1.4"
    assert document["metadata"] == {
        "players": ["Seat 0", "Seat 1", "Seat 2", "Seat 3"],
        "initialScore": [0, 0],
        "ruleset": {
            "std": True,
            "canadian": False,
            "loner_lead": "LEFT_OF_LONER",
            "winning_score": 1,
            "min_rank": 7,
        },
    }


@pytest.mark.parametrize(
    ("game", "actions"),
    [
        (stacked(kitty="JK", joker=True), "pass, call S"),
        (stacked(kitty="JK", joker=True, turned_joker="dealer-makes"), "call S"),
        (stacked(kitty="JK", joker=True, turned_joker="dealer-makes"), "call D alone"),
        (stacked(kitty="QH", bury_upcard=True), "call H, discard QH"),
        (stacked("9C 9D 9H 9S TC", farmers_hand=True), "redeal"),
    ],
)
def test_deals_that_egn_has_no_word_for_come_back_the_same(game, actions):
    game = played_out(after(game, actions)).deal()
    back = read_transcript(exported(game)).game
    assert back.rules == game.rules
    assert [deal.history for deal in back.deals] == [deal.history for deal in game.deals]


def test_a_drawn_game_has_a_final_score_and_comes_back_drawn():
    def ended(score):
        return played_out(stacked(kitty="QH", deals=1, score=score).act("call H"))

    game = ended(ended([0, 0]).score[::-1])
    metadata = json.loads(exported(game))["metadata"]
    assert (metadata["finalScore"], metadata["ruleset"]["num_deals"]) == (list(game.score), 1)
    assert read_transcript(exported(game)).game.drawn


def test_guessed_cards_are_not_written():
    game = stacked("JH JD AH AS 9C", "", "", "TH 9S JS QC QD", kitty="QH")
    game = after(game, "call H, discard 9S, play JH")
    guessed = ("9C", *game.current.layout.hands[1], *game.current.layout.hands[3])
    layout = game.current.layout._replace(guessed=guessed)
    (deal,) = json.loads(exported(replace(game, current=game.current._replace(layout=layout))))[
        "deals"
    ]
    hands = deal["initialState"]["playerCards"]
    assert (hands[0], hands[1], hands[3]) == (["Jh", "Jd", "Ah", "As", "Xx"], [], [])
    assert "discard" not in deal["phases"][0]


def test_an_upcard_of_unknown_rank_keeps_its_suit_and_the_play():
    first = read_transcript(egn.egn(egn.deal(upcard="Xh")))
    (written,) = json.loads(text := write_egn(first))["deals"]
    assert written["initialState"]["upCard"] == "Xh"
    assert written["phases"][1]["tricks"] == [trick.split() for trick in egn.TRICKS.split(",")]
    assert read_transcript(text).game == first.game


def test_the_score_comes_back_though_unknown_play_hides_a_deals_points():
    tricks = "Ac 9c Tc Qc, Ad Xx Td 9h, Jh Th Qh 9s, Jd Ts Kh Js, As Kc Qs Ks"
    doubtful = egn.deal("Pass Pass Pass Order", tricks, upcard="9h", state={"dealer": 0})
    first = read_transcript(egn.egn(egn.deal(), doubtful))
    assert len(first.game.results) == 2
    assert read_transcript(write_egn(first)).game.score == first.game.score


def long_game():
    game = new_game(stick_the_dealer=False, seed=1)
    for _ in range(101):
        game = played_out(game.deal())
    return game


def crowded_deal():
    game = stacked(
        "9C 9D 9H JH JD", "AS", "KS", "QS", kitty="QH", going_under=True, preset="railroad"
    )
    game = after(game, "under 9C 9D 9H, call H alone, discard QS, discard JD, give KS")
    return after(game, "defend alone, discard AS")


@pytest.mark.parametrize(
    ("game", "named"),
    [
        *[
            (new_game(name), f"express {name.capitalize()} Euchre")
            for name in ("three-player", "two-player", "buck", "bid")
        ],
        (new_game(natural_trump=True), 'house rule "Natural trump"'),
        (new_game(ace_no_face=True), 'house rule "Ace'),
        (new_game(defend_alone="always"), '"Defending alone: Always"'),
        (after(stacked("9C 9D 9H 9S TC", farmers_hand=True), "redeal"), "Deal 1: .* a redeal"),
        (after(stacked(kitty="9H", preset="railroad"), "pass, call H alone, pass"), "defenders"),
        (crowded_deal(), "this many exchanges"),
        (long_game(), "at most 100 deals"),
    ],
)
def test_what_egn_cannot_express_is_refused_by_name(game, named):
    with pytest.raises(JuckerError, match=named):
        exported(game)
