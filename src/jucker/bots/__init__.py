"""Internal. Players: a seat's view in, an action out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from random import Random

from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.dealing import randomness
from jucker.game.view import View
from jucker.text import printable

BOT_NAMES = ("random", "novice", "club")


@cache
def _strategy(name: str) -> Callable[[View, Random], Action]:
    """A bot's module loads when it first plays, which keeps the commands quick to start."""
    if name == "random":
        return lambda view, rng: rng.choice(view.legal)
    choose: Callable[[View, Random], Action] = import_module(f"{__name__}.{name}").choose
    return choose


@dataclass(frozen=True)
class Bot:
    """A built-in player. It keeps no state, so one can play any number of seats and games."""

    name: str
    seed: int | None = None

    def choose(self, view: View) -> Action:
        """A legal action. With a seed, the same view always gets the same answer."""
        if not isinstance(view, View):
            raise TypeError("A bot chooses from a view: give it game.view().")
        if not view.legal:
            raise JuckerError("not_your_turn")
        position = f"{view.seat} {view.score} {view.upcard} {view.hand} {view.history}"
        return _strategy(self.name)(view, randomness(self.seed, position))


def new_bot(name: str = "club", *, seed: int | None = None) -> Bot:
    """A built-in player by name: `random`, `novice` or `club`."""
    known = name.strip().lower()
    if known not in BOT_NAMES:
        raise JuckerError("unknown_bot", name=printable(name), allowed=", ".join(BOT_NAMES))
    return Bot(known, seed)
