"""Reading a bot request, and refusing an impossible one."""

import json

import pytest

import jucker
from jucker.formats.bot_request import read_request

REQUEST = {
    "rules": {"preset": "standard"},
    "seat": 1,
    "dealer": 3,
    "score": [0, 0],
    "hand": ["9H", "KS", "QS", "AC", "TD"],
    "upcard": "QH",
    "history": [[0, "call H"], [3, "discard ??"], [0, "play AS"]],
}
OPENING = REQUEST["history"][:2]


def request(**changes):
    return json.dumps(REQUEST | changes)


def test_the_legal_actions_are_worked_out_and_not_trusted():
    assert read_request(request(legal=["play 9H"])).legal == ("play KS", "play QS")


def test_a_request_may_be_typed_loosely():
    loose = request(hand="9♥ ks, qs ac 10d", upcard="qh", score=None)
    assert read_request(loose) == read_request(request())


def test_another_seats_discard_stays_hidden_even_if_the_request_names_it():
    told = request(history=[[0, "call H"], [3, "discard 9S"], [0, "play AS"]])
    assert read_request(told) == read_request(request())


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"seat": 2}, "It is seat 1's turn, not seat 2's"),
        ({"hand": "9H KS"}, "has 2 cards, and should have 5"),
        ({"hand": "AS KS QS AC TD"}, "AS, the ace of spades, appears twice"),
        ({"hand": "QH KS QS AC TD"}, "Seat 1 cannot have QH"),
        (
            {
                "rules": {"natural_trump": True},
                "seat": 0,
                "hand": "JD AD AS KS 9C",
                "history": OPENING,
            },
            "entry 1: You must hold a heart",
        ),
        ({"upcard": None}, '"upcard" must be text'),
        ({"upcard": "JK"}, "not in the 24-card pack"),
        ({"score": [0, 10]}, "already ended"),
        ({"rules": {"preset": "bid"}}, "no upcard"),
        ({"history": ["pass"]}, "History, entry 1: An entry must be a seat and an action"),
        ({"history": [[0, "pass"]] * 101}, "over 100 actions"),
        ({"history": [[1, "pass"]]}, "entry 1: It is seat 0's turn"),
        ({"history": [[0, "call S"]]}, "entry 1: In the first round you can only order up"),
        ({"history": [[0, "under ?? ?? ??"]]}, "do not allow going under"),
        ({"history": [*OPENING, [0, "play ??"]]}, "is not an action"),
        ({"seat": 3, "history": OPENING[:1], "hand": "9H KS QS AC TD 9C"}, "picked up QH"),
        (
            {
                "hand": "KS QS AC TD",
                "history": [
                    *OPENING,
                    [0, "play AS"],
                    [1, "play 9H"],
                    [2, "play TS"],
                    [3, "play 9S"],
                ],
            },
            "entry 4: You must follow spades",
        ),
    ],
)
def test_an_impossible_request_names_its_cause(changes, words):
    with pytest.raises(jucker.JuckerError) as refused:
        read_request(request(**changes))
    assert words in str(refused.value)
