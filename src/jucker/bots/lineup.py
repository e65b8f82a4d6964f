"""Which bot plays which seat, and what a bot is given on its turn."""

from typing import NamedTuple

from jucker.bots import Bot
from jucker.game.dealing import derived_seed
from jucker.game.game import Game
from jucker.game.rules import Rules
from jucker.game.view import View

SOLO_SEAT = 0
DEFAULT_PARTNER = "master"
DEFAULT_OPPONENTS = "club"

Bots = tuple[str | None, ...]
"""By seat, the bot that plays it. None where a person does."""


class BotTurn(NamedTuple):
    """All that a bot is given: never the game, nor the seed of its shuffles."""

    bot: Bot
    """For an outside bot this only carries the name, which is looked up on the roster."""
    view: View
    must_repeat: bool
    """The game has a seed, so it waits for this bot and takes no fallback's move."""


def levels_by_seat(rules: Rules, partner: str, opponents: str) -> tuple[str, ...]:
    """A bot for every seat: `partner` on the side of `SOLO_SEAT`, and `opponents` elsewhere."""
    with_us = (SOLO_SEAT, rules.partner_of(SOLO_SEAT)) if rules.partnerships else ()
    return tuple(partner if seat in with_us else opponents for seat in range(rules.seats))


def solo_bots(rules: Rules, partner: str, opponents: str) -> Bots:
    """One person, and bots in the other seats."""
    levels = levels_by_seat(rules, partner, opponents)
    return tuple(None if seat == SOLO_SEAT else level for seat, level in enumerate(levels))


def bot_turn(game: Game, bots: Bots) -> BotTurn | None:
    """None unless a bot is on turn."""
    name = None if game.turn is None else bots[game.turn]
    if name is None:
        return None
    bot = Bot(name, derived_seed(game.seed, "bots"))
    return BotTurn(bot, game.view(), must_repeat=game.seed is not None)
