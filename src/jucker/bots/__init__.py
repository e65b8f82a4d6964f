"""Internal. Players: a seat's view in, an action out."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from jucker.bots import club, novice
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.dealing import randomness
from jucker.game.view import View
from jucker.text import printable

_STRATEGIES: dict[str, Callable[[View, Random], Action]] = {
    "random": lambda view, rng: rng.choice(view.legal),
    "novice": novice.choose,
    "club": club.choose,
}
BOT_NAMES = tuple(_STRATEGIES)


@dataclass(frozen=True)
class Bot:
    """A built-in player. It keeps no state, so one can play any number of seats and games."""

    name: str
    seed: int | None = None

    def choose(self, view: View) -> Action:
        """A legal action. With a seed, the same view always gets the same answer."""
        if not view.legal:
            raise JuckerError("not_your_turn")
        position = f"{view.seat} {view.score} {view.upcard} {view.hand} {view.history}"
        return _STRATEGIES[self.name](view, randomness(self.seed, position))


def new_bot(name: str = "club", *, seed: int | None = None) -> Bot:
    """A built-in player by name: `random`, `novice` or `club`."""
    known = name.strip().lower()
    if known not in _STRATEGIES:
        raise JuckerError("unknown_bot", name=printable(name), allowed=", ".join(BOT_NAMES))
    return Bot(known, seed)
