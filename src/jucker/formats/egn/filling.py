"""Fills the slots with cards that agree with the play, and tells which of them are guesses."""

from collections.abc import Sequence
from typing import NamedTuple

from jucker.formats.egn import matching
from jucker.formats.egn.slots import UPCARD, Reading, Slot
from jucker.game.board import Board, Play
from jucker.game.cards import Card, Suit, power, suit_of


class Void(NamedTuple):
    """A play that did not follow suit, which shows that the seat had none of the suit led."""

    place: int
    """The play's index among the deal's plays."""
    seat: int
    suit: Suit


class Filling(NamedTuple):
    """A card for every slot."""

    slots: dict[Card, Slot]
    """Each card's slot, in the order of the scenario's slots."""
    guessed: tuple[Card, ...]
    """The cards that another valid assignment would deal or move differently."""


def voids_shown(board: Board) -> list[Void]:
    tricks = [*(trick.plays for trick in board.tricks), board.trick]
    leads = [suit_of(trick[0][1], board.trump) for trick in tricks for _ in trick]
    return [
        Void(place, seat, led)
        for place, ((seat, card), led) in enumerate(zip(board.plays, leads, strict=True))
        if suit_of(card, board.trump) != led
    ]


def fill(
    readings: Sequence[Reading], board: Board, plays: Sequence[Play], voids: Sequence[Void]
) -> Filling | None:
    """The first assignment that agrees with the plays and voids, or None if no scenario has one."""
    pack, trump = board.rules.pack, board.trump
    played = {card for _, card in plays}
    # Hands take their played cards first, which leaves the weakest other card to be discarded.
    preferred = sorted(
        pack, key=lambda c: (c not in played, suit_of(c, trump) == trump, power(c, trump))
    )
    holdable = _holdable(preferred, board, plays, voids)
    first = None
    routes: dict[Card, set[tuple[int, tuple[int, ...]]]] = {card: set() for card in pack}
    for reading in readings:
        order = sorted(range(len(reading)), key=lambda place: not reading[place].moves)
        slots = [reading[place] for place in order]
        options = [[card for card in holdable[s.holder] if card in s.choices] for s in slots]
        if cards := matching.match(options):
            first = first or {cards[order.index(place)]: s for place, s in enumerate(reading)}
            for place, card in matching.possible_pairs(options, cards):
                routes[card].add((slots[place].origin, slots[place].moves))
    if first is None:
        return None
    guessed = (card for card in pack if len(routes[card]) > 1 and first[card].origin != UPCARD)
    return Filling(first, tuple(guessed))


def _holdable(
    pack: Sequence[Card], board: Board, plays: Sequence[Play], voids: Sequence[Void]
) -> dict[int | None, list[Card]]:
    """The cards that each seat, or nobody, may have held at the first lead."""
    player = {card: seat for seat, card in plays}
    barred = set()
    for place, seat, suit in voids:
        gone = {card for _, card in plays[:place]}
        barred |= {(seat, c) for c in pack if suit_of(c, board.trump) == suit and c not in gone}
    return {
        seat: [
            card for card in pack if player.get(card, seat) == seat and (seat, card) not in barred
        ]
        for seat in (None, *range(board.rules.seats))
    }
