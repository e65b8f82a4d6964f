"""The `novice` bot: a beginner who counts trumps, plays high and remembers nothing."""

from collections.abc import Callable
from random import Random

from jucker.bots.hands import allies, legal_cards, side_aces, trumps_in, with_upcard
from jucker.game import actions
from jucker.game.actions import DEFEND_ALONE, DROP, MOON, PASS, REDEAL, STAY, Action
from jucker.game.board import Hand, Phase
from jucker.game.cards import NO_TRUMP, SUITS, Suit, beats, bower, power
from jucker.game.tricks import winning_play
from jucker.game.view import View

TRUMPS_TO_CALL = 3
TRUMPS_TO_CALL_WITH_TWO_PLAYERS = 2
ACES_FOR_NO_TRUMP = 3
BOWERS_TO_GO_ALONE = 2
WINNERS_TO_STAY = 3
WINNERS_TO_CALL_IN_BUCK = 4


def choose(view: View, _rng: Random) -> Action:
    return _DECISIONS[view.phase](view)


def _winners(hand: Hand, trump: Suit | None) -> int:
    """The tricks that a novice expects: one for every trump and every side ace."""
    return len(trumps_in(hand, trump)) + side_aces(hand, trump)


def _bowers(hand: Hand, trump: Suit | None) -> int:
    return sum(bower(card, trump) is not None for card in hand)


def _trump_strength(hand: Hand, trump: Suit | None) -> tuple[int, int]:
    """Ranks a trump suit by its length, then by its cards. At no-trump, enough aces count."""
    if trump == NO_TRUMP:
        aces = _winners(hand, trump)
        return (aces if aces >= ACES_FOR_NO_TRUMP else 0), 0
    trumps = trumps_in(hand, trump)
    return len(trumps), sum(power(card, trump) for card in trumps)


def _looks_unbeatable(view: View, trump: Suit | None) -> bool:
    hand = with_upcard(view)
    all_winners = _winners(hand, trump) >= view.rules.hand_size
    return all_winners and _bowers(hand, trump) >= BOWERS_TO_GO_ALONE


def _call(view: View) -> Action:
    hand = with_upcard(view)
    calls = [action for action in view.legal if action.suit]
    if not calls:
        return _pass_or_claim(view)
    # On a tie `max` keeps the first, and the call with a partner comes before the lone one.
    call = max(calls, key=lambda action: _trump_strength(hand, action.suit))
    assert call.suit is not None
    lone_call = actions.call(call.suit, alone=True)
    if lone_call in calls and _looks_unbeatable(view, call.suit):
        return lone_call
    if PASS not in view.legal or (_is_worth_calling(view, call.suit) and not call.alone):
        return call
    return _pass_or_claim(view)


def _is_worth_calling(view: View, trump: Suit) -> bool:
    hand = with_upcard(view)
    if view.rules.family == "buck" and not (
        _bowers(hand, trump) and _winners(hand, trump) >= WINNERS_TO_CALL_IN_BUCK
    ):
        return False
    enough = TRUMPS_TO_CALL_WITH_TWO_PLAYERS if view.rules.seats == 2 else TRUMPS_TO_CALL
    return _trump_strength(hand, trump)[0] >= enough


def _pass_or_claim(view: View) -> Action:
    if REDEAL in view.legal:
        return REDEAL
    return next((action for action in view.legal if action.verb == "under"), PASS)


def _bid(view: View) -> Action:
    suit = max(SUITS, key=lambda suit: _trump_strength(view.hand, suit))
    if _looks_unbeatable(view, suit):
        return MOON
    # Bid one trick fewer than expected, to be safe.
    bid = actions.bid(_winners(view.hand, suit) - 1)
    return bid if bid in view.legal else view.legal[0]


def _discard(view: View) -> Action:
    return actions.discard(legal_cards(view)[0])


def _exchange(view: View) -> Action:
    return PASS if _winners(view.hand, view.trump) == len(view.hand) else _discard(view)


def _give(view: View) -> Action:
    return actions.give(legal_cards(view)[-1])


def _defend(view: View) -> Action:
    return DEFEND_ALONE if _looks_unbeatable(view, view.trump) else PASS


def _stay(view: View) -> Action:
    # A bower counts twice.
    winners = _winners(view.hand, view.trump) + _bowers(view.hand, view.trump)
    return STAY if winners >= WINNERS_TO_STAY else DROP


def _play(view: View) -> Action:
    cards, trump = legal_cards(view), view.trump
    if not view.trick:
        trumps = trumps_in(cards, trump)
        side_cards = [card for card in cards if card not in trumps]
        return actions.play(cards[-1] if view.seat == view.maker else (side_cards or cards)[-1])
    winner, best = winning_play(view.trick, trump)
    can_win = winner not in allies(view) and beats(cards[-1], best, trump)
    return actions.play(cards[-1] if can_win else cards[0])


_DECISIONS: dict[Phase, Callable[[View], Action]] = {
    Phase.ORDER: _call,
    Phase.NAME: _call,
    Phase.BID: _bid,
    Phase.DECLARE: _call,
    Phase.DISCARD: _discard,
    Phase.EXCHANGE: _exchange,
    Phase.GIVE: _give,
    Phase.DEFEND: _defend,
    Phase.STAY: _stay,
    Phase.PLAY: _play,
}
