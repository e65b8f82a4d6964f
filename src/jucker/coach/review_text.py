"""A review as plain text for the terminal, and as JSON for programs."""

from collections.abc import Iterable, Iterator, Sequence

from jucker.coach.advice_text import paragraph, plain_option
from jucker.coach.leaks import HABITS_NAMED, Leak
from jucker.coach.review import MARKS, DealReview, Decision, seat_leaks, seat_totals, side_totals
from jucker.coach.transcript_review import report_shown
from jucker.formats.commentary import MAX_COMMENT_LENGTH
from jucker.formats.fields import JsonObject
from jucker.formats.gaps import NumberedDeal, at_the_end, notes, numbered_deals
from jucker.formats.transcript import Transcript
from jucker.narration.names import Name, Names
from jucker.narration.results import announce_ending
from jucker.text import message, percent, printable, say


def plain_review(
    transcript: Transcript, deals: Sequence[DealReview], seats: Iterable[int], language: str
) -> JsonObject:
    """The review as JSON, with each reason written out as a sentence."""
    game, gaps = transcript.game, transcript.gaps
    return {
        "deals": [
            {
                "number": number,
                **deal,
                "decisions": [_plain(d, language) for d in deal["decisions"]],
            }
            for number, deal in zip(gaps.numbers(game), deals, strict=True)
        ],
        "seats": [{**seat_totals(deals, seat), "leaks": seat_leaks(deals, seat)} for seat in seats],
        "sides": side_totals(deals),
        "notes": [say(note, language) for note in notes(game, gaps)],
    }


def review_lines(
    transcript: Transcript,
    deals: Sequence[DealReview],
    seats: Sequence[int],
    names: Names,
    language: str,
) -> Iterator[str]:
    game, gaps = transcript.game, transcript.gaps
    if title := transcript.commentary.about.get("title"):
        yield from (printable(title, len(title)), "")
    for one, deal in zip(numbered_deals(game, gaps), deals, strict=True):
        yield from _deal_lines(one, deal, names, language)
        for place, texts in sorted(transcript.commentary.comments.get(one.number, {}).items()):
            text = printable(" ".join(" ".join(texts).split()), MAX_COMMENT_LENGTH)
            yield paragraph(say(message("grading.comment", place=place, text=text), language), 2)
        yield ""
    ending = announce_ending(at_the_end(game, gaps), names)
    if closing := [*notes(game, gaps), *([ending] if ending else [])]:
        yield from (say(line, language) for line in closing)
        yield ""
    for seat in seats:
        yield _totals_line(names.seats[seat], seat_totals(deals, seat), language)
        yield from _leak_lines(seat_leaks(deals, seat)[:HABITS_NAMED], 1, language)
    by_side = side_totals(deals)
    for side in sorted(set(map(game.rules.side_of, seats))):
        shifts = {name: percent(value, language, "+z.1f") for name, value in by_side[side].items()}
        yield say(message("grading.side", who=names.sides[side], **shifts), language)


def player_lines(player: JsonObject, language: str) -> Iterator[str]:
    """One player's totals and leaks over a file of games, as `by_player` sums them."""
    name = player["player"]
    who = message("who.seat", number=name) if isinstance(name, int) else printable(name)
    yield _totals_line(who, player, language)
    yield from _leak_lines(player["leaks"], player["games"], language)


def _totals_line(who: Name, totals: JsonObject, language: str) -> str:
    cost = percent(totals["cost"] / max(totals["decisions"], 1), language, ".2f")
    return say(message("grading.seat", **totals | {"who": who, "cost": cost}), language)


def _leak_lines(leaks: Sequence[Leak], games: int, language: str) -> Iterator[str]:
    for place, leak in enumerate(leaks):
        code = "grading.habit" if place < HABITS_NAMED else "grading.leak"
        cost = percent(leak["cost"] / games, language, ".2f")
        facts = {"number": place + 1, "kind": leak["kind"], "times": leak["count"], "cost": cost}
        yield "  " + say(message(code, **facts), language)


def _plain(decision: Decision, language: str) -> JsonObject:
    """A decision as JSON, with the best action and the reason for the one that was played."""
    options = [plain_option(option, language) for option in decision["options"]]
    played = next((one for one in options if one["action"] == decision["action"]), {})
    verdict = {"best": options[0]["action"] if options else None, "why": played.get("why")}
    return {**decision, **verdict, "options": options}


def _deal_lines(one: NumberedDeal, deal: DealReview, names: Names, language: str) -> Iterator[str]:
    report = report_shown(one, names)
    reason = report["reason"] if report else message("grading.unfinished")
    if report and one.stops_early:
        reason = message("gap.with_headline", headline=report["headline"], reason=reason)
    score = " : ".join(map(str, one.game.opening_score))
    yield say(message("grading.deal", number=one.number, score=score, reason=reason), language)
    for decision in deal["decisions"]:
        if decision["grade"] in MARKS:
            plain = _plain(decision, language)
            facts = {name: plain[name] for name in ("place", "grade", "action", "best")}
            cost, who = percent(decision["cost"], language), names.seats[decision["seat"]]
            yield paragraph(say(message("grading.mark", who=who, cost=cost, **facts), language), 2)
            yield paragraph(str(plain["why"]), 4)
    if unknown := sum(decision["grade"] == "unknown" for decision in deal["decisions"]):
        yield paragraph(say(message("grading.unknown", count=unknown), language), 2)
