"""Gives each slot a card that agrees with the play, by bipartite matching, and finds guesses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jucker.formats.egn.card_slots import UPCARD, CardSlot, Scenario
from jucker.game.board import Board, Play
from jucker.game.cards import Card, Suit, power, suit_of


class Void(NamedTuple):
    """A play that did not follow suit, which shows that the seat had none of the suit led."""

    place: int
    """The play's index among the deal's plays."""
    seat: int
    suit: Suit


class Assignment(NamedTuple):
    """A card for every slot."""

    slots: dict[Card, CardSlot]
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


def assign_cards(
    scenarios: Sequence[Scenario], board: Board, plays: Sequence[Play], voids: Sequence[Void]
) -> Assignment | None:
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
    for scenario in scenarios:
        order = sorted(range(len(scenario)), key=lambda place: not scenario[place].moves)
        slots = [scenario[place] for place in order]
        options = [[card for card in holdable[s.holder] if card in s.choices] for s in slots]
        if cards := perfect_matching(options):
            first = first or {cards[order.index(place)]: s for place, s in enumerate(scenario)}
            for place, card in possible_pairs(options, cards):
                routes[card].add((slots[place].origin, slots[place].moves))
    if first is None:
        return None
    guessed = (card for card in pack if len(routes[card]) > 1 and first[card].origin != UPCARD)
    return Assignment(first, tuple(guessed))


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


def perfect_matching(options: Sequence[Sequence[Card]]) -> list[Card] | None:
    """A different card for each slot, by augmenting paths, or None if there is no such matching.

    Each slot lists its options in order of preference, and earlier slots choose first.
    """
    slot_of: dict[Card, int] = {}

    def find_card(slot: int, tried: set[Card]) -> bool:
        for card in sorted(options[slot], key=slot_of.__contains__):
            if card not in tried:
                tried.add(card)
                if card not in slot_of or find_card(slot_of[card], tried):
                    slot_of[card] = slot
                    return True
        return False

    if all(find_card(slot, set()) for slot in range(len(options))):
        return sorted(slot_of, key=slot_of.__getitem__)
    return None


def possible_pairs(
    options: Sequence[Sequence[Card]], matched: Sequence[Card]
) -> Iterator[tuple[int, Card]]:
    """Every pair of a slot and a card that occurs in some perfect matching.

    A slot can take another slot's card exactly when both lie on an alternating cycle. The cycles
    are found by transitive closure, with a bit set for the slots that each slot can reach.
    """
    slot_of = {card: slot for slot, card in enumerate(matched)}
    reach = [sum(1 << slot_of[card] for card in cards) for cards in options]
    for via in range(len(reach)):
        reach = [slots | reach[via] if slots >> via & 1 else slots for slots in reach]
    for slot, cards in enumerate(options):
        yield from ((slot, card) for card in cards if reach[slot_of[card]] >> slot & 1)
