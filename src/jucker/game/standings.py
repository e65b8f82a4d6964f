"""The running score of a game: where it starts, and when a side has won."""

from collections.abc import Sequence
from numbers import Integral

from jucker.errors import JuckerError
from jucker.game.rules import Rules
from jucker.game.scoring import Result

Score = tuple[int, ...]


def opening_score(rules: Rules, given: Sequence[int] | None = None) -> Score:
    """The score before the first deal: the usual one, or `given` once it has been checked."""
    if given is None:
        return (rules.target if rules.family == "buck" else 0,) * rules.sides
    listed: list[object] = list(given)
    whole = [one for one in listed if isinstance(one, Integral) and not isinstance(one, bool)]
    if not len(whole) == len(listed) == rules.sides:
        raise JuckerError("bad_score", sides=rules.sides)
    score = tuple(map(int, whole))
    if rules.family == "classic" and min(score) < 0:
        raise JuckerError("negative_score")
    if _has_ended(rules, score):
        raise JuckerError("score_has_ended_game", target=rules.target)
    return score


def _has_ended(rules: Rules, score: Score) -> bool:
    if rules.family == "bid":
        # A side can pass the target without winning, by its tricks in a deal that it lost.
        return min(score) <= -rules.target or min(score) >= rules.target
    return _winner(rules, score, (), dealer=0) is not None


def after_deal(rules: Rules, score: Score, result: Result, dealer: int) -> tuple[Score, int | None]:
    """The new score, and the side that has won the game, if any."""
    score = tuple(old + new for old, new in zip(score, result.points, strict=True))
    return score, _winner(rules, score, result.won_by, dealer)


def _winner(rules: Rules, score: Score, won_deal: tuple[int, ...], dealer: int) -> int | None:
    if rules.family == "buck":
        lowest = min(score)
        return score.index(lowest) if lowest <= 0 and score.count(lowest) == 1 else None
    if rules.family == "bid":
        (side,) = won_deal
        return side if score[side] >= rules.target or score[1 - side] <= -rules.target else None
    # Of equal scores `max` keeps the first, which is the one nearer the dealer's left.
    sides = map(rules.side_of, rules.seats_from(rules.left_of(dealer)))
    leader = max(sides, key=score.__getitem__)
    return leader if score[leader] >= rules.target else None
