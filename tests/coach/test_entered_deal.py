"""The calculator's deal so far, and the links that open a position in it."""

from urllib.parse import parse_qsl

import pytest

from jucker.coach.calculator_link import calculator_query
from jucker.coach.entered_deal import entered_deal
from jucker.formats.bot_request import request_of
from jucker.game.presets import PRESETS
from jucker.text import say
from support.kernel import games_of


def entered(actions, hand="JS JC AS TD 9H", upcard="QS", dealer=3, **rules):
    source = {"rules": rules, "hand": hand, "upcard": upcard, "dealer": dealer}
    return entered_deal(source | {"actions": actions})


def linked(view):
    """What the page makes of the view's link."""
    query, seats = dict(parse_qsl(calculator_query(view))), view.rules.seats
    source = {
        "rules": view.rules.spelled_out(),
        "hand": query["hand"].split(","),
        "upcard": query.get("up"),
        "dealer": -int(query["seat"].replace("dealer", "0")) % seats,
        "score": list(map(int, query["score"].split(","))),
        "deals_left": view.deals_left,
    }
    return source | {"actions": query.get("history", "")}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_position_under_any_house_rules_comes_back_from_its_link(preset):
    for line in games_of(preset, 40):
        for game in line[:-1]:
            view = game.view()
            deal = entered_deal(linked(view))
            assert deal["error"] is None, (say(deal["error"]), view)
            turned = [((seat - view.seat) % view.rules.seats, act) for seat, act in view.history]
            expected = request_of(view)
            assert list(deal["position"]["history"]) == turned
            assert (deal["position"]["hand"], deal["position"]["legal"]) == (
                expected["hand"],
                expected["legal"],
            )


@pytest.mark.parametrize("discard", ["", "discard ??,", "discard 9C,"])
def test_the_dealers_discard_may_be_left_out_and_stays_face_down(discard):
    deal = entered(f"pass, pick it up, {discard} ♥A 9d", dealer=1)
    assert [step["text"] for step in deal["steps"]] == ["pass", "call S", "AH", "9D"]
    assert deal["position"]["history"][2] == (1, "discard ??")
    assert [choice["text"] for choice in deal["choices"]] == ["9H"]


def test_only_possible_cards_are_offered_for_another_seat():
    deal = entered("order, 9H AH 9C KH, AD 9D KD TD")
    assert deal["turn"] == 1
    offered = {choice["text"] for choice in deal["choices"]}
    assert "QH" in offered
    assert not offered & {"JS", "JC", "AH", "QS"}
    void = entered("order, 9H AH 9C KH, AD 9D KD TD, QH")
    assert not {choice["text"] for choice in void["choices"]} & {"TH", "JH"}


@pytest.mark.parametrize(
    ("text", "kept", "cause"),
    [
        ("order, 9H JS", 2, "cannot have the jack of spades"),
        ("order, AH", 1, "ace of hearts"),
        ("pass, pass, call H", 2, "spades"),
        ("pass, wibble", 1, "wibble"),
    ],
)
def test_a_slip_is_named_and_what_came_before_it_is_kept(text, kept, cause):
    deal = entered(text)
    assert len(deal["steps"]) == kept
    assert cause in say(deal["error"])
    assert str(kept + 1) in say(deal["error"])


@pytest.mark.parametrize("text", ["discard", "give", "discard 9C"])
def test_another_seats_face_down_action_at_the_wrong_time_is_refused_in_words(text):
    assert "Trump is not made yet" in say(entered(text, dealer=0)["error"])
    assert "The calling is over" in say(entered(f"order, 9H, {text}")["error"])
