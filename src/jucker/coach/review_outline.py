"""The data for the review page: a game's list of deals, and then each deal graded on request."""

from collections.abc import Sequence
from dataclasses import replace

from jucker.coach.diagrams import deal_diagrams
from jucker.coach.shown_commentary import shown_commentary
from jucker.coach.transcript_review import report_shown, review_shown
from jucker.errors import JuckerError
from jucker.formats.commentary import NO_COMMENTARY, Commentary, with_commentary
from jucker.formats.fields import JsonObject
from jucker.formats.gaps import (
    NO_GAPS,
    Gaps,
    NumberedDeal,
    at_the_end,
    notes,
    numbered_deals,
    with_gaps,
)
from jucker.formats.record import record_of
from jucker.game.game import Game
from jucker.narration.names import Names, names_at, screen_position, typed_names
from jucker.narration.results import announce_ending
from jucker.text import message

MAX_DEALS = 300
Players = Sequence[str | None]
"""Each seat's name, or None for a bot. Empty if the game has no names."""


def names_in_review(game: Game, players: Players, reader: int | None) -> Names:
    rules = game.rules
    if players or reader is not None:
        return names_at(rules, players, reader)
    places = (screen_position(rules, seat, None) for seat in range(rules.seats))
    return typed_names(rules, [message(f"who.{place}") for place in places])


def check_length(deals: object) -> None:
    if isinstance(deals, list | tuple) and len(deals) > MAX_DEALS:
        raise JuckerError("too_many_deals", most=MAX_DEALS)


def check_reviewable(
    game: Game, players: Players, seat: int | None, seat_label: str = "seat"
) -> None:
    """Check a request for a review. `seat_label` is what an error calls the seat argument."""
    seats = game.rules.seats
    if seat not in (None, *range(seats)):
        raise JuckerError("bad_seat", name=seat_label, last=seats - 1)
    if len(players) not in (0, seats):
        raise JuckerError("player_count", wanted=seats)
    if not game.deals:
        raise JuckerError("nothing_to_review")


def outline(
    game: Game,
    players: Players,
    reader: int | None,
    gaps: Gaps = NO_GAPS,
    commentary: Commentary = NO_COMMENTARY,
) -> JsonObject:
    """A game's players, score and deals. Each deal is a record that can be graded on its own."""
    check_reviewable(game, players, reader)
    check_length(game.deals)
    rules, names, end = game.rules, names_in_review(game, players, reader), at_the_end(game, gaps)
    deals = [
        {"number": one.number, "record": _own_record(one), "result": report_shown(one, names)}
        | shown_commentary(commentary, one.number, one.game.deals[-1])
        for one in numbered_deals(game, gaps)
    ]
    return {
        "preset": rules.preset,
        "may_be_drawn": rules.deals > 0,
        "players": players,
        "seat": reader,
        "seats": [{"name": n, "side": rules.side_of(s)} for s, n in enumerate(names.seats)],
        "sides": [{"name": n, "score": s} for n, s in zip(names.sides, end.score, strict=True)],
        "ending": announce_ending(end, names),
        "deals": deals,
        "notes": notes(game, gaps),
        "about": commentary.about,
        "record": with_commentary(
            with_gaps(record_of(game), game, gaps), commentary, gaps.numbers(game)
        ),
    }


def _own_record(deal: NumberedDeal) -> JsonObject:
    """One deal as a record. Under the option `deals`, that is set to the number still left."""
    game = deal.game
    if deals_left := game.rewound(0).deals_left:
        game = replace(game, rules=replace(game.rules, deals=deals_left))
    return with_gaps(record_of(game), game, Gaps(guessed_actions={1: deal.guessed_actions}))


def reviewed_deal(
    game: Game, players: Players, reader: int | None, guessed_actions: tuple[int, ...] = ()
) -> JsonObject:
    """A game's last deal, graded and ready to step through, as far as its file shows it."""
    deal = NumberedDeal(len(game.deals), game, guessed_actions)
    steps = deal_diagrams(deal.as_shown, names_in_review(game, players, reader))
    return {**review_shown(deal, whole_advice=True), "steps": steps}
