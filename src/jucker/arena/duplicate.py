"""A duplicate set: the same deals played once for each side that bot A can take."""

from dataclasses import dataclass
from typing import NamedTuple

from jucker.arena.hosting import ask_outside, check_not_stopped
from jucker.arena.outside import PREFIX
from jucker.arena.sides import bot_in_seat
from jucker.bots import new_bot
from jucker.errors import located
from jucker.game.dealing import derived_seed
from jucker.game.match import Game, start_game
from jucker.game.rules import Rules
from jucker.text import printable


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


def play_set(match: Match, number: int, run: str = "") -> SetResult:
    """`run` names one playing of the match, for `stop_playing`."""
    sides = match.rules.sides
    opening = start_game(match.rules, seed=derived_seed(match.seed, f"set {number}"))
    games = [_play_game(match, opening, side, number, run) for side in range(sides)]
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


def _play_game(match: Match, game: Game, side_of_a: int, set_number: int, run: str) -> Game:
    rules = match.rules
    number = set_number * rules.sides + side_of_a + 1
    seeds = {label: derived_seed(match.seed, f"bot {label} {number}") for label in "AB"}
    while game.winner is None and len(game.deals) < match.max_deals:
        game = game.deal()
        while game.turn is not None:
            check_not_stopped(run)
            view = game.view()
            label, side = (
                ("A", match.a) if rules.side_of(view.seat) == side_of_a else ("B", match.b)
            )
            name = bot_in_seat(side, view.seat, rules, set_number)
            if name.startswith(PREFIX):
                with located("bot", label=label, name=printable(name, 80), game=number):
                    action = ask_outside(run, label, name, view, match.move_time)
            else:
                action = new_bot(name, seed=seeds[label]).choose(view)
            game = game.act(action)
    return game
