"""Why two actions are about as good. Each cause is a clause that follows "since"."""

from collections.abc import Iterator
from itertools import chain, islice

from jucker.coach.reasons import statistical
from jucker.coach.reasons.comparison import LIKELY_LOSER, NOTABLE_GAP, Comparison, percent
from jucker.coach.reasons.score import CLEAR_POINTS, any_call_loses
from jucker.game.board import Phase
from jucker.text import Message, message

_SOME_POINTS = 0.02
_ALL_BUT_DECIDED = 0.03
_SAME_CHANCE = 0.003
_ALL_BUT_SURE = 95
_FEW_BETWEEN = 2
_SAME_RATE = 3
_IN_DOUBT = ("ahead", "penalty", "march", "they_march")
_NARROW = 0.01
_RARE = 5
_FITS_AFTER = {
    "sure_whenever": {"sure_trick", "trumps_in", "beats_it", "wins_trick", "overtakes_ally"},
    "few_between": {"keeps_higher", "neither_wins", "high_enough", "lower_trump"},
    "both_lose": {"keeps_higher", "neither_wins", "keeps_likelier", "leads_weaker"},
}
"""The reasons that a cause about the cards adds to. It would repeat or contradict any other."""


def why_close(two: Comparison, in_brief: bool = False) -> Message:
    """Says what each has going for it, if they differ, and otherwise why they do not."""
    if two.better.action.suit and two.better.action.suit == two.worse.action.suit:
        lone, joint = sorted((two.better, two.worse), key=lambda one: not one.action.alone)
        march, risk, usual = (
            percent(share)
            for share in (lone.shares["march"], lone.shares["euchred"], joint.shares["euchred"])
        )
        if march and risk > usual:
            return two.says("alone_as_good", march=march, risk=risk, usual=usual)
    if not (in_brief and two.card) and (trade := statistical.trade_off(two)):
        return trade
    code = "as_good" if in_brief else "close_as_neither_wins" if two.neither_wins else "close"
    return two.says(code, cause=next(causes(two)))


def slight_edge(two: Comparison, reason: Message) -> Message:
    """Adds to a reason that it matters little, and why, if there is something new to say."""
    code, fitting = reason.code.removeprefix("why."), list(_of_the_score(two))
    if two.card and two.other:
        for cause in _of_cards(two):
            kind = cause.code.removeprefix("cause.").replace("_always", "")
            fitting += [cause] if code in _FITS_AFTER.get(kind, ()) else []
        if "what" not in reason.args and code != "keeps_stopper":
            fitting += [message("cause.same_outcome", **same) for same in _same_outcome(two, _RARE)]
    if fitting:
        return two.says("slight_edge", reason=reason, cause=fitting[0])
    return two.says("slight_edge_plain", reason=reason)


def narrow_gap(two: Comparison) -> Iterator[Message]:
    """Yields why a card that is measurably better is not much better."""
    if two.card and two.other and 0 < two.better.win - two.worse.win <= _NARROW:
        for cause in islice(chain(_of_the_score(two), _of_cards(two)), 1):
            yield two.says("narrow_gap", cause=cause)


def causes(two: Comparison) -> Iterator[Message]:
    """Yields every true cause, the most telling first. There is always at least one."""
    yield from _of_the_score(two)
    if two.card and two.other:
        yield from _of_cards(two)
    yield from (message("cause.same_outcome", **same) for same in _same_outcome(two))
    yield message("cause.too_small")


def _same_outcome(two: Comparison, least: int = 1) -> Iterator[dict[str, object]]:
    """Of the outcomes that are as frequent after either action, yields the most uncertain."""
    same = [flag for flag in _IN_DOUBT if abs(two.gain(flag)) <= _SAME_RATE]
    if same := [flag for flag in same if two.rates(flag)["better"] >= least]:
        flag = min(same, key=lambda flag: abs(two.better.shares[flag] - 0.5))
        yield {"what": statistical.happening(two.view, flag), **two.rates(flag)}


def _of_the_score(two: Comparison) -> Iterator[Message]:
    gap, wins = abs(two.better.points - two.worse.points), (two.better.win, two.worse.win)
    if gap >= CLEAR_POINTS and two.view.trump is None and any_call_loses(two.view):
        yield message("cause.any_call_loses")
    if gap >= _SOME_POINTS and min(wins) >= 1 - _ALL_BUT_DECIDED:
        yield message("cause.game_all_but_won")
    if gap >= _SOME_POINTS and max(wins) <= _ALL_BUT_DECIDED:
        yield message("cause.game_all_but_lost")
    if gap >= CLEAR_POINTS and abs(wins[0] - wins[1]) <= _SAME_CHANCE:
        yield message("cause.points_count_little")


def _of_cards(two: Comparison) -> Iterator[Message]:
    view, known, cards = two.view, two.known, (two.card, two.other)
    contenders = [card for card in cards if two.contends(card)]
    rates, same_trick = two.rates("trick"), abs(two.gain("trick")) < NOTABLE_GAP
    if len(contenders) == 2 and all(map(two.is_safe, cards)):
        yield message("cause.both_win")
    if not any(map(two.is_trump, cards)) and (not contenders or (same_trick and not view.trick)):
        yield from _of_side_cards(two)
    if known.suit(two.card) == known.suit(two.other) and len(contenders) != 1 and same_trick:
        between = abs(len(known.above(two.card)) - len(known.above(two.other)))
        if 0 < between <= _FEW_BETWEEN:
            yield message("cause.few_between", count=between)
    for card in contenders:
        if two.is_trump(card) and known.is_boss(card):
            yield message("cause.sure_whenever", trump=card)
    if not contenders:
        return
    if min(rates.values()) >= _ALL_BUT_SURE:
        yield message("cause.trick_won_anyway", whose=two.whose)
    elif max(rates.values()) <= 100 - _ALL_BUT_SURE:
        yield message("cause.trick_lost_anyway")
    elif same_trick:
        yield message("cause.same_trick", whose=two.whose, **rates)
    elif len(contenders) == len(view.hand) and not view.trick:
        yield message("cause.only_the_order")
    elif (spent := two.card if two.gain("trick") > 0 else two.other) in contenders:
        yield from (
            message("cause.now_or_later", spent=spent, **same) for same in _same_outcome(two)
        )


def _of_side_cards(two: Comparison) -> Iterator[Message]:
    known, cards = two.known, (two.card, two.other)
    least = min(percent(two.holdings.chance_to_beat(known.rivals, card)) for card in cards)
    if all(map(known.is_boss, cards)):
        yield message("cause.both_top")
    elif least >= LIKELY_LOSER and two.view.phase is not Phase.GIVE:
        yield message("cause.both_lose" if least < 100 else "cause.both_always_lose", least=least)
