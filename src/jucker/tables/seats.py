"""Who sits at a table."""

from typing import NamedTuple

from jucker.bots import new_bot
from jucker.game.actions import Action
from jucker.game.dealing import derived_seed
from jucker.game.match import Game
from jucker.game.rules import Rules

SOLO_SEAT = 0


class Seat(NamedTuple):
    bot: str | None = None
    owner: str | None = None
    """The hash of the token that holds this seat."""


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


def bot_action(game: Game, seats: tuple[Seat, ...]) -> Action | None:
    """The move of the bot on turn, if a bot is."""
    name = None if game.turn is None else seats[game.turn].bot
    if name is None:
        return None
    return new_bot(name, seed=derived_seed(game.seed, "bots")).choose(game.view())
