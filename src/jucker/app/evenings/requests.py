"""What can be asked of an evening. docs/protocol.md describes each request."""

from dataclasses import dataclass, field
from typing import Literal

from jucker.app.scorekeeper import ScoredDeal
from jucker.app.validation import check_id, check_range
from jucker.errors import JuckerError
from jucker.events.evening import Format, Place
from jucker.events.rotation import MAX_PLAYERS, MAX_ROUNDS
from jucker.events.scorecard import Choice, Totals
from jucker.formats.fields import JsonObject

MAX_DEALS = 24
MAX_MINUTES = 240
MAX_POINTS = 999


@dataclass(frozen=True, kw_only=True)
class _Request:
    id: str
    """The sender's own name for the request. Sent again under it, the request does nothing."""

    def __post_init__(self) -> None:
        check_id("id", self.id, must_be_printable=True)


@dataclass(frozen=True, kw_only=True)
class NewEvening(_Request):
    name: str
    format: Format = "progressive"
    online: bool = False
    rules: JsonObject = field(default_factory=dict)
    deals: int = 8
    """In a round. Fixed pairs may have 0, and then play to the rules' target."""
    rounds: int = 7
    minutes: int = 0
    players: tuple[str | tuple[str, str], ...] = ()
    """Names, and fixed pairs of them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("deals", self.deals, int(self.format != "pairs"), MAX_DEALS)
        check_range("rounds", self.rounds, 1, MAX_ROUNDS)
        check_range("minutes", self.minutes, 0, MAX_MINUTES)


@dataclass(frozen=True, kw_only=True)
class Join(_Request):
    """As the listed `player`, or else under a new `name`."""

    player: int | None = None
    name: str = ""
    type: Literal["join"] = "join"


@dataclass(frozen=True, kw_only=True)
class Add(_Request):
    names: tuple[str | tuple[str, str], ...]
    type: Literal["add"] = "add"


@dataclass(frozen=True, kw_only=True)
class EditPlayer(_Request):
    player: int
    name: str | None = None
    partner: int | None = None
    kept_table: int | None = None
    """0 lets them move again."""
    type: Literal["edit"] = "edit"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("kept_table", self.kept_table, 0, MAX_PLAYERS // 4)


@dataclass(frozen=True, kw_only=True)
class AboutPlayer(_Request):
    player: int
    type: Literal["leave", "return", "release", "remove"]


@dataclass(frozen=True, kw_only=True)
class Settings(_Request):
    name: str | None = None
    rounds: int | None = None
    minutes: int | None = None
    open: bool | None = None
    type: Literal["settings"] = "settings"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("rounds", self.rounds, 1, MAX_ROUNDS)
        check_range("minutes", self.minutes, 0, MAX_MINUTES)


@dataclass(frozen=True, kw_only=True)
class Step(_Request):
    round: int
    """The round that the sender saw, so that two organisers cannot both move on."""
    type: Literal["next", "back", "reopen", "finish", "restart_clock"]


@dataclass(frozen=True, kw_only=True)
class Organise(_Request):
    key: str
    type: Literal["organise"] = "organise"


@dataclass(frozen=True, kw_only=True)
class DismissOthers(_Request):
    type: Literal["dismiss_others"] = "dismiss_others"


@dataclass(frozen=True, kw_only=True)
class _AtTable(_Request):
    round: int
    table: int
    players: tuple[int, int, int, int] | None = None
    """Those whom the sender saw there, since a round can be taken back and seated anew."""

    @property
    def place(self) -> Place:
        return self.round, self.table


@dataclass(frozen=True, kw_only=True)
class EnterDeal(_AtTable):
    after: str | None
    """The id of the deal before it on the sender's copy of the card."""
    deal: ScoredDeal
    type: Literal["deal"] = "deal"


@dataclass(frozen=True, kw_only=True)
class RemoveDeal(_AtTable):
    deal_id: str
    type: Literal["remove_deal"] = "remove_deal"


@dataclass(frozen=True, kw_only=True)
class EnterTotals(_AtTable):
    """A player's `totals`, or an organiser's `correct`."""

    points: tuple[int, int]
    loners: tuple[int, int, int, int] = (0, 0, 0, 0)
    seen: int = 0
    """The card's revision that the sender saw."""
    type: Literal["totals", "correct"]

    def totals(self, lowest: int, lone_points: int) -> Totals:
        for side, points in enumerate(self.points):
            check_range(f"points.{side}", points, lowest, MAX_POINTS)
            if sum(self.loners[side::2]) * lone_points > max(points, 0):
                raise JuckerError("too_many_loners", points=lone_points)
        for seat, count in enumerate(self.loners):
            check_range(f"loners.{seat}", count, 0, MAX_DEALS)
        return Totals(tuple(self.points), tuple(self.loners))


@dataclass(frozen=True, kw_only=True)
class Verdict(_AtTable):
    """An opponent's `confirm`, a player's `dispute`, or an organiser's `approve` or `clear`."""

    seen: int
    type: Literal["confirm", "dispute", "approve", "clear"]


@dataclass(frozen=True, kw_only=True)
class Settle(_AtTable):
    rival: str
    choice: Choice
    type: Literal["settle"] = "settle"


PlayerRequest = Join | Add | EditPlayer | AboutPlayer
CourseRequest = Settings | Step | Organise | DismissOthers
ScoreRequest = EnterDeal | RemoveDeal | EnterTotals | Verdict | Settle
EveningRequest = PlayerRequest | CourseRequest | ScoreRequest
