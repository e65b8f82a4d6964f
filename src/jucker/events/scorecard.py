"""One table's score in one round. Entries from several phones are merged, and none is dropped."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from jucker.errors import JuckerError
from jucker.game import standings
from jucker.game.rules import Rules
from jucker.game.scoring import LONE_POINTS, MOON_POINTS, Contract, Result

Status = Literal["playing", "entered", "confirmed", "disputed"]
Choice = Literal["first", "second", "both"]
_LONE_MARCHES = ("lone_march", "moon_made")


@dataclass(frozen=True)
class DealLine:
    id: str
    contract: Contract
    result: Result
    trump: str | None = None
    """Only an online table knows it."""

    def agrees_with(self, other: "DealLine") -> bool:
        return (self.contract, self.result) == (other.contract, other.result)


@dataclass(frozen=True)
class Totals:
    points: tuple[int, ...]
    """By side."""
    loners: tuple[int, ...] = (0, 0, 0, 0)
    """By seat, the lone marches."""


@dataclass(frozen=True)
class Rival:
    """An entry that disagrees with the card. It is kept, and does not count until it is chosen."""

    id: str
    entry: DealLine | Totals
    side: int | None = None


@dataclass(frozen=True)
class Scorecard:
    deals: tuple[DealLine, ...] = ()
    totals: Totals | None = None
    """The result that counts: as it was typed, or the sum of the deals once they are complete."""
    typed: bool = False
    entered_by: int | None = None
    """The side that made the last entry, so that the other can confirm. None for an organiser."""
    confirmed: bool = False
    disputed: bool = False
    rivals: tuple[Rival, ...] = ()
    revision: int = 0
    slots: tuple[tuple[str, ...], ...] = field(default=(), compare=False)
    """For each deal in order, the ids of all its entries: counted, equal, rival and removed.

    A slot outlasts its deal, so that a late entry or choice still finds its place.
    """
    writer: int | None = None
    """The player who made the last change, and all since the revision `written_from`."""
    written_from: int = 0

    @property
    def status(self) -> Status:
        if self.disputed or self.rivals:
            return "disputed"
        return "playing" if not self.totals else "confirmed" if self.confirmed else "entered"

    @property
    def questions(self) -> list[Rival]:
        """The rivals, with one for all that say the same."""
        return list({self._claim(one): one for one in self.rivals}.values())

    def position(self, rival: Rival) -> tuple[int, DealLine | None]:
        """For a rival deal, how many deals come before it, and the one that it would replace."""
        slot = self._slot_of(rival.id)
        return self._deals_before(slot), self._deal_in(slot)

    def with_deal(
        self, rules: Rules, after: str | None, line: DealLine, side: int | None, is_final: bool
    ) -> "Scorecard":
        """`after` is the entry before it on the sender's own copy of the card.

        If the card `is_final`, a deal that would give it a result waits as a rival.
        """
        if self._slot_of(line.id) < len(self.slots):
            return self
        slot, is_sure = self._slot_for(after, line)
        card, rival = self._with_entry(slot, line.id), Rival(line.id, line, side)
        if there := self._deal_in(slot):
            return card if is_sure and there.agrees_with(line) else card._with_rival(rival)
        deals = card._deals_with(line)
        ends_at = deals_to_end(rules, deals)
        is_late = is_final and ends_at and not self.typed
        if not is_sure or is_late or ends_at not in (None, len(deals)):
            return card._with_rival(rival)
        card = card._without_claim(rival)._with_deals(rules, deals, side)
        # Deals from a phone that was offline can arrive after the totals were typed.
        if self.typed and ends_at and self.totals and sum_of(deals).points != self.totals.points:
            return card._with_rival(Rival(line.id, sum_of(deals), side))
        return card

    def without_deal(self, rules: Rules, entry: str, side: int | None) -> "Scorecard":
        """Removes a deal that counts, or one that waits as a rival."""
        card = replace(self, rivals=tuple(one for one in self.rivals if one.id != entry))
        kept = tuple(line for line in self.deals if line.id != entry)
        return card if kept == self.deals else card._with_deals(rules, kept, side)

    def with_totals(
        self, entry: str, totals: Totals, side: int, has_seen: bool, is_final: bool
    ) -> "Scorecard":
        """They replace others only if the sender `has_seen` those. Confirmed totals always stay."""
        if totals == self.totals:
            return self if side == self.entered_by else self.agreed()
        if is_final or (self.totals and (self.confirmed or not has_seen)):
            return self._with_rival(Rival(entry, totals, side))
        return replace(self, totals=totals, typed=True, entered_by=side, disputed=False, rivals=())

    def is_known_to(self, player: int, seen: int) -> bool:
        """Whether all that has changed since the revision `seen` is the player's own doing."""
        return seen == self.revision or (player == self.writer and seen >= self.written_from)

    def signed(self, player: int | None) -> "Scorecard":
        is_same = player == self.writer
        return self if is_same else replace(self, writer=player, written_from=self.revision)

    def corrected(self, totals: Totals) -> "Scorecard":
        return replace(self, totals=totals, typed=True, entered_by=None).ruled()

    def agreed(self) -> "Scorecard":
        return self if self.rivals else replace(self, confirmed=True, disputed=False)

    def ruled(self) -> "Scorecard":
        """The organiser lets the card stand as it is."""
        return replace(self, confirmed=bool(self.totals), disputed=False, rivals=())

    def settled(self, rules: Rules, rival: str, choice: Choice, side: int | None) -> "Scorecard":
        """Keeps the `first` entry, which is on the card, or takes the `second`, or `both` deals."""
        chosen = next((one for one in self.rivals if one.id == rival), None)
        if chosen is None:
            return self
        card = self._without_claim(chosen)
        if choice == "first":
            return card
        if isinstance(chosen.entry, Totals):
            return replace(card, totals=chosen.entry, typed=True, entered_by=side, confirmed=False)
        if choice == "both":
            slot, slots = self._slot_of(rival), list(self.slots)
            moved = tuple(one.id for one in self.rivals if one not in card.rivals)
            slots[slot : slot + 1] = [tuple(one for one in slots[slot] if one not in moved), moved]
            card = replace(card, slots=tuple(filter(None, slots)))
        return card._with_deals(rules, card._deals_with(chosen.entry), side)

    def _slot_for(self, after: str | None, line: DealLine) -> tuple[int, bool]:
        """Where an entry belongs, and if that is sure: it is not if the deal before is gone."""
        waiting = [one.entry for one in self.rivals if isinstance(one.entry, DealLine)]
        in_use = sorted({self._slot_of(one.id) for one in (*self.deals, *waiting)})
        before = -1 if after is None else self._slot_of(after)
        later = [slot for slot in in_use if slot > before] or [len(self.slots)]
        if after is None or before in in_use:
            return later[0], True
        alike = (slot for slot in later if (one := self._deal_in(slot)) and one.agrees_with(line))
        return next(alike, later[0]), False

    def _slot_of(self, entry: str) -> int:
        """For an unknown entry, a new one at the end."""
        return next((at for at, ids in enumerate(self.slots) if entry in ids), len(self.slots))

    def _deal_in(self, slot: int) -> DealLine | None:
        ids = self.slots[slot] if slot < len(self.slots) else ()
        return next((line for line in self.deals if line.id in ids), None)

    def _deals_before(self, slot: int) -> int:
        return sum(self._slot_of(line.id) < slot for line in self.deals)

    def _deals_with(self, line: DealLine) -> tuple[DealLine, ...]:
        """With that line in its slot, in place of any other."""
        slot = self._slot_of(line.id)
        at = self._deals_before(slot)
        return (*self.deals[:at], line, *self.deals[at + bool(self._deal_in(slot)) :])

    def _with_entry(self, slot: int, entry: str) -> "Scorecard":
        slots = [*self.slots, ()]
        slots[slot] += (entry,)
        return replace(self, slots=tuple(filter(None, slots)))

    def _claim(self, rival: Rival) -> object:
        if isinstance(rival.entry, Totals):
            return rival.entry
        return self._slot_of(rival.id), rival.entry.contract, rival.entry.result

    def _with_rival(self, rival: Rival) -> "Scorecard":
        return replace(self, rivals=(*self.rivals, rival))

    def _without_claim(self, rival: Rival) -> "Scorecard":
        claim = self._claim(rival)
        return replace(self, rivals=tuple(one for one in self.rivals if self._claim(one) != claim))

    def _with_deals(
        self, rules: Rules, deals: tuple[DealLine, ...], side: int | None
    ) -> "Scorecard":
        if deals_to_end(rules, deals) not in (None, len(deals)):
            raise JuckerError("card_is_full")
        if self.typed:
            return replace(self, deals=deals)
        totals = sum_of(deals) if is_over(rules, deals) else None
        return replace(
            self, deals=deals, totals=totals, entered_by=side, confirmed=False, disputed=False
        )


def sum_of(deals: Sequence[DealLine]) -> Totals:
    loners = [line.contract.maker for line in deals if line.result.outcome in _LONE_MARCHES]
    points = tuple(sum(line.result.points[side] for line in deals) for side in range(2))
    return Totals(points, tuple(map(loners.count, range(4))))


def most_points(rules: Rules) -> int:
    """A bound on the sum of both sides' points in a round, by which a typo can be noticed."""
    in_a_deal = MOON_POINTS if rules.family == "bid" else max(rules.lone_points, LONE_POINTS)
    return rules.deals * in_a_deal if rules.deals else 2 * (rules.target - 1) + in_a_deal


def deals_to_end(rules: Rules, deals: Sequence[DealLine]) -> int | None:
    """After how many of the deals the game is over, or None if it goes on."""
    standing = standings.opening(rules)
    for count, line in enumerate(deals, 1):
        standing = standings.after_deal(rules, standing, line.result, dealer=0)
        if standing.over:
            return count
    return None


def is_over(rules: Rules, deals: Sequence[DealLine]) -> bool:
    return deals_to_end(rules, deals) is not None
