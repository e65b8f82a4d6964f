"""Runs someone's own Python class as a bot, in this process."""

import random
import sys

from jucker.bots import decision_randomness
from jucker.bots.outside.class_loader import load_class
from jucker.bots.outside.tracebacks import short_traceback
from jucker.errors import JuckerError
from jucker.game import referee
from jucker.game.actions import Action
from jucker.game.dealing import randomness
from jucker.game.notation import parse_action
from jucker.game.view import View
from jucker.text import printable


class ClassBot:
    """It reseeds `random` and changes the import path, so it needs a process to itself."""

    def __init__(self, spec: str, seed: int | None) -> None:
        self._seed = seed
        self._reseed(randomness(seed, "loading"))
        kind = load_class(spec)
        self._reseed(randomness(seed, "making"))
        with short_traceback():
            self._player = kind()

    def choose(self, view: View) -> Action:
        return check_legal(self.answer(view), view)

    def answer(self, view: View) -> Action:
        """The class's choice, checked to be an action but not to be legal."""
        examples = ", ".join(f'"{action}"' for action in view.legal[:3])
        self._reseed(decision_randomness(self._seed, view))
        with short_traceback():
            answer = self._player.choose(view)
            if isinstance(answer, str):
                try:
                    return parse_action(answer)
                except JuckerError:
                    pass
            shown = printable(repr(answer), 80)
        raise JuckerError("class_bad_answer", answer=shown, examples=examples)

    def _reseed(self, source: random.Random) -> None:
        if self._seed is not None:
            random.seed(source.getrandbits(128))
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(source.getrandbits(32))


def check_legal(action: Action, view: View) -> Action:
    if action not in view.legal:
        rule = referee.refusal(view.board, view.hand, action).message
        raise JuckerError("bot_illegal", action=action, rule=rule)
    return action
