"""Reads and writes `cardExchanges`: going under, and a loner's card from the partner.

EGN lists the cards that a seat gets, and has no place for those that it puts down. Where the hand
and the play do not show them, Jucker writes them as sent to the loner's partner, who sits out, or
by the seat that goes under to itself. Another program that simply moves the cards still gets a
playable deal.
"""

from collections.abc import Callable
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.formats.egn.parsed_deal import ParsedDeal, WrittenCards
from jucker.formats.fields import JsonObject
from jucker.game.calling import UNDER_SIZE
from jucker.game.cards import Card
from jucker.game.deal import Deal
from jucker.game.rules import Rules

_MAX_EXCHANGES = 4


class ExchangesByKind(NamedTuple):
    """A deal's exchanges. Each kind is keyed by the loner, or by the seat that goes under."""

    taken: dict[int, WrittenCards]
    """The cards taken from the kitty when going under."""
    put_under: dict[int, WrittenCards]
    gifts: dict[int, WrittenCards]
    """The card that a loner gets from the partner."""
    discards: dict[int, WrittenCards]


def read_exchanges(parsed: ParsedDeal, rules: Rules) -> ExchangesByKind:
    exchanges = ExchangesByKind({}, {}, {}, {})
    loners = _loners(parsed, rules) if rules.partners_best else ()
    for number, (sender, receiver, cards) in enumerate(parsed.exchanges, 1):
        partner = rules.partner_of(receiver)
        kind, seat = None, receiver
        if len(cards) <= 1 and receiver in loners and sender in (None, partner):
            kind = exchanges.gifts
        elif len(cards) <= 1 and sender is not None and sender in loners and sender == partner:
            kind, seat = exchanges.discards, sender
        elif len(cards) in (0, UNDER_SIZE) and rules.going_under and sender in (None, receiver):
            kind = exchanges.taken if sender is None else exchanges.put_under
        if kind is None or seat in kind:
            raise JuckerError("egn_exchange", number=number)
        kind[seat] = cards
    return exchanges


def _loners(parsed: ParsedDeal, rules: Rules) -> tuple[int | None, ...]:
    if not parsed.calls or not parsed.calls[-1].alone:
        return ()
    maker = (parsed.dealer + len(parsed.calls)) % rules.seats
    return (maker, parsed.lone_defender) if rules.allows_lone_defence(True) else (maker,)


def write_exchanges(deal: Deal, spell: Callable[[Card], str]) -> list[JsonObject]:
    board, entries = deal.board, []
    for index, (seat, action) in enumerate(deal.history):
        cards, partner = [spell(card) for card in action.cards], board.rules.partner_of(seat)
        if action.verb == "give":
            entries.append({"sender": seat, "receiver": partner, "cards": cards})
        elif action.verb == "under":
            taken = deal.layout.kitty[1 : 1 + UNDER_SIZE]
            entries.append({"receiver": seat, "cards": [spell(card) for card in taken]})
            if _needs_writing(deal, index):
                entries.append({"sender": seat, "receiver": seat, "cards": cards})
        elif action.verb == "discard" and _needs_writing(deal, index):
            entries.append({"sender": seat, "receiver": partner, "cards": cards})
    if len(entries) > _MAX_EXCHANGES:
        raise JuckerError("egn_lacks_exchanges", most=_MAX_EXCHANGES)
    return entries


def _needs_writing(deal: Deal, index: int) -> bool:
    """Whether cards that were put down could not be told from the rest of the file."""
    board, guessed = deal.board, set(deal.layout.guessed)
    seat, action = deal.history[index]
    if board.picked_up and deal.history[index - 1][1].suit and action.verb == "discard":
        return False  # The dealer's discard has its own key.
    if guessed.issuperset(action.cards):
        return index == len(deal.history) - 1
    gets_gift = any(
        a.verb == "give" and by == board.rules.partner_of(seat) for by, a in deal.history
    )
    plays_five = sum(by == seat for by, _ in board.plays) == board.rules.hand_size
    swaps_twice = action.verb == "under" and gets_gift
    return not plays_five or swaps_twice or not guessed.isdisjoint(deal.layout.hands[seat])
