"""The conventions that strong players name, each only where the inference behind it holds."""

from collections.abc import Iterator

from jucker.coach.reasons.comparison import Comparison, percent
from jucker.game.actions import PASS
from jucker.game.board import Phase
from jucker.game.cards import SAME_COLOUR, SUITS, Suit, beats, left_bower, offered_suit
from jucker.game.tricks import winning_play
from jucker.text import Message

CONVENTIONS = (
    "next",
    "reverse_next",
    "donating",
    "bagging",
    "second_hand_low",
    "guarding_the_left",
    "green_suits",
)
"""Each is the code of a reason, and the name of a lesson."""
_CLEAR_GAP, _AT_TIMES, _MOSTLY, _A_GOOD_HAND = 3, 25, 50, 60


def reasons(two: Comparison) -> Iterator[Message]:
    view = two.view
    if view.rules.family == "classic" and view.rules.partnerships:
        if view.phase is Phase.ORDER and view.dealer in two.known.rivals:
            yield from _against_the_dealer(two)
        elif view.phase is Phase.NAME and view.upcard:
            yield from _after_turning_down(two, offered_suit(view.upcard))
    if view.trump in SUITS and two.card and two.other and view.phase is not Phase.GIVE:
        yield from _with_cards(two, view.trump)


def _against_the_dealer(two: Comparison) -> Iterator[Message]:
    euchred, loner = two.rates("euchred"), two.rates("they_lone_march")["worse"]
    if two.better.action.suit and two.worse.action == PASS:
        if euchred["better"] > _MOSTLY and min(loner, -two.gain("game_lost")) >= _CLEAR_GAP:
            yield two.says("donating", loner=loner)
    elif two.better.action == PASS and two.worse.action.suit:
        made, caught = two.rates("made"), two.rates("they_euchred")["better"]
        if made["worse"] >= _A_GOOD_HAND and caught + made["better"] >= _MOSTLY:
            yield two.says("bagging", made=made["worse"], euchre=caught, later=made["better"])


def _after_turning_down(two: Comparison, turned: Suit) -> Iterator[Message]:
    view, suit, holdings = two.view, two.better.action.suit, two.holdings
    if suit not in SUITS or two.worse.action.suit == suit or PASS not in view.legal:
        return
    assert suit is not None
    is_next, theirs = suit == SAME_COLOUR[turned], view.dealer in two.known.rivals
    if is_next != theirs:
        return
    bowers, seats = (f"J{suit}", left_bower(suit)), two.known.rivals
    now, prior = (percent(odds(seats, bowers)) for odds in (holdings.chance, holdings.prior))
    if is_next and prior - now >= _CLEAR_GAP:
        yield two.says("next", turned=turned, suit=suit, now=now, luck=prior)
    now, prior = (percent(odds(two.partner, bowers)) for odds in (holdings.chance, holdings.prior))
    if not is_next and now - prior >= _CLEAR_GAP:
        yield two.says("reverse_next", turned=turned, suit=suit, now=now, luck=prior)


def _with_cards(two: Comparison, trump: Suit) -> Iterator[Message]:
    view, known, rates = two.view, two.known, two.rates("trick")
    left, small = left_bower(trump), two.other
    is_threatened = any(two.may_have(seat, f"J{trump}") for seat in known.rivals)
    is_guard = known.trumps == [small, left] and not two.is_trump(two.card)
    is_ours = bool(view.trick) and winning_play(view.trick, trump)[0] in known.allies
    is_ours &= rates["better"] >= _MOSTLY
    if is_guard and is_threatened and not is_ours and known.above(left) == [f"J{trump}"]:
        yield two.says("guarding_the_left")
    if len(view.trick) == 1 and two.partner and len(known.others) == 3:
        _, top = winning_play(view.trick, trump)
        ducks = beats(two.other, top, trump) and not beats(two.card, top, trump)
        if ducks and rates["better"] >= _AT_TIMES:
            yield two.says("second_hand_low", better=rates["better"])
    is_lead, next_ace = view.phase is Phase.PLAY and not view.trick, f"A{SAME_COLOUR[trump]}"
    green, other = (two.card, two.other) if is_lead else (two.other, two.card)
    if other == next_ace and green[0] == "A" and not two.is_trump(green) and not view.trick:
        risks = (
            percent(two.holdings.chance_to_trump(known.rivals, ace[1])) for ace in (green, other)
        )
        low, high = risks
        if high - low >= _CLEAR_GAP:
            yield two.says("green_suits", green=green[1], next=other[1], low=low, high=high)
