"""The routes under /api that store nothing. docs/protocol.md describes them."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jucker.coach.calculator import opening_of
from jucker.errors import JuckerError
from jucker.game.presets import OPTIONS, PRESETS
from jucker.game.rules import make_rules
from jucker.game.scoring import Contract
from jucker.narration.rulebook import goal, rulebook
from jucker.server.bodies import RulesChoice, ScoreSheet, offered_levels, read_body
from jucker.tables.scorekeeper import Entry, keep_score
from jucker.tables.seats import DEFAULT_OPPONENTS, DEFAULT_PARTNER
from jucker.text import catalogue, language_of, printable

router = APIRouter(prefix="/api")


@router.get("/text/{code}")
async def text(code: str) -> Response:
    language = language_of(code)
    if language is None:
        raise JuckerError("unknown_language", name=printable(code))
    return JSONResponse(catalogue(language))


@router.get("/presets")
async def presets() -> Response:
    described = {
        name: {
            "seats": preset.seats,
            "partnerships": preset.sides < preset.seats,
            "options": {option: preset.defaults()[option] for option in preset.options},
            "opening": opening_of(name),
        }
        for name, preset in PRESETS.items()
    }
    options = {
        name: {"min": values[0], "max": values[-1]}
        if isinstance(values, range)
        else {"values": values}
        for name, (_, values) in OPTIONS.items()
    }
    defaults = {"partner": DEFAULT_PARTNER, "opponents": DEFAULT_OPPONENTS}
    bots = {"bots": offered_levels(), "default_bots": defaults}
    return JSONResponse({"presets": described, "options": options, **bots})


@router.post("/rulebook")
async def rules_in_force(request: Request) -> Response:
    rules = make_rules((await read_body(RulesChoice, request)).rules)
    sections = [
        {**section._asdict(), "figures": [figure.described() for figure in section.figures]}
        for section in rulebook(rules)
    ]
    shape = {"seats": rules.seats, "sides": rules.sides}
    return JSONResponse(
        {"preset": rules.preset, "goal": goal(rules), **shape, "sections": sections}
    )


@router.post("/scorekeeper")
async def scorekeeper(request: Request) -> Response:
    sheet = await read_body(ScoreSheet, request)
    entries = [
        Entry(
            Contract(
                deal.maker,
                deal.alone,
                deal.defended_alone,
                deal.bid,
                tuple(deal.dropped),
                deal.redeal,
            ),
            deal.tricks,
        )
        for deal in sheet.deals
    ]
    return JSONResponse(keep_score(make_rules(sheet.rules), sheet.names, sheet.dealer, entries))
