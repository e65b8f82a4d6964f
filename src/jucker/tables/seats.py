"""Who sits at a table."""

from typing import NamedTuple

from jucker.bots import Bot, new_bot
from jucker.game.dealing import derived_seed
from jucker.game.match import Game
from jucker.game.rules import Rules
from jucker.game.view import View

SOLO_SEAT = 0
DEFAULT_PARTNER = "master"
DEFAULT_OPPONENTS = "club"


class Seat(NamedTuple):
    bot: str | None = None
    owner: str | None = None
    """The hash of the token that holds this seat."""


class BotTurn(NamedTuple):
    """All that a bot is given: never the game, nor the seed of its shuffles."""

    bot: Bot
    view: View
    must_repeat: bool
    """The game has a seed, so it waits for this very bot."""


def solo_seats(
    rules: Rules, partner: str, opponents: str, owner: str | None = None
) -> tuple[Seat, ...]:
    """One person, and bots in the other seats."""
    seats = [Seat(bot=new_bot(opponents).name)] * rules.seats
    partner_bot = new_bot(partner).name
    if (opposite := rules.partner_of(SOLO_SEAT)) is not None:
        seats[opposite] = Seat(bot=partner_bot)
    seats[SOLO_SEAT] = Seat(owner=owner)
    return tuple(seats)


def bot_turn(game: Game, seats: tuple[Seat, ...]) -> BotTurn | None:
    """None unless a bot is on turn."""
    name = None if game.turn is None else seats[game.turn].bot
    if name is None:
        return None
    bot = new_bot(name, seed=derived_seed(game.seed, "bots"))
    return BotTurn(bot, game.view(), must_repeat=game.seed is not None)
