"""One sentence of what the better of two actions achieves, and the other does not.

A reason states only what the seat can prove from its view, or what the tried deals showed. It
gives its sentence if that is true of the two actions, and the first in order that does is used.
"""

from collections.abc import Iterator, Sequence

from jucker.coach.prices import Price
from jucker.coach.reasons import calling, discarding, following, leading, statistical
from jucker.coach.reasons.comparison import Contrast
from jucker.game.board import Phase
from jucker.game.view import View
from jucker.kernel.rules.scoring import is_settled
from jucker.kernel.rules.translation import seen_state
from jucker.text import Message, message


def explain(view: View, prices: Sequence[Price], one: Price) -> Message:
    """The best is set against the next best, and any other against the best."""
    best = prices[0]
    if len(prices) == 1:
        return message("why.forced")
    if is_settled(seen_state(view)):
        return message("why.settled")
    if one is best:
        one = next((other for other in prices if other.twin != best.twin), prices[1])
    contrast = Contrast(view, best, one)
    if one.twin == best.twin:
        return contrast.says("equals")
    if one.close:
        return contrast.says("close")
    return next(reasons_for(contrast))


def reasons_for(contrast: Contrast) -> Iterator[Message]:
    """All that are true, the most telling first. There is always one."""
    view = contrast.view
    if view.phase is Phase.PLAY:
        yield from (following if view.trick else leading).reasons(contrast)
    elif view.phase is Phase.GIVE:
        yield from discarding.gift_reasons(contrast)
    elif contrast.better.action.card and contrast.worse.action.card:
        yield from discarding.reasons(contrast)
    else:
        yield from calling.reasons(contrast)
    yield from statistical.reasons(contrast)
