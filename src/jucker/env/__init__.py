"""Environments for learning: one for PettingZoo, and one that plays many deals at once.

The names in `__all__`, with the members that docs/learning.md lists, are public.
The modules in this package are internal.
"""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from jucker.env.actions import action_number, action_text
from jucker.env.observations import observe, unpack
from jucker.errors import JuckerError
from jucker.game.game import start_game
from jucker.game.rules import make_rules
from jucker.kernel.batch.observation_layout import OBSERVATION_SIZE, VERSION
from jucker.kernel.rules.state import ACTIONS as ACTION_COUNT
from jucker.kernel.rules.translation import CARDS

if TYPE_CHECKING:
    from jucker.env.batched import BatchEnv

__all__ = [
    "ACTION_COUNT",
    "CARDS",
    "OBSERVATION_SIZE",
    "VERSION",
    "action_number",
    "action_text",
    "batch_env",
    "env",
    "observe",
    "unpack",
]


def __dir__() -> list[str]:
    """Completion offers the public names, and not what this module imports."""
    return __all__


def env(
    preset: str = "standard",
    *,
    episode: str = "game",
    render_mode: str | None = None,
    max_deals: int = 1000,
    score: Sequence[int] | None = None,
    **options: object,
) -> Any:  # noqa: ANN401
    """A PettingZoo AEC environment. An episode is a `"game"` or one `"deal"`."""
    try:
        from pettingzoo.utils.wrappers import OrderEnforcingWrapper
    except ModuleNotFoundError as missing:
        raise JuckerError("no_pettingzoo", python=sys.executable) from missing
    from jucker.env.aec import EuchreEnv

    opening = start_game(make_rules({"preset": preset, **options}), score)
    return OrderEnforcingWrapper(EuchreEnv(opening, episode, render_mode, max_deals))


def batch_env(
    size: int, preset: str = "standard", *, score: Sequence[int] | None = None, **options: object
) -> "BatchEnv":
    """`size` deals that step together, on the compiled kernel. An episode is one deal."""
    from jucker.env.batched import BatchEnv

    return BatchEnv(start_game(make_rules({"preset": preset, **options}), score), size)
