"""Two actions in one position, and the facts that several reasons need."""

from collections.abc import Iterator
from functools import cached_property

from jucker.bots.club.knowledge import Knowledge
from jucker.coach.action_prices import Analysis, Price
from jucker.game.board import Phase
from jucker.game.cards import Card, beats
from jucker.game.tricks import winning_play
from jucker.narration.speech import deed
from jucker.text import Message, message

NOTABLE_GAP = 8
"""The least gap worth mentioning, in percentage points, in how often two cards win a trick."""
LIKELY_LOSER = 70
"""A card that an opponent can beat this often, in percent, is not counted on."""
_AT_TIMES = 0.2


class Comparison:
    """A better and a worse action. If they are cards, those are `card` and `other`."""

    def __init__(self, analysis: Analysis, better: Price, worse: Price) -> None:
        self.analysis, self.view, self.holdings = analysis, analysis.view, analysis.holdings
        self.better, self.worse = better, worse
        self.card, self.other = better.action.card or "", worse.action.card or ""

    @cached_property
    def known(self) -> Knowledge:
        return Knowledge(self.view)

    @cached_property
    def partner(self) -> list[int]:
        """The seat's partner, if it has one who is playing."""
        partner = self.view.rules.partner_of(self.view.seat)
        return [seat for seat in self.known.allies if seat == partner]

    def says(self, code: str, **facts: object) -> Message:
        """Builds the message `why.<code>`, with the two actions among its arguments."""
        board = self.view.board
        deeds = {
            "deed": deed(board, self.better.action),
            "instead": deed(board, self.worse.action),
        }
        cards = {"card": self.card, "other": self.other} if self.card and self.other else {}
        return message(f"why.{code}", **deeds, **cards, **facts, whose=self.whose)

    @property
    def whose(self) -> str:
        """The key in the table [whose] for a trick that counts for this seat."""
        side = "side" if self.view.rules.partnerships else "defenders"
        return side if self.view.trump and self.known.allies else "own"

    def rates(self, flag: str) -> dict[str, int]:
        """Returns how often, in percent, an outcome flag is true after each of the two actions."""
        return {
            "better": percent(self.better.shares[flag]),
            "worse": percent(self.worse.shares[flag]),
        }

    def gain(self, flag: str) -> int:
        """Returns the better action's rate of an outcome flag, less the worse action's."""
        rates = self.rates(flag)
        return rates["better"] - rates["worse"]

    @property
    def march_at_stake(self) -> str | None:
        """The flag of a march that is still open, if the call is sure to be made."""
        if self.view.phase is not Phase.PLAY or self.view.rules.family != "classic":
            return None
        known = self.known
        if self.view.maker in known.rivals:
            flag, is_made = "they_march", known.tricks_wanted > len(self.view.hand)
        else:
            sure = sum(known.is_boss(card) and self.contends(card) for card in known.trumps)
            flag, is_made = "march", known.tricks_wanted <= sure
        is_open = any(0 < rate < 100 for rate in self.rates(flag).values())
        return flag if is_made and is_open else None

    @property
    def neither_wins(self) -> bool:
        """Whether both actions are cards that lose to one that is already in the trick."""
        return bool(self.view.trick) and not any(map(self.contends, (self.card, self.other)))

    def contends(self, card: Card) -> bool:
        """Tells whether a card would be the best in the trick so far, as any lead is."""
        view = self.view
        if not view.trick:
            return view.phase is Phase.PLAY
        return beats(card, winning_play(view.trick, view.trump)[1], view.trump)

    def is_trump(self, card: Card) -> bool:
        return self.known.suit(card) == self.view.trump

    def may_hold(self, seat: int, suit: str | None) -> bool:
        return any(self.may_have(seat, card) for card in self.known.unseen_in(suit))

    def may_have(self, seat: int, card: Card) -> bool:
        view = self.view
        is_dealers = card == view.upcard and view.board.picked_up and seat != view.dealer
        was_given = any(act.verb == "give" for by, act in view.history if by == view.dealer)
        return not self.known.is_void(seat, self.known.suit(card)) and (was_given or not is_dealers)

    def may_come_later(self, suit: str) -> bool:
        """Tells whether another player may well have a card of a suit to lead, after this trick."""
        known, view = self.known, self.view
        cards = known.unseen_in(suit)
        is_led = view.phase is Phase.PLAY and not view.trick and known.suit(self.card) == suit
        drawn = sum(self.may_hold(seat, suit) for seat in known.others) if is_led else 0
        return len(cards) > drawn and self.holdings.chance(known.others, cards) >= _AT_TIMES

    def shuts_out(self) -> Iterator[Message]:
        """Yields a reason if the better card tops cards that could win after the worse one."""
        view, known = self.view, self.known
        low = self.other if self.contends(self.other) else winning_play(view.trick, view.trump)[1]
        if self.contends(self.card) and known.suit(low) == known.suit(self.card):
            between = set(known.above(low)) - set(known.above(self.card))
            seats = self.still_to_play(known.rivals)
            if count := sum(any(self.may_have(seat, card) for seat in seats) for card in between):
                yield self.says("shuts_out", count=count, low=low)

    def still_to_play(self, seats: list[int]) -> list[int]:
        return [seat for seat in seats if seat not in dict(self.view.trick)]

    def is_safe(self, card: Card) -> bool:
        """Tells whether no opponent who is still to play can hold a card that beats this one."""
        return not self.may_be_beaten_by(self.known.rivals, card)

    def may_be_beaten_by(self, seats: list[int], card: Card) -> bool:
        return any(
            beats(threat, card, self.view.trump) and self.may_have(seat, threat)
            for seat in self.still_to_play(seats)
            for threats in self.known.unseen.values()
            for threat in threats
        )


def percent(share: float) -> int:
    """Rounds a share to a percentage, keeping 0 and 100 for what never and always happened."""
    return (
        round(100 * share) if min(share, 1 - share) < 1e-9 else min(max(round(100 * share), 1), 99)
    )
