"""Why one call is better than another, or than a pass."""

from collections.abc import Iterator

from jucker.bots.fixed_deals import lead
from jucker.bots.hands import low_to_high, side_aces, trumps_in, with_upcard
from jucker.coach.reasons import statistical
from jucker.coach.reasons.comparison import Comparison
from jucker.game.actions import DROP, MOON, PASS, STAY
from jucker.game.board import Phase
from jucker.game.cards import SUITS, Suit, bower, power
from jucker.game.scoring import EUCHRE_POINTS
from jucker.game.view import View
from jucker.text import Message, message

# Rates, and gaps between them, in percent.
_CLEAR_GAP = 3
_AT_TIMES, _OFTEN, _MOSTLY = 10, 30, 50
_HOPELESS = 75

_TRUMPS_IN_A_GOOD_SUIT = 3


def reasons(two: Comparison) -> Iterator[Message]:
    better, worse = two.better.action, two.worse.action
    if better == STAY and -two.gain("game_lost") >= _AT_TIMES:
        yield two.says("stay_or_lose", **two.rates("game_lost"))
    elif better == STAY:
        hand = _holding(two.view, str(two.view.trump))
        yield two.says("stay", hand=hand, better=two.rates("ahead")["better"])
    elif better == DROP:
        hand = _holding(two.view, str(two.view.trump))
        yield two.says("drop", hand=hand, worse=two.rates("penalty")["worse"])
    elif "bid" in (better.verb, worse.verb):
        yield from _bid(two)
    elif better.suit and better.suit == worse.suit:
        yield from _alone(two) if better.alone else _together(two)
    elif better.suit in SUITS and worse == PASS:
        yield from _call(two, better.suit)
    elif better == PASS and worse.suit in SUITS:
        yield from _pass(two, worse.suit)
    elif better.suit in SUITS and worse.suit in SUITS:
        yield from _other_suit(two, better.suit, worse.suit)
    elif better.suit and worse.suit and (outcome := statistical.telling_outcome(two)):
        suit = better.suit if better.suit in SUITS else worse.suit
        yield two.says("suit_or_no_trump", here=_assets(two.view, suit), **outcome)


def _bid(two: Comparison) -> Iterator[Message]:
    if two.better.action == MOON:
        yield two.says("moon_pays", better=two.rates("march")["better"])
    elif two.gain("call") >= _AT_TIMES and two.gain("made") >= _CLEAR_GAP:
        code = "wins_the_bidding" if two.worse.action == PASS else "harder_to_outbid"
        yield two.says(code, set=two.rates("euchred")["better"], **two.rates("call"))
    elif -two.gain("euchred") >= _CLEAR_GAP:
        suit = max(
            SUITS,
            key=lambda one: sum(10 + power(card, one) for card in trumps_in(two.view.hand, one)),
        )
        hand = _holding(two.view, suit)
        yield two.says("bid_too_high", hand=hand, suit=suit, worse=two.rates("euchred")["worse"])


def _call(two: Comparison, suit: Suit) -> Iterator[Message]:
    euchred = two.rates("euchred")["better"]
    if euchred > _MOSTLY and _is_mainly_a_block(two):
        yield two.says("lesser_evil", **two.rates("game_lost"))
    if two.gain("game_won") >= _AT_TIMES:
        yield two.says("call_wins_the_game", hand=_holding(two.view, suit), **two.rates("game_won"))
    if two.view.rules.family == "buck":  # Several players can come out ahead in one deal.
        if (made := two.rates("made")["better"]) >= _MOSTLY:
            yield two.says("makes_three", hand=_holding(two.view, suit), better=made)
    elif two.gain("ahead") >= _CLEAR_GAP and two.rates("ahead")["better"] >= _MOSTLY:
        yield two.says("worth_a_call", hand=_holding(two.view, suit), **two.rates("ahead"))
    elif two.gain("ahead") >= _CLEAR_GAP and euchred >= _MOSTLY:
        hand = _holding(two.view, suit)
        yield two.says("pass_is_worse", hand=hand, risk=euchred, **two.rates("ahead"))


def _is_mainly_a_block(two: Comparison) -> bool:
    """Tells whether the games that a call keeps alive make up half of its gain, or more."""
    lost, lost_by_passing = two.better.shares["game_lost"], two.worse.shares["game_lost"]
    if -two.gain("game_lost") < _CLEAR_GAP:
        return False
    saved = (lost_by_passing - lost) * two.better.win / (1 - lost)
    return 2 * saved >= two.better.win - two.worse.win


def _any_euchre_ends_it(view: View) -> bool:
    """Tells whether an opponent goes out on a plain euchre, and not only by defending alone."""
    rules, side = view.rules, view.rules.side_of(view.seat)
    theirs = max(points for other, points in enumerate(view.score) if other != side)
    is_race = rules.family == "classic" and view.deals_left is None
    return is_race and theirs + EUCHRE_POINTS >= rules.target


def _pass(two: Comparison, suit: Suit) -> Iterator[Message]:
    view, euchred = two.view, two.rates("euchred")["worse"]
    first_round = view.phase is Phase.ORDER
    if (
        euchred >= _AT_TIMES
        and _any_euchre_ends_it(view)
        and two.rates("game_lost")["worse"] >= euchred
        and two.gain("game_lost") < 0
    ):
        yield two.says("euchre_loses_the_game", hand=_holding(view, suit), worse=euchred)
    if first_round and view.upcard and euchred >= _OFTEN:
        theirs = view.rules.side_of(view.dealer) != view.rules.side_of(view.seat)
        if theirs and (kind := bower(view.upcard, suit)):
            yield two.says(
                "gives_dealer_a_bower", hand=_holding(view, suit), bower=kind, worse=euchred
            )
    if first_round and two.rates("made")["better"] >= _OFTEN:
        longest = max(SUITS, key=lambda other: len(trumps_in(view.hand, other)))
        count, here = len(trumps_in(view.hand, longest)), len(trumps_in(with_upcard(view), suit))
        is_strong = any(card[0] in "JA" for card in trumps_in(view.hand, longest))
        if is_strong and count >= max(_TRUMPS_IN_A_GOOD_SUIT, here + 1):
            yield two.says(
                "better_suit", hand=_holding(view, suit), suit=longest, count=count, worse=euchred
            )
    if first_round and view.dealer in two.partner and two.rates("made")["better"] >= _OFTEN:
        later = two.rates("made")["better"]
        yield two.says("partner_deals", hand=_holding(view, suit), worse=euchred, better=later)
    if (caught := two.rates("they_euchred")["better"]) >= _OFTEN and euchred <= _HOPELESS:
        yield two.says("good_defence", hand=_holding(view, suit), worse=euchred, better=caught)
    if euchred >= 2 * _AT_TIMES:
        yield two.says("too_weak", hand=_holding(view, suit), worse=euchred)


def _other_suit(two: Comparison, suit: Suit, other: Suit) -> Iterator[Message]:
    count, fewer = (len(trumps_in(two.view.hand, trump)) for trump in (suit, other))
    if count > max(fewer, 1):
        yield two.says("more_trumps", suit=suit, count=count, other_suit=other, fewer=fewer)
    if outcome := statistical.telling_outcome(two):
        here, there = (_assets(two.view, trump) for trump in (suit, other))
        yield two.says("stronger_suit", here=here, there=there, **outcome)


def _alone(two: Comparison) -> Iterator[Message]:
    view, rates = two.view, two.rates("march")
    if view.deals_left == 1 and view.rules.march_points < -lead(view) <= view.rules.lone_points:
        yield two.says("only_a_loner", count=-lead(view))
    if rates["better"] > 0:
        yield two.says("alone_pays", points=view.rules.lone_points, **rates)


def _together(two: Comparison) -> Iterator[Message]:
    rules = two.view.rules
    if (
        rules.lone_euchre_points > EUCHRE_POINTS
        and (euchred := two.rates("euchred")["worse"]) >= _AT_TIMES
    ):
        yield two.says("lone_euchre_costs", worse=euchred, points=rules.lone_euchre_points)
    if (march := two.rates("march")["worse"]) >= _MOSTLY:
        return
    if -two.gain("euchred") >= _CLEAR_GAP:
        code = "alone_is_risky" if march > 1 else "alone_is_hopeless"
        yield two.says(code, march=march, **two.rates("euchred"))
    if two.gain("march") >= _CLEAR_GAP:
        yield two.says("partner_helps", **two.rates("march"))


def _holding(view: View, suit: Suit) -> Message:
    """Describes a hand, as in "3 trumps headed by the right bower, and 1 side ace"."""
    cards = low_to_high(with_upcard(view), suit)[-view.rules.hand_size :]
    trumps, aces = trumps_in(cards, suit), side_aces(cards, suit)
    held = message("holding.no_trump")
    if trumps:
        kind = bower(trumps[-1], suit)
        top = message(f"bower.{kind}") if kind else message("holding.card", card=trumps[-1])
        held = message("holding.trumps", count=len(trumps), top=top)
    side = message("holding.aces", count=aces) if aces else message("holding.no_ace")
    code = "holding.with_upcard" if view.upcard in cards else "holding.hand"
    return message(code, trumps=held, aces=side)


def _assets(view: View, suit: Suit) -> Message:
    """Describes a hand, as in "clubs give you no trumps and a side ace"."""
    return message("holding.in_suit", suit=suit, **_holding(view, suit).args)
