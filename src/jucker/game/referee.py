"""The state machine of a deal: the legal actions in each phase, and the board after one.

No phase needs any hand but that of the seat on turn. So the same code checks a whole deal, and a
bot request that holds only one seat's cards.
"""

from collections.abc import Callable
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.game import before_play, bid_euchre, calling, tricks
from jucker.game.actions import UNSEEN, Action
from jucker.game.board import Board, Hand, Phase
from jucker.game.cards import Card
from jucker.game.rules import Rules


class _PhaseRules(NamedTuple):
    """One phase's rules: its legal actions, the error for any other, and the next board."""

    legal: Callable[[Board, Hand], tuple[Action, ...]]
    refuse: Callable[[Board, Hand, Action], JuckerError]
    advance: Callable[[Board, int, Action], Board]


_CALLING = _PhaseRules(calling.legal, calling.refuse, calling.advance)
_RULES_BY_PHASE = {
    Phase.ORDER: _CALLING,
    Phase.NAME: _CALLING,
    Phase.BID: _PhaseRules(bid_euchre.legal_bids, bid_euchre.refuse_bid, bid_euchre.after_bid),
    Phase.DECLARE: _PhaseRules(
        bid_euchre.legal_declarations, bid_euchre.refuse_declaration, bid_euchre.after_declaration
    ),
    Phase.DISCARD: _PhaseRules(
        before_play.legal_discards, before_play.refuse_discard, before_play.after_discard
    ),
    Phase.EXCHANGE: _PhaseRules(
        before_play.legal_exchanges, before_play.refuse_exchange, before_play.after_exchange
    ),
    Phase.GIVE: _PhaseRules(
        before_play.legal_gifts, before_play.refuse_gift, before_play.after_exchange
    ),
    Phase.DEFEND: _PhaseRules(
        before_play.legal_defences, before_play.refuse_defence, before_play.after_defence
    ),
    Phase.STAY: _PhaseRules(
        before_play.legal_stays, before_play.refuse_stay, before_play.after_stay
    ),
    Phase.PLAY: _PhaseRules(tricks.legal_plays, tricks.refuse_play, tricks.after_play),
}


def opening(rules: Rules, dealer: int, upcard: Card | None) -> Board:
    """The board just after the cards are dealt. With no upcard, the deal starts with bidding."""
    return calling.start(rules, dealer, upcard) if upcard else bid_euchre.start(rules, dealer)


def legal(board: Board, hand: Hand) -> tuple[Action, ...]:
    """What the seat on turn may do, holding `hand`."""
    return () if board.turn is None else _RULES_BY_PHASE[board.phase].legal(board, hand)


def refusal(board: Board, hand: Hand, action: Action) -> JuckerError:
    """The error that says which rule an illegal action breaks."""
    if board.turn is None:
        return JuckerError("deal_is_over")
    for card in action.cards:
        if card == UNSEEN:
            return JuckerError("not_a_card", text=UNSEEN)
        if card not in board.rules.pack:
            return JuckerError("not_in_pack", card=card, size=len(board.rules.pack))
    return _RULES_BY_PHASE[board.phase].refuse(board, hand, action)


def advance(board: Board, seat: int, action: Action) -> Board:
    """The board after a legal action by the seat on turn."""
    return _RULES_BY_PHASE[board.phase].advance(board, seat, action)
