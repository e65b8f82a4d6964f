"""Gives each slot a card of its own, and finds every other way to do so."""

from collections.abc import Iterator, Sequence

from jucker.game.cards import Card


def match(options: Sequence[Sequence[Card]]) -> list[Card] | None:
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
