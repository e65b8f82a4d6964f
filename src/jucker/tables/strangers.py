"""Tables where people do not know each other: who is a stranger, and who sits for a deal."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.tables.names_and_chat import unused_name
from jucker.tables.room import Person, Room
from jucker.tables.state import TableState
from jucker.text import Message, message

TURN_SECONDS = 30
MAX_MISSED = 12
"""The moves that a bot may make for someone in a rated game: about two deals' worth."""
BOT = "expert"
"""It needs no worker, so a small server can fill any number of seats."""


class Newcomer(NamedTuple):
    owner: str
    name: str
    face: str | None


def matched_room(seats: Sequence[Newcomer | None], rated: bool) -> Room:
    room = Room(
        (BOT,) * len(seats), (), None, timer=TURN_SECONDS, matched=True, rated=rated, last_id=0
    )
    for seat, newcomer in enumerate(seats):
        if newcomer:
            room, person = _with_newcomer(room, newcomer)
            room = room.with_person(replace(person, seat=seat, since=0))
    return room


def with_reserved(seats: Mapping[int, Newcomer], room: Room) -> Room:
    """They watch until the next deal, and then have these seats."""
    if not set(seats) <= set(room.free_seats):
        raise JuckerError("no_free_seat")
    for seat, newcomer in seats.items():
        room, person = _with_newcomer(room, newcomer)
        room = room.with_person(replace(person, wants=seat))
    return room


def _with_newcomer(room: Room, newcomer: Newcomer) -> tuple[Room, Person]:
    if known := room.owned_by(newcomer.owner):
        return room, known
    name = unused_name(newcomer.name, (one.name for one in room.people))
    person = Person(room.last_id + 1, newcomer.owner, name, face=newcomer.face)
    return replace(room, people=(*room.people, person), last_id=person.id), person


def players_and_waiting(room: Room) -> list[Person]:
    return [one for one in room.people if one.plays_or_waits]


def with_newcomers_marked(before: TableState, room: Room) -> Room:
    """Whoever joins a table that anyone may have found is a stranger to what was said before."""
    known = {one.id for one in before.room.people}
    for person in room.people if room.is_public else ():
        if person.id not in known:
            room = room.with_person(replace(person, since=before.last_line))
    return room


def without_absent_watchers(room: Room, here: Set[str]) -> Room:
    """Otherwise a stranger who once looked in would keep the rules for strangers in force."""
    for person in room.people:
        is_idle = not person.plays_or_waits and person.owner not in here
        if is_idle and person.since is not None and person.id != room.founder:
            room = room.without(person)
    return room


def lined_up(state: TableState, here: Set[str]) -> Room:
    """The room as the next deal starts. A stranger who has missed a whole deal loses the seat."""
    room, is_first = state.room, state.game.current is None
    if room.fixture:
        return room.with_covered(room.seated - here) if is_first and not room.private else room
    room = without_absent_watchers(room, here)
    for person in room.people:
        if person.since is None:
            continue
        if person.seat is not None:
            never_came = is_first and room.matched and person.owner not in here
            lets_bot_play = room.rated and person.missed > MAX_MISSED
            if never_came or lets_bot_play or (person.covered and person.was_away):
                room = room.with_person(replace(person, seat=None, covered=False, was_away=False))
            elif person.covered:
                room = room.with_person(replace(person, was_away=True))
        elif room.matched and person.wants is not None:
            may_sit = person.owner in here and not room.in_seat(person.wants)
            seat = person.wants if may_sit else None
            room = room.with_person(replace(person.without_request(), seat=seat))
    return room


def seat_notices(old: Room, new: Room) -> Iterator[Message]:
    for person in new.people:
        if (person.owner in old.seated) != (person.seat is not None):
            yield message(
                "notice.lost_seat" if person.seat is None else "notice.sat", who=person.name
            )
