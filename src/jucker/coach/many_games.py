"""The review of a whole file of games: each player's totals and leaks, and no single decision."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jucker.coach.leaks import Leak, summed_leaks
from jucker.coach.review import MARKS, seat_leaks, seat_totals
from jucker.coach.transcript_review import review_shown
from jucker.formats.fields import JsonObject
from jucker.formats.gaps import numbered_deals
from jucker.formats.transcript import Transcript

_SUMMED = ("decisions", "cost", *MARKS)


class SeatReview(NamedTuple):
    player: str | int
    """The player's name, or the seat if the file has no names."""
    totals: dict[str, float]
    leaks: list[Leak]


def review_seats(transcript: Transcript, seat: int | None, seed: int) -> list[SeatReview]:
    game, players = transcript.game, transcript.players
    seats = [one for one in range(game.rules.seats) if seat in (None, one)]
    deals = [review_shown(deal, seats, seed) for deal in numbered_deals(game, transcript.gaps)]
    return [
        SeatReview(
            players[one] if players else one, seat_totals(deals, one), seat_leaks(deals, one)
        )
        for one in seats
    ]


def by_player(games: Iterable[Sequence[SeatReview]]) -> list[JsonObject]:
    """A name that holds several seats, as a bot often does, is one player."""
    players: dict[str | int, JsonObject] = {}
    for game in games:
        for name, totals, leaks in game:
            empty: JsonObject = {
                "player": name,
                "games": 0,
                **dict.fromkeys(_SUMMED, 0),
                "leaks": [],
            }
            player = players.setdefault(name, empty)
            player |= {key: round(player[key] + totals[key], 5) for key in _SUMMED}
            player["leaks"] = summed_leaks([player["leaks"], leaks])
        for name in {review.player for review in game}:
            players[name]["games"] += 1
    return list(players.values())
