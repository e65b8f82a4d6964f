"""The actions that a player can take, as strings such as `play JH` that know their own parts."""

from collections.abc import Iterable
from functools import cache, cached_property

from jucker.game.cards import Card, Suit

UNSEEN = "??"
"""Stands for a card that a seat did not see."""


class Action(str):
    """An action such as `call H alone`. It compares equal to that plain string."""

    @cached_property
    def verb(self) -> str:
        return self.split()[0]

    @cached_property
    def card(self) -> Card | None:
        """The card played, discarded or given."""
        return self.split()[1] if self.verb in ("play", "discard", "give") else None

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every card that leaves the hand."""
        return tuple(self.split()[1:]) if self.card or self.verb == "under" else ()

    @cached_property
    def suit(self) -> Suit | None:
        """The suit called, or `NT`."""
        return self.split()[1] if self.verb == "call" else None

    @cached_property
    def alone(self) -> bool:
        return self.endswith(" alone")


PASS = Action("pass")
DEFEND_ALONE = Action("defend alone")
STAY = Action("stay")
DROP = Action("drop")
REDEAL = Action("redeal")
MOON = Action("bid moon")


def bid(tricks: int) -> Action:
    return Action(f"bid {tricks}")


def under(cards: Iterable[Card]) -> Action:
    """The action of going under: swapping three low cards for three from the kitty."""
    return Action(" ".join(["under", *sorted(cards)]))


@cache
def give(card: Card) -> Action:
    return Action(f"give {card}")


@cache
def call(suit: Suit, alone: bool = False) -> Action:
    return Action(f"call {suit} alone" if alone else f"call {suit}")


@cache
def discard(card: Card) -> Action:
    return Action(f"discard {card}")


@cache
def play(card: Card) -> Action:
    return Action(f"play {card}")


@cache
def face_down(action: Action) -> Action:
    """The action as other seats see it: every card that is not played becomes `??`."""
    if action.verb == "play" or not action.cards:
        return action
    return Action(" ".join([action.verb, *[UNSEEN] * len(action.cards)]))
