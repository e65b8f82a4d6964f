"""A duplicate set: the same deals played once for each side that bot A can take."""

import threading
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import NamedTuple

from jucker.arena.outside import PREFIX, OutsideBot
from jucker.bots import new_bot
from jucker.errors import located
from jucker.game.actions import Action
from jucker.game.dealing import derived_seed
from jucker.game.match import Game, start_game
from jucker.game.rules import Rules
from jucker.game.view import View
from jucker.text import printable

_outside_bots: dict[tuple[str, str, int], OutsideBot] = {}
_starting_or_stopping = threading.Lock()
_stopped = threading.Event()


@dataclass(frozen=True)
class Match:
    a: str
    b: str
    rules: Rules
    seed: int | None
    move_time: float
    max_deals: int


class SetResult(NamedTuple):
    games: int
    wins: int
    """A's."""
    unfinished: int
    deals: int
    margin: float
    """A's points less the mean of the B sides'."""


def play_set(match: Match, number: int) -> SetResult:
    sides = match.rules.sides
    opening = start_game(match.rules, seed=derived_seed(match.seed, f"set {number}"))
    games = [_play_game(match, opening, side, number * sides + side + 1) for side in range(sides)]
    return SetResult(
        games=sides,
        wins=sum(game.winner == side for side, game in enumerate(games)),
        unfinished=sum(game.winner is None for game in games),
        deals=sum(len(game.deals) for game in games),
        margin=sum(
            game.score[side] - (sum(game.score) - game.score[side]) / (sides - 1)
            for side, game in enumerate(games)
        ),
    )


def _play_game(match: Match, game: Game, side_of_a: int, number: int) -> Game:
    seeds = {label: derived_seed(match.seed, f"bot {label} {number}") for label in "AB"}
    while game.winner is None and len(game.deals) < match.max_deals:
        _check_not_stopped()
        game = game.deal()
        while game.turn is not None:
            view = game.view()
            label, name = (
                ("A", match.a) if game.rules.side_of(view.seat) == side_of_a else ("B", match.b)
            )
            if name.startswith(PREFIX):
                with located("bot", label=label, name=printable(name, 80), game=number):
                    action = _ask_outside(label, name, view, match.move_time)
            else:
                action = new_bot(name, seed=seeds[label]).choose(view)
            game = game.act(action)
    return game


def _ask_outside(label: str, name: str, view: View, move_time: float) -> Action:
    # One process for each seat, so that no program sees a deal from two sides.
    key = (label, name, view.seat)
    with _starting_or_stopping:
        _check_not_stopped()
        if key not in _outside_bots:
            _outside_bots[key] = OutsideBot(name, move_time)
    return _outside_bots[key].choose(view)


def _check_not_stopped() -> None:
    if _stopped.is_set():
        raise CancelledError


def stop_playing() -> None:
    """Ends this process's games within a deal, and its outside bots."""
    with _starting_or_stopping:
        _stopped.set()
        for bot in _outside_bots.values():
            bot.end_input()
        for bot in _outside_bots.values():
            bot.close()
