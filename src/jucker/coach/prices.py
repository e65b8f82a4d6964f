"""What each legal action is worth."""

from collections.abc import Mapping
from typing import NamedTuple

from jucker.bots import position_key
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.dealing import derived_seed
from jucker.game.view import View

SURE = 2.0
"""In standard errors. A smaller gap between two actions is within sampling error."""


class Effort(NamedTuple):
    least: int
    """The deals that every action is tried in."""
    most: int
    """The deals for the actions that may still be the best."""
    precision: float = 0.0
    """A standard error, in chance of the game, that is small enough to stop at."""


HINT = Effort(1000, 5000)
REVIEW = Effort(250, 3000, 0.002)


class Price(NamedTuple):
    action: Action
    twin: Action
    """The action that was tried for it: itself, or a card that is just as good."""
    win: float
    points: float
    """The gain in this deal on the average other side."""
    error: float
    """The standard error of the gap between `win` and the best action's."""
    close: bool
    """That gap is within sampling error, or too small to care about."""
    sides: tuple[float, ...]
    """Each side's chance of the game."""
    shares: Mapping[str, float]
    """How often each of `happenings` came about."""


def price(
    view: View, effort: Effort = HINT, *, played: Action | None = None, seed: int = 0
) -> list[Price]:
    """Best first. An action that was `played` is measured as well as the best is."""
    if not view.legal:
        raise JuckerError("not_your_turn")
    from jucker.coach.measuring import measure

    return measure(view, effort, played, derived_seed(seed, f"coach {position_key(view)}") >> 65)
