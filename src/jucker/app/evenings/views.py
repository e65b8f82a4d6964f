"""What a page is told of an evening. It has no owner, no secret, and no card."""

import time
import zlib
from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction
from functools import lru_cache

from jucker.app.evenings.organising import organisers_key
from jucker.app.scorekeeper import form_for
from jucker.events.evening import Evening, Place
from jucker.events.online_tables import table_code
from jucker.events.roster import without_partner
from jucker.events.rotation import Round
from jucker.events.rounds import unkept_tables
from jucker.events.scorecard import DealLine, Rival, Scorecard, Totals, is_over, most_points, sum_of
from jucker.events.season import lone_marches
from jucker.events.standings import COLUMNS, standings
from jucker.formats.fields import JsonObject
from jucker.game.scoring import UNCOUNTED, tricks_of_side


def tag(evening: Evening, owner: str, focus: Place | None) -> str:
    """Changes when the reader should hear at once. Others' scores can wait for a player."""
    me = evening.owned_by(owner)
    if me is None or owner in evening.organisers:
        return str(evening.revision)
    place = _shown_place(evening, owner, focus)
    course = (evening.round, evening.finished, evening.clock_started, evening.minutes)
    partner = me.partner and (me.partner, evening.by_id[me.partner].present)
    own = (me.label, me.present, partner, hash(evening.upcoming[:1]), evening.waits_for_players)
    scores = place and (
        evening.card(place).revision,
        evening.boards and evening.open_boards(place[0]),
    )
    return f"p{zlib.crc32(repr((course, own, scores)).encode())}"


def view(evening: Evening, owner: str, focus: Place | None) -> JsonObject:
    me, is_organiser = evening.owned_by(owner), owner in evening.organisers
    numbers, place = range(1, evening.round + 1), _shown_place(evening, owner, focus)
    own_places = (evening.place_of(me.id, number) for number in numbers) if me else ()
    return _shared(evening) | {
        "tag": tag(evening, owner, focus),
        "elapsed": round(time.time() - evening.clock_started) if evening.rounds else 0,
        "me": me and me.id,
        "admitted": bool(me and me.id in evening.admitted),
        "my_tables": [at and _table(evening, at) for at in own_places],
        "card": place and _card(evening, place),
        "organiser": {
            "key": organisers_key(evening),
            "others": len(evening.organisers) - 1,
            "earlier": [begun_round(evening, number) for number in numbers[:-1]],
        }
        if is_organiser
        else None,
    }


def _shown_place(evening: Evening, owner: str, focus: Place | None) -> Place | None:
    if focus:
        number, table = focus
        exists = 0 < number <= evening.round and 0 < table <= len(evening.places(number))
        return focus if exists else None
    me = evening.owned_by(owner)
    return evening.place_of(me.id, evening.round) if me and evening.rounds else None


@lru_cache(maxsize=16)
def _shared(evening: Evening) -> JsonObject:
    """It is cached, since a new round wakes every phone at once."""
    named = "code name format online minutes open stage round round_count revision ending"
    closed = evening.boards and evening.rounds and not evening.is_complete(evening.round)
    loners = lone_marches(evening, evening.round - bool(closed))
    return {name: getattr(evening, name) for name in named.split()} | {
        "waits_for_players": evening.waits_for_players,
        "without_partner": [one.id for one in without_partner(evening)],
        "unkept_tables": unkept_tables(evening),
        "rules": evening.rules.spelled_out(),
        "deals": evening.boards or evening.rules.deals,
        "form": form_for(evening.rules),
        "most_points": most_points(evening.rules),
        "players": [
            {"id": one.id, "name": one.name, "label": one.label, "present": one.present}
            | {"claimed": bool(one.owner), "partner": one.partner, "kept_table": one.kept_table}
            | {"loners": loners[one.id]}
            for one in evening.players
        ],
        "current": begun_round(evening, evening.round) if evening.rounds else None,
        "next": planned_round(evening.upcoming[0], evening.round + 1) if evening.upcoming else None,
        "columns": COLUMNS[evening.format],
        "standings": [
            row._asdict() | {"figures": rounded(row.figures)} for row in standings(evening)
        ],
    }


def rounded(figures: dict[str, Fraction]) -> dict[str, float]:
    return {name: round(float(value), 2) for name, value in figures.items()}


def begun_round(evening: Evening, number: int) -> JsonObject:
    tables = [_table(evening, place) for place in evening.places(number)]
    return {"round": number, "tables": tables, "byes": evening.rounds[number - 1].byes}


def planned_round(seating: Round, number: int) -> JsonObject:
    tables = enumerate(seating.tables, 1)
    listed = [{"round": number, "table": table, "players": players} for table, players in tables]
    return {"round": number, "tables": listed, "byes": seating.byes}


def _table(evening: Evening, place: Place) -> JsonObject:
    card = evening.card(place)
    # In duplicate a table's points would tell the others what the cards are worth.
    is_closed = evening.boards and not evening.is_complete(place[0])
    totals = None if is_closed else card.totals or (sum_of(card.deals) if card.deals else None)
    return {
        "round": place[0],
        "table": place[1],
        "players": evening.seated_at(place),
        "status": card.status,
        "deals": len(card.deals) if evening.boards else _counted(card.deals),
        "points": totals and totals.points,
        "loners": totals and totals.loners,
        "code": table_code(evening, place) if evening.online else None,
    }


def _counted(deals: Sequence[DealLine]) -> int:
    return sum(line.result.outcome not in UNCOUNTED for line in deals)


def _card(evening: Evening, place: Place) -> JsonObject:
    card = evening.card(place)
    return _table(evening, place) | {
        "lines": [] if evening.boards else [deal_line(evening, line) for line in card.deals],
        "full": is_over(evening.rules, card.deals),
        "typed": card.typed,
        "entered_by": card.entered_by,
        "locked": card.confirmed or evening.finished,
        "revision": card.revision,
        "rivals": [_rival(evening, card, one) for one in card.questions],
    }


def _rival(evening: Evening, card: Scorecard, rival: Rival) -> JsonObject:
    if isinstance(rival.entry, Totals):
        return {"id": rival.id, "totals": asdict(rival.entry)}
    before, counted = card.position(rival)
    told = {"id": rival.id, "number": before + 1, "line": deal_line(evening, rival.entry)}
    return told | {"against": counted and deal_line(evening, counted)}


def deal_line(evening: Evening, line: DealLine) -> JsonObject:
    (maker, alone, _, bid, *_), result = line.contract, line.result
    tricks = None if maker is None else tricks_of_side(evening.rules, result.tricks, maker % 2)
    told = {"id": line.id, "maker": maker, "alone": alone, "bid": bid, "trump": line.trump}
    return told | {"tricks": tricks, "outcome": result.outcome, "points": result.points}
