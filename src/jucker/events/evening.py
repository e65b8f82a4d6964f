"""All that is stored of an evening, at one moment. The fields' names are the stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from jucker.errors import JuckerError
from jucker.events.rotation import Round
from jucker.events.scorecard import Scorecard
from jucker.game.rules import Rules
from jucker.tables.shuffler import derived_secret
from jucker.text import Message

Format = Literal["progressive", "pairs", "duplicate"]
Stage = Literal["gathering", "playing", "finished"]
Place = tuple[int, int]
"""A round and a table in it, both counted from 1."""

FIRST_BOT = 1_000_000
"""Online, ids from here up stand for the bots that fill the tables."""
MAX_NAME_LENGTH = 40


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    namesake: int = 1
    """The second player of one name has 2."""
    carried: bool = False
    """They came with the last evening's roster, where they had the same id."""
    owner: str | None = None
    """The identity of their phone, which is never sent to a page."""
    present: bool = True
    partner: int | None = None
    """In fixed pairs."""
    kept_table: int | None = None
    freed_from: str | None = None
    """Marks the phone that their online table knows, once their name has been freed."""

    @property
    def label(self) -> str:
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"


@dataclass(frozen=True, eq=False)
class Evening:
    code: str
    secret: str
    """The shuffles and the organisers' key follow from it, so it is never sent to a page."""
    season: str
    """The code of the season's first evening."""
    created: float
    name: str
    format: Format
    online: bool
    rules: Rules
    round_count: int
    minutes: int
    """On the round clock."""
    organisers: tuple[str, ...]
    boards: int = 0
    """In duplicate, the deals of a round."""
    key_number: int = 1
    """Goes up when the organisers' key is withdrawn."""
    open: bool = True
    """Whether people may add their own names."""
    players: tuple[Player, ...] = ()
    last_id: int = 0
    rounds: tuple[Round, ...] = ()
    """Those that have begun."""
    upcoming: tuple[Round, ...] = ()
    """The seating of the rest, once the first has begun."""
    seated_for: tuple[int, ...] = ()
    """For each round that has begun, a checksum of the entrants that it was seated for."""
    admitted: tuple[int, ...] = ()
    """Online, the players whose phones this round's tables know."""
    clock_started: float = 0.0
    ending: bool = False
    """Online, the organiser has made the round that is on the last."""
    finished: bool = False
    revision: int = 0
    cards: Mapping[Place, Scorecard] = field(default_factory=dict)

    @property
    def round(self) -> int:
        return len(self.rounds)

    @property
    def stage(self) -> Stage:
        return "finished" if self.finished else "playing" if self.rounds else "gathering"

    @property
    def last_round(self) -> int:
        return self.round if self.ending else self.round_count

    @property
    def plays_online(self) -> bool:
        return self.online and self.stage == "playing" and not self.is_complete(self.round)

    @property
    def waits_for_players(self) -> bool:
        """An online round is over, and too few are left for the next."""
        return self.online and self.stage == "playing" and not self.plays_online

    @cached_property
    def by_id(self) -> dict[int, Player]:
        return {player.id: player for player in self.players}

    def derived(self, purpose: str) -> str:
        return derived_secret(self.secret, purpose)

    def player(self, number: int) -> Player:
        if number not in self.by_id:
            raise JuckerError("no_such_player")
        return self.by_id[number]

    def owned_by(self, owner: str) -> Player | None:
        return next((player for player in self.players if player.owner == owner), None)

    def seated_at(self, place: Place) -> tuple[int, int, int, int]:
        number, table = place
        if not (0 < number <= self.round and 0 < table <= len(self.rounds[number - 1].tables)):
            raise JuckerError("no_such_round_table", round=number, table=table)
        return self.rounds[number - 1].tables[table - 1]

    def places(self, number: int) -> list[Place]:
        return [(number, table) for table in range(1, len(self.rounds[number - 1].tables) + 1)]

    def place_of(self, player: int, number: int) -> Place | None:
        tables = enumerate(self.rounds[number - 1].tables, 1)
        return next(((number, table) for table, seated in tables if player in seated), None)

    def card(self, place: Place) -> Scorecard:
        return self.cards.get(place, _BLANK)

    def is_complete(self, number: int) -> bool:
        return all(self.card(place).totals for place in self.places(number))

    def open_boards(self, number: int) -> int:
        """How many of a duplicate round's deals every table has finished."""
        return min(len(self.card(place).deals) for place in self.places(number))

    def with_players(self, *changed: Player) -> "Evening":
        players = self.by_id | {player.id: player for player in changed}
        return replace(self, players=tuple(players.values()))

    def with_cards(self, changed: Mapping[Place, Scorecard]) -> "Evening":
        """A card that says what it said keeps its revision, so that nobody has to look again."""
        revised = {
            at: card if card == self.card(at) else replace(card, revision=self.revision + 1)
            for at, card in changed.items()
        }
        return replace(self, cards={**self.cards, **revised})


class Change(NamedTuple):
    evening: Evening
    text: Message
    """For the trail of changes."""
    place: Place | None = None


_BLANK = Scorecard()
