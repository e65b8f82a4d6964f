"""A game's review as plain text for the terminal, and as JSON for programs."""

from collections.abc import Iterable, Iterator, Sequence

from jucker.coach.advice_text import paragraph, plain_option
from jucker.coach.review import MARKS, DealReview, Decision, seat_totals, side_totals
from jucker.formats.fields import JsonObject
from jucker.game.game import Game
from jucker.narration.names import Names
from jucker.narration.results import explain_deal
from jucker.text import message, percent, say


def plain_review(deals: Sequence[DealReview], seats: Iterable[int], language: str) -> JsonObject:
    """The review as JSON, with each reason written out as a sentence."""
    return {
        "deals": [
            {**deal, "decisions": [_plain(one, language) for one in deal["decisions"]]}
            for deal in deals
        ],
        "seats": [seat_totals(deals, seat) for seat in seats],
        "sides": side_totals(deals),
    }


def review_lines(
    game: Game, deals: Sequence[DealReview], seats: Sequence[int], names: Names, language: str
) -> Iterator[str]:
    for number, (one, deal) in enumerate(zip(game.each_deal(), deals, strict=True), 1):
        yield from _deal_lines(number, one, deal, names, language)
        yield ""
    for seat in seats:
        totals = seat_totals(deals, seat)
        cost = percent(totals["cost"] / max(totals["decisions"], 1), language, ".2f")
        facts = {**totals, "who": names.seats[seat], "cost": cost}
        yield say(message("grading.seat", **facts), language)
    ledgers = side_totals(deals)
    for side in sorted(set(map(game.rules.side_of, seats))):
        who, ledger = names.sides[side], ledgers[side]
        shifts = {name: percent(value, language, "+z.1f") for name, value in ledger.items()}
        yield say(message("grading.side", who=who, **shifts), language)


def _plain(decision: Decision, language: str) -> JsonObject:
    """A decision as JSON, with the best action and the reason for the one that was played."""
    options = [plain_option(option, language) for option in decision["options"]]
    played = next((one for one in options if one["action"] == decision["action"]), {})
    verdict = {"best": options[0]["action"] if options else None, "why": played.get("why")}
    return {**decision, **verdict, "options": options}


def _deal_lines(
    number: int, game: Game, deal: DealReview, names: Names, language: str
) -> Iterator[str]:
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
