"""Setting an evening up, and changes to its players and its course, with who may make them."""

import hmac
import secrets
import time
from dataclasses import replace

from jucker.app.evenings import requests as asked
from jucker.errors import JuckerError
from jucker.events import roster, rounds
from jucker.events.evening import Change, Evening
from jucker.game.rules import make_rules
from jucker.tables.names_and_chat import read_line
from jucker.text import message

MAX_TITLE_LENGTH = 60
MAX_ORGANISERS = 10


def new_evening(code: str, owner: str, request: asked.NewEvening) -> Evening:
    form, options = request.format, dict(request.rules)
    boards = request.deals if form == "duplicate" else 0
    if boards:  # Each deal is played as the first of a usual game.
        options.pop("target", None)
    if not make_rules(options).partnerships:
        raise JuckerError("evening_needs_partners")
    evening = Evening(
        code,
        secrets.token_hex(32),
        season=code,
        created=time.time(),
        name=read_line(request.name, MAX_TITLE_LENGTH, "title_length"),
        format=form,
        online=request.online or bool(boards),
        rules=make_rules(options | {"deals": 0 if boards else request.deals}),
        round_count=request.rounds,
        minutes=request.minutes,
        organisers=(owner,),
        boards=boards,
    )
    return roster.added(evening, request.players)


def following(last: Evening, code: str) -> Evening:
    """The season's next evening, with the same settings and roster."""
    players = roster.carried_over(last)
    listed = {player.id for player in players}
    return replace(
        last,
        code=code,
        secret=secrets.token_hex(32),
        created=time.time(),
        players=tuple(
            one if one.partner in listed else replace(one, partner=None) for one in players
        ),
        rounds=(),
        upcoming=(),
        seated_for=(),
        admitted=(),
        ending=False,
        finished=False,
        revision=0,
        cards={},
    )


def organisers_key(evening: Evening) -> str:
    return evening.derived(f"organisers {evening.key_number}")[:24]


def check_organiser(evening: Evening, owner: str) -> None:
    if owner not in evening.organisers:
        raise JuckerError("organisers_only")


def change_players(evening: Evening, owner: str, request: asked.PlayerRequest) -> Change:
    if isinstance(request, asked.Join):
        return _join(evening, owner, request)
    if isinstance(request, asked.Add):
        check_organiser(evening, owner)
        changed = roster.added(evening, request.names)
        names = ", ".join(player.label for player in changed.players[len(evening.players) :])
        return Change(changed, message("trail.added", names=names))
    player = evening.player(request.player)
    if player.owner != owner or request.type in ("edit", "remove"):
        check_organiser(evening, owner)
    if isinstance(request, asked.EditPlayer):
        if request.name is not None:
            evening = roster.renamed(evening, player, request.name)
        if request.kept_table is not None:
            kept = request.kept_table or None
            evening = roster.with_kept_table(evening, evening.by_id[player.id], kept)
        if request.partner is not None:
            evening = roster.paired(evening, player.id, request.partner)
    elif request.type == "release":
        evening = roster.released(evening, player)
    elif request.type == "remove":
        evening = roster.removed(evening, player)
    else:
        evening = roster.with_presence(evening, player, request.type == "return")
    return Change(evening, message(f"trail.{request.type}", who=player.label))


def _join(evening: Evening, owner: str, request: asked.Join) -> Change:
    number = request.player
    if number is None:
        if not evening.open or evening.finished:
            raise JuckerError("evening_is_closed")
        evening = roster.added(evening, [request.name])
        number = evening.last_id
    player = evening.player(number)
    return Change(roster.claimed(evening, player, owner), message("trail.join", who=player.label))


def change_course(evening: Evening, owner: str, request: asked.CourseRequest) -> Change:
    if isinstance(request, asked.Organise):
        return Change(_with_organiser(evening, owner, request.key), message("trail.organise"))
    check_organiser(evening, owner)
    match request:
        case asked.DismissOthers():
            evening = replace(evening, organisers=(owner,), key_number=evening.key_number + 1)
        case asked.Settings():
            evening = _with_settings(evening, request)
        case asked.Step():
            evening = _after_step(evening, request)
    return Change(evening, message(f"trail.{request.type}", round=evening.round))


def _with_organiser(evening: Evening, owner: str, key: str) -> Evening:
    if owner in evening.organisers:
        return evening
    if not (key.isascii() and hmac.compare_digest(key, organisers_key(evening))):
        raise JuckerError("wrong_key")
    if len(evening.organisers) >= MAX_ORGANISERS:
        raise JuckerError("too_many_organisers", most=MAX_ORGANISERS)
    return replace(evening, organisers=(*evening.organisers, owner))


def _with_settings(evening: Evening, request: asked.Settings) -> Evening:
    if request.name is not None:
        evening = replace(evening, name=read_line(request.name, MAX_TITLE_LENGTH, "title_length"))
    if request.rounds is not None and request.rounds != evening.round_count:
        if request.rounds < evening.round:
            raise JuckerError("rounds_have_begun", count=evening.round)
        evening = replace(evening, round_count=request.rounds, ending=False)
    if request.minutes is not None:
        evening = replace(evening, minutes=request.minutes)
    return evening if request.open is None else replace(evening, open=request.open)


def _after_step(evening: Evening, request: asked.Step) -> Evening:
    if request.round != evening.round or evening.finished != (request.type == "reopen"):
        raise JuckerError("evening_moved_on")
    match request.type:
        case "next" if evening.online and evening.rounds:
            raise JuckerError("rounds_follow_online")
        case "next":
            return rounds.started(evening, time.time())
        case "back" | "reopen":
            return rounds.taken_back(evening)
        case "finish":
            return rounds.finished(evening)
    return replace(evening, clock_started=time.time())
