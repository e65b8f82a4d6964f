"""`jucker review`: grades every decision of a game."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.cli.common import JsonFlag, system_language
from jucker.cli.prices import CoachSeedFlag, compile_coach, paragraph, percent, plain_option
from jucker.errors import JuckerError
from jucker.formats.files import read_file, user_path
from jucker.game.match import Game
from jucker.narration.names import Names, numbered_names, typed_names
from jucker.narration.results import explain_deal
from jucker.text import message, printable, say

if TYPE_CHECKING:
    from jucker.coach.review import DealReview, Decision


def review(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", parser=user_path, help="A record, or an .egn file."),
    ],
    seat: Annotated[
        int | None, typer.Option("--seat", metavar="N", help="Grade this seat alone.")
    ] = None,
    seed: CoachSeedFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Grade every decision of a game, and price its mistakes."""
    from jucker.formats.transcript import read_transcript

    (game, players), language = read_transcript(read_file(file)), system_language()
    rules = game.rules
    if seat not in (None, *range(rules.seats)):
        raise JuckerError("bad_seat", name="--seat", last=rules.seats - 1)
    if not game.deals:
        raise JuckerError("nothing_to_review")
    seats = range(rules.seats) if seat is None else [seat]

    compile_coach(language)
    from jucker.cli.progress import progress
    from jucker.coach.review import review_deal, seat_totals, side_totals

    deals = []
    with progress(say(message("grading.progress"), language), len(game.deals)) as advance:
        for one in game.each_deal():
            deals.append(review_deal(one, seats, seed))
            advance(1)
    by_seat, by_side = [seat_totals(deals, one) for one in seats], side_totals(deals)
    if as_json:
        plain = [
            {**deal, "decisions": [_plain(one, language) for one in deal["decisions"]]}
            for deal in deals
        ]
        print(json.dumps({"deals": plain, "seats": by_seat, "sides": by_side}))
        return
    names = typed_names(rules, list(map(printable, players))) if players else numbered_names(rules)
    for number, (one, deal) in enumerate(zip(game.each_deal(), deals, strict=True), 1):
        print(*_deal_lines(number, one, deal, names, language), "", sep="\n")
    for totals in by_seat:
        cost = percent(totals["cost"] / max(totals["decisions"], 1), language, ".2f")
        who = names.seats[int(totals["seat"])]
        print(say(message("grading.seat", **totals | {"who": who, "cost": cost}), language))
    for who, ledger in zip(names.sides, by_side, strict=True):
        shifts = {name: percent(value, language, "+.1f") for name, value in ledger.items()}
        print(say(message("grading.side", who=who, **shifts), language))


def _plain(decision: "Decision", language: str) -> dict[str, object]:
    options = [plain_option(option, language) for option in decision["options"]]
    played = next((one for one in options if one["action"] == decision["action"]), {})
    verdict = {"best": options[0]["action"] if options else None, "why": played.get("why")}
    return {**decision, **verdict, "options": options}


def _deal_lines(
    number: int, game: Game, deal: "DealReview", names: Names, language: str
) -> Iterator[str]:
    from jucker.coach.review import MARKS

    board = game.deals[-1].board
    result = board.result
    how = explain_deal(game.rules, board.contract, result, names) if result else None
    reason = how or message("grading.unfinished")
    score = " : ".join(map(str, game.opening_score))
    yield say(message("grading.deal", number=number, score=score, reason=reason), language)
    for decision in deal["decisions"]:
        if decision["grade"] in MARKS:
            plain = _plain(decision, language)
            facts = {name: plain[name] for name in ("place", "grade", "action", "best")}
            cost, who = percent(decision["cost"], language), names.seats[decision["seat"]]
            yield paragraph(say(message("grading.mark", who=who, cost=cost, **facts), language), 2)
            yield paragraph(str(plain["why"]), 4)
    if unknown := sum(decision["grade"] == "unknown" for decision in deal["decisions"]):
        yield paragraph(say(message("grading.unknown", count=unknown), language), 2)
