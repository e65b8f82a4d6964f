"""Internal. Bots: a seat's view in, an action out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib import import_module
from random import Random

from jucker.bots.score_dominance import undominated
from jucker.bots.styles import CALLING_STYLES
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.cards import SUITS, Suit
from jucker.game.dealing import randomness
from jucker.game.game import new_game
from jucker.game.view import View
from jucker.text import printable

LEVELS = ("random", "novice", "club", "expert", "master", *CALLING_STYLES)
"""What a table offers: the levels from the weakest, and then `expert` in two styles."""
BOT_NAMES = (*LEVELS, "master:N", "pimc:N")
MAX_SAMPLES = 100_000
WARM_START_SECONDS = 3.0
"""`prepare` takes less from a warm cache, so only a longer wait is worth a notice."""
_SEARCHERS = ("master", "pimc")


def kind_of(name: str) -> str:
    """`master` for `master:500`."""
    return name.partition(":")[0].strip().lower()


def samples_of(name: str) -> int:
    """The N of a canonical name such as `master:N`, or 0."""
    return int(name.partition(":")[2] or 0)


def searches(name: str) -> bool:
    """Whether a bot needs the compiled kernel, and time to think."""
    return kind_of(name) in _SEARCHERS


def is_built_in(name: str) -> bool:
    return name in LEVELS or searches(name)


def position_key(view: View) -> str:
    """The position as text, for its seed. A change here changes every seeded choice and price."""
    return f"{view.seat} {view.score} {view.upcard} {view.hand} {view.history}"


def decision_randomness(seed: int | None, view: View) -> Random:
    """A stream for this position alone, so that no answer depends on those before it."""
    return randomness(seed, position_key(view))


def blind_pick(view: View) -> Suit:
    """The suit for a dealer who turned the joker. All are as good, and the hand has no say."""
    return SUITS[(view.dealer + sum(view.score)) % len(SUITS)]


@cache
def _strategy(name: str) -> Callable[[View, Random], Action]:
    """A bot's module loads when it first plays, which keeps the commands quick to start."""
    if name == "random":
        return lambda view, rng: rng.choice(view.legal)
    if name in CALLING_STYLES:
        return partial(import_module(f"{__name__}.expert").choose, style=name)
    samples = samples_of(name)
    choose: Callable[..., Action] = import_module(f"{__name__}.{kind_of(name)}").choose
    return partial(choose, samples=samples) if samples else choose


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
        if view.board.dealer_makes and not view.picked_suit:
            view = replace(view, picked_suit=blind_pick(view))
        if len(view.legal) == 1:
            return view.legal[0]
        action = _strategy(self.name)(view, decision_randomness(self.seed, view))
        return action if self.name == "random" else undominated(view, action)


def prepare(name: str) -> None:
    """Compiles all that a searching bot needs, or loads it from the cache."""
    choose = _strategy(f"{kind_of(name)}:1")
    game = new_game(seed=0).deal()
    # `master` may think a call too clear to search, but never a lead.
    while game.view().phase != "play":
        game = game.act(game.legal[-1])
    choose(game.view(), Random(0))


def new_bot(name: str = "club", *, seed: int | None = None) -> Bot:
    """A built-in player, such as `club`, `expert`, `loose`, `master`, `master:N` or `pimc:N`."""
    known = name.strip().lower()
    if known in LEVELS:
        return Bot(known, seed)
    kind, _, samples = (part.strip() for part in known.partition(":"))
    if kind not in _SEARCHERS:
        raise JuckerError("unknown_bot", name=printable(name), allowed=", ".join(BOT_NAMES))
    if not (samples.isdecimal() and len(samples) < 20 and 1 <= int(samples) <= MAX_SAMPLES):
        raise JuckerError("bad_samples", name=printable(name), kind=kind, most=MAX_SAMPLES)
    return Bot(f"{kind}:{int(samples)}", seed)
