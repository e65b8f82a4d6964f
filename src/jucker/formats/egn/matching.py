"""Gives each slot a card of its own, and finds every other way to do so."""

from collections.abc import Iterator, Sequence

from jucker.game.cards import Card


def match(options: Sequence[Sequence[Card]]) -> list[Card] | None:
    """A different card for each slot, if there is a way. Early slots get their early options."""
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
    """Each slot with each card that it has in some match.

    A slot can take another's card just if a chain of such takings leads back to its own.
    """
    slot_of = {card: slot for slot, card in enumerate(matched)}
    reach = [sum(1 << slot_of[card] for card in cards) for cards in options]
    for via in range(len(reach)):
        reach = [slots | reach[via] if slots >> via & 1 else slots for slots in reach]
    for slot, cards in enumerate(options):
        yield from ((slot, card) for card in cards if reach[slot_of[card]] >> slot & 1)
