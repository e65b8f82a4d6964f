"""The public side of a deal: all that everyone at the table can see, and no hand."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from jucker.game.cards import Card, Suit
from jucker.game.rules import Rules
from jucker.game.scoring import Contract, Result, score_deal

Hand = tuple[Card, ...]
Play = tuple[int, Card]
"""A seat and the card that it played."""


class Phase(StrEnum):
    ORDER = "order"
    """Round 1 of the calling: pass, or order up the upcard's suit."""
    NAME = "name"
    """Round 2: pass, or name another suit."""
    BID = "bid"
    DECLARE = "declare"
    """The high bidder names trump."""
    DISCARD = "discard"
    EXCHANGE = "exchange"
    """A loner may discard, to get a card from the partner."""
    GIVE = "give"
    DEFEND = "defend"
    """The defenders are asked whether one will defend alone."""
    STAY = "stay"
    PLAY = "play"
    OVER = "over"


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    winner: int


class Board(NamedTuple):
    turn: int | None
    trick: tuple[Play, ...]
    rules: Rules
    dealer: int
    upcard: Card | None
    phase: Phase
    trump: Suit | None = None
    maker: int | None = None
    """While bidding, the highest bidder so far."""
    alone: bool = False
    bid: int | None = None
    lone_defender: int | None = None
    ordered_up: bool = False
    """Whether trump was made in round 1."""
    picked_up: bool = False
    """Whether the dealer took the upcard."""
    went_under: int | None = None
    redeal: bool = False
    sitting_out: tuple[int, ...] = ()
    tricks: tuple[Trick, ...] = ()

    def next_active(self, seat: int) -> int:
        """The first seat to the left of `seat` that is not sitting out."""
        seat = self.rules.left_of(seat)
        return self.next_active(seat) if seat in self.sitting_out else seat

    def with_trick(self, trick: tuple[Play, ...], turn: int) -> "Board":
        """The commonest step, at half the cost of `_replace`."""
        return Board(turn, trick, *self[2:])

    def ended(self) -> "Board":
        return self._replace(phase=Phase.OVER, turn=None)

    def with_partner_out(self, loner: int) -> "Board":
        partner = self.rules.partner_of(loner)
        assert partner is not None
        return self._replace(sitting_out=(*self.sitting_out, partner))

    @property
    def upcard_is_for_giving(self) -> bool:
        """A dealer who was ordered up by a lone partner may give the upcard in the exchange."""
        untaken = self.ordered_up and not self.picked_up
        return untaken and self.phase is Phase.GIVE and self.turn == self.dealer

    @property
    def tricks_won(self) -> tuple[int, ...]:
        """By seat."""
        winners = [trick.winner for trick in self.tricks]
        return tuple(map(winners.count, range(self.rules.seats)))

    @property
    def contract(self) -> Contract:
        defended_alone = self.lone_defender is not None
        return Contract(
            self.maker, self.alone, defended_alone, self.bid, self.sitting_out, self.redeal
        )

    @property
    def result(self) -> Result | None:
        if self.phase is not Phase.OVER:
            return None
        return score_deal(self.rules, self.contract, self.tricks_won)

    @property
    def plays(self) -> Sequence[Play]:
        """Every card played so far, in order."""
        return [play for trick in self.tricks for play in trick.plays] + list(self.trick)
