"""A small Euchre bot. Try it: jucker arena examples/greedy.py:Greedy novice"""

from jucker import View

SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def strength(card: str, trump: str | None) -> int:
    """0 to 7 for a plain card, and 10 or more for a trump."""
    if card == "JK":
        return 20
    rank, suit = card
    if rank == "J" and trump in (suit, SAME_COLOUR[suit]):
        return 19 if suit == trump else 18
    return "789TJQKA".index(rank) + (10 if suit == trump else 0)


def trumps(hand: tuple[str, ...], trump: str) -> int:
    return sum(strength(card, trump) >= 10 for card in hand)


class Greedy:
    """Calls with three trumps, plays its best card and parts with its worst."""

    def choose(self, view: View) -> str:
        return max(view.legal, key=lambda action: self.liking(action, view))

    def liking(self, action: str, view: View) -> float:
        match action.split():
            case ["play" | "give", card]:
                return strength(card, view.trump)
            case ["discard", card]:
                return -strength(card, view.trump)
            case ["call", suit]:
                return trumps(view.hand, suit) - 2.5
            case ["bid", "3"]:
                return max(trumps(view.hand, suit) for suit in "CDHS") - 2.5
            case ["pass" | "stay"]:
                return 0
        return -100  # Going alone, high bids and the rest: only if there is no other way.
