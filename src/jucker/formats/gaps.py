"""What a transcribed game lacks: deals that are left out, and play that is guessed.

A record holds only whole, legal deals. So it keeps its gaps under keys that other readers ignore:
`left_out` at the top, and `guessed_actions` in a deal.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.fields import JsonObject
from jucker.game import standings
from jucker.game.game import Game
from jucker.game.rules import Rules
from jucker.game.scoring import Result
from jucker.game.standings import Score, Standing
from jucker.text import Message, message

_MAX_LEFT_OUT = 100
"""As many deals as an EGN file holds."""


class LeftOut(NamedTuple):
    """A deal that was dealt at the table, but that the game does not have."""

    deal: int
    """Its number among all the deals, from 1."""
    played: bool = True
    """False if it was dealt again or passed out, and so scored nothing."""
    points: Score | None = None
    """What it scored, with any earlier deals that are left out. None if that is unknown."""
    in_score: bool = False
    """Whether the game's opening score has those points, so that its total comes out right."""

    def after(self, rules: Rules, before: Standing) -> Standing:
        points = self.points or (0,) * rules.sides
        result = Result("made" if self.played else "redeal", points, (), ())
        return standings.after_deal(rules, before, result, dealer=0)


@dataclass(frozen=True)
class Gaps:
    left_out: tuple[LeftOut, ...] = ()
    guessed_actions: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """By a deal's number: the places, from 1, of the plays that the file does not show."""
    faults: Mapping[int, Message] = field(default_factory=dict)
    """By a deal's number: what was wrong with it. A record does not keep these."""
    remarks: tuple[Message, ...] = ()
    """About the game as a whole. A record does not keep these either."""

    def numbers(self, game: Game) -> list[int]:
        """The number that each of the game's deals has among all the deals."""
        missing = {gap.deal for gap in self.left_out}
        return [n for n in range(1, len(game.deals) + len(missing) + 1) if n not in missing]

    @property
    def score_is_known(self) -> bool:
        played = [gap for gap in self.left_out if gap.played]
        return not played or played[-1].points is not None


NO_GAPS = Gaps()


class NumberedDeal(NamedTuple):
    number: int
    game: Game
    """The deal as a game of its own, which starts at the score that the table had."""
    guessed_actions: tuple[int, ...] = ()

    @property
    def shown(self) -> int:
        """How many actions come before the point from which all the play is guessed."""
        count = len(self.game.deals[-1].history)
        while count in self.guessed_actions:
            count -= 1
        return count

    @property
    def stops_early(self) -> bool:
        return self.shown < len(self.game.deals[-1].history)

    @property
    def as_shown(self) -> Game:
        return self.game.rewound(self.shown) if self.stops_early else self.game


def numbered_deals(game: Game, gaps: Gaps) -> list[NumberedDeal]:
    deals = []
    for number, deal, (before, after) in zip(
        gaps.numbers(game), game.deals, _standings_around(game, gaps)[0], strict=True
    ):
        alone = replace(game, opening_score=before.score, earlier=(), current=deal)
        guessed = gaps.guessed_actions.get(number, ())
        deals.append(NumberedDeal(number, _at(alone, after), guessed))
    return deals


def at_the_end(game: Game, gaps: Gaps) -> Game:
    """The game with the score and the ending that the table had, if they are known."""
    return _at(game, _standings_around(game, gaps)[1]) if gaps.score_is_known else game


def _at(game: Game, standing: Standing) -> Game:
    score, deals_left, winner = standing
    return replace(game, score=score, deals_left=deals_left, winner=winner)


def _standings_around(game: Game, gaps: Gaps) -> tuple[list[tuple[Standing, Standing]], Standing]:
    """The table's standings before and after each of the game's deals, and at the very end."""
    rules, score = game.rules, game.opening_score
    for gap in gaps.left_out:
        if gap.points and gap.in_score:
            score = tuple(total - part for total, part in zip(score, gap.points, strict=True))
    standing, around = standings.opening(rules, score), []
    missing, deals = {gap.deal: gap for gap in gaps.left_out}, iter(game.deals)
    for number in range(1, len(game.deals) + len(missing) + 1):
        if standing.over:
            raise JuckerError("game_is_over")
        if number in missing:
            standing = missing[number].after(rules, standing)
            continue
        before, deal = standing, next(deals)
        if deal.result:
            standing = standings.after_deal(rules, before, deal.result, deal.board.dealer)
        around.append((before, standing))
    return around, standing


def notes(game: Game, gaps: Gaps) -> list[Message]:
    """What became of each odd deal, in order, and what that means for the score."""
    about = [(gap.deal, _left_out_note(gap, gaps.faults.get(gap.deal))) for gap in gaps.left_out]
    for deal in numbered_deals(game, gaps):
        about += [(deal.number, note) for note in _deal_notes(deal, gaps.faults.get(deal.number))]
    told = [note for _, note in sorted(about, key=lambda pair: pair[0])]
    if not gaps.score_is_known:
        told.append(message("gap.score_unknown"))
    for gap in gaps.left_out:
        if gap.points:
            code = "gap.score_known" if gap.in_score else "gap.score_beyond_record"
            told.append(message(code, points="\u2013".join(map(str, gap.points))))
    return [*told, *gaps.remarks]


def _left_out_note(gap: LeftOut, fault: Message | None) -> Message:
    if not gap.played:
        return message("gap.not_played", deal=gap.deal)
    return message("gap.left_out", deal=gap.deal, cause=fault or message("gap.unreadable"))


def _deal_notes(deal: NumberedDeal, fault: Message | None) -> Iterator[Message]:
    if fault:
        yield message("gap.mended", deal=deal.number, cause=fault)
    if count := sum(place <= deal.shown for place in deal.guessed_actions):
        yield message("gap.unseen", deal=deal.number, count=count)
    if deal.stops_early:
        yield message("gap.thrown_in", deal=deal.number)


def with_gaps(record: JsonObject, game: Game, gaps: Gaps) -> JsonObject:
    """The game's record, with the keys that keep its gaps."""
    deals = [
        deal | {"guessed_actions": places} if (places := gaps.guessed_actions.get(number)) else deal
        for number, deal in zip(gaps.numbers(game), record["deals"], strict=True)
    ]
    left_out = {"left_out": [gap._asdict() for gap in gaps.left_out]} if gaps.left_out else {}
    return record | {"deals": deals} | left_out


def gaps_in(record: JsonObject, game: Game) -> Gaps:
    """The gaps of a record that has been read as `game`."""
    entries = fields.typed(record, "left_out", list) if record.get("left_out") else []
    with located("key", key="left_out"):
        if len(entries) > _MAX_LEFT_OUT:
            raise JuckerError("bad_gap")
        left_out = tuple(_left_out(entry, game, len(entries)) for entry in entries)
        if len({gap.deal for gap in left_out}) < len(left_out):
            raise JuckerError("bad_gap")
        _standings_around(game, gaps := Gaps(left_out))
    guessed = {}
    for number, deal, entry in zip(gaps.numbers(game), game.deals, record["deals"], strict=True):
        if places := entry.get("guessed_actions"):
            plays = [at for at, (_, act) in enumerate(deal.history, 1) if act.verb == "play"]
            if not _are_numbers(places) or not set(places) <= set(plays):
                with located("deal", deal=number), located("key", key="guessed_actions"):
                    raise JuckerError("bad_gap")
            guessed[number] = tuple(sorted(set(places)))
    return replace(gaps, guessed_actions=guessed)


def _left_out(value: object, game: Game, count: int) -> LeftOut:
    entry = fields.as_object(value)
    number, points = entry.get("deal"), entry.get("points")
    points_fit = points is None or (_are_numbers(points) and len(points) == game.rules.sides)
    number_fits = type(number) is int and 1 <= number <= len(game.deals) + count
    if not (number and number_fits and points_fit and game.rules.family == "classic"):
        raise JuckerError("bad_gap")
    fields.check_digits(points or ())
    played, in_score = entry.get("played") is not False, entry.get("in_score") is True
    return LeftOut(number, played, points and tuple(points), in_score)


def _are_numbers(value: object) -> bool:
    return isinstance(value, list) and all(type(one) is int and one >= 0 for one in value)
