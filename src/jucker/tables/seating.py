"""Joining, sitting and leaving. Each request gives the next room, or raises why not."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.tables.faces import read_face
from jucker.tables.names_and_chat import read_name, unused_name
from jucker.tables.room import Person, Room
from jucker.text import Message, message

MAX_PEOPLE = 40
_REMOVED_KEPT = 100


class Change(NamedTuple):
    room: Room
    notices: Sequence[Message] = ()
    """They are sent to everyone, so that no seat or setting changes unseen."""


@dataclass(frozen=True)
class Seating:
    """A room at the moment of one request."""

    room: Room
    owner: str
    """Who asks."""
    here: Set[str]
    """The owners who are connected."""
    host: int | None
    game_is_on: bool
    deal: str | None
    """The name of the deal that is on, if any."""

    def me(self) -> Person:
        if me := self.room.owned_by(self.owner):
            return me
        raise JuckerError("join_first")

    def as_host(self) -> Person:
        """The asker, who must be the host."""
        if (me := self.me()).id != self.host:
            raise JuckerError("host_only")
        return me

    def holder(self, seat: int) -> Person | None:
        """Who sits there. Raises if the table has no such seat."""
        if seat not in range(len(self.room.levels)):
            raise JuckerError("bad_seat", name="seat", last=len(self.room.levels) - 1)
        return self.room.in_seat(seat)

    def join(self, name: str, face: str | None = None) -> Change:
        """Joins, or changes a name or a face. A taken name gets a number, and nothing else."""
        room, name, me = self.room, read_name(name), self.room.owned_by(self.owner)
        face = (me.face if me else None) if face is None else read_face(face)
        unique = unused_name(name, (one.name for one in room.people if one != me))
        if me and me.since is not None and unique != me.name:  # Each new name is told to all.
            raise JuckerError("strangers_keep_names")
        if me:
            renamed = message("notice.renamed", who=me.name, name=unique)
            changed = room.with_person(replace(me, name=unique, face=face))
            return Change(changed, [] if unique == me.name else [renamed])
        room, departed = self._with_space(), dict(room.departed)
        me = Person(departed.pop(self.owner, room.last_id + 1), self.owner, unique, face=face)
        room = replace(
            room,
            people=(*room.people, me),
            departed=tuple(departed.items()),
            last_id=max(room.last_id, me.id),
            founder=None if room.is_hostless else room.founder or me.id,
        )
        return Change(room, [] if room.is_public else [message("notice.joined", who=me.name)])

    def face(self, face: str) -> Change:
        return Change(self.room.with_person(replace(self.me(), face=read_face(face))))

    def sit(self, seat: int | None, returning: bool = False) -> Change:
        """Takes a free seat or, for None, stands up. For any other seat the host is asked.

        With `returning`, the asker says that they are the seat's own player, on a new browser.
        """
        me = self.me()
        if seat is None:
            return self._stand(me)
        if seat == me.seat:
            return Change(self.room)
        holder = self.holder(seat)
        if returning:
            if holder is None:
                raise JuckerError("seat_is_free")
            return self._ask(replace(me, claims_to_be=holder.id), seat)
        if holder and me.seat is not None and me.id == self.host and not self.game_is_on:
            room = self._seated(self.room.with_person(replace(holder, seat=me.seat)), me, seat)
            return Change(room, [message("notice.swapped", host=me.name, who=holder.name)])
        if holder is None and self.deal is None:
            return Change(self._seated(self.room, me, seat), [message("notice.sat", who=me.name)])
        if holder and holder.owner in self.here:
            raise JuckerError("seat_taken", who=holder.name)
        if holder is None and me.seat is not None:
            raise JuckerError("keep_your_seat")
        return self._ask(me.without_request(), seat)

    def withdraw(self) -> Change:
        return Change(self.room.with_person(self.me().without_request()))

    def give(self, person: int, seat: int | None) -> Change:
        """The host seats someone for a bot or for a player who is away, or with None declines."""
        host, room, taker = self.as_host(), self.room, self._person(person)
        if seat is None:
            notice = message("notice.declined", host=host.name, who=taker.name)
            changed = room.with_person(taker.without_request())
            return Change(changed, [] if taker.wants is None else [notice])
        if why := self._why_not_given(taker, seat):
            raise why
        holder = self.holder(seat)
        if holder is None:
            notice = message("notice.seated", host=host.name, who=taker.name)
            return Change(self._seated(room, taker, seat), [notice])
        room = self._vacated(holder)
        if seat == taker.wants and self.room.is_returning(taker):
            # The same person on a new browser keeps their name, and hosts if they did.
            founder = holder.id if room.founder == taker.id else room.founder
            room = replace(room.without(taker), founder=founder)
            back = replace(holder, owner=taker.owner, face=holder.face or taker.face)
            notice = message("notice.new_browser", host=host.name, who=holder.name)
            return Change(self._seated(room, back, seat), [notice])
        notice = message("notice.replaced", host=host.name, who=taker.name, other=holder.name)
        return Change(self._seated(room, taker, seat), [notice])

    def cover(self, seat: int, on: bool) -> Change:
        """Hands a seat to its bot, or back. The seat's owner and the host may do either."""
        holder = self.holder(seat)
        if holder != self.me():
            self.as_host()
        if holder is None:
            raise JuckerError("seat_is_free")
        notice = message("notice.covered" if on else "notice.uncovered", who=holder.name)
        changed = self.room.with_person(
            replace(holder, covered=on, was_away=on and holder.was_away)
        )
        return Change(changed, [] if holder.covered == on else [notice])

    def befriend(self, person: int) -> Change:
        self.as_host()
        return Change(self.room.with_person(replace(self._person(person), since=None)))

    def remove(self, person: int) -> Change:
        host, guest = self.as_host(), self._person(person)
        if guest.id in (host.id, self.room.founder):
            raise JuckerError("host_stays")
        if guest.seat is not None and guest.owner not in self.here and host.id != self.room.founder:
            raise JuckerError("founder_only")
        room = self._vacated(guest).without(guest)
        room = replace(room, removed=(*room.removed, guest.owner)[-_REMOVED_KEPT:])
        return Change(room, [message("notice.removed", host=host.name, who=guest.name)])

    def leave(self) -> Change:
        me = self.me()
        room = self._vacated(me).without(me)
        room = replace(room, departed=(*room.departed, (me.owner, me.id))[-MAX_PEOPLE:])
        if room.founder == me.id:
            successors = sorted(
                room.people,
                key=lambda p: (p.since is not None, p.seat is None, p.owner not in self.here),
            )
            room = replace(room, founder=successors[0].id if successors else None)
        is_unseen = me.since is not None and me.seat is None
        return Change(room, [] if is_unseen else [message("notice.left", who=me.name)])

    def _stand(self, me: Person) -> Change:
        if me.seat is not None and self.deal:
            raise JuckerError("keep_your_seat")
        room = self.room.with_person(replace(me.without_request(), seat=None, covered=False))
        return Change(room, [] if me.seat is None else [message("notice.stood", who=me.name)])

    def _ask(self, me: Person, seat: int) -> Change:
        """The request stands until it is answered or withdrawn. A host grants their own at once."""
        me = replace(me, wants=seat)
        room = self.room.with_person(me)
        if me.id == self.host and not self._why_not_given(me, seat):
            return replace(self, room=room).give(me.id, seat)
        return Change(room)

    def _why_not_given(self, taker: Person, seat: int) -> JuckerError | None:
        holder = self.holder(seat)
        if holder and holder.owner in self.here:
            return JuckerError("seat_taken", who=holder.name)
        if taker.seat is not None and taker.wants != seat:
            return JuckerError("has_a_seat", who=taker.name)
        seen = {one[2] for one in self.room.glimpses if one[:2] == (self.deal, taker.owner)}
        if self.deal and (taker.seat is not None or seen - {seat}):
            return JuckerError("saw_other_cards", who=taker.name)
        return None

    def _person(self, number: int) -> Person:
        for person in self.room.people:
            if person.id == number:
                return person
        raise JuckerError("no_such_person")

    def _with_space(self) -> Room:
        """If the room is full, it forgets the earliest of the watchers who are away."""
        room = self.room
        if len(room.people) < MAX_PEOPLE:
            return room
        for person in room.people:
            if person.seat is None and person.owner not in self.here and person.id != room.founder:
                return room.without(person)
        raise JuckerError("table_full", most=MAX_PEOPLE)

    def _vacated(self, person: Person) -> Room:
        room = self.room.with_person(replace(person, seat=None, covered=False))
        glimpses = [seen for seen in room.glimpses if seen[0] == self.deal]
        if self.deal and person.seat is not None:
            glimpses.append((self.deal, person.owner, person.seat))
        return replace(room, glimpses=tuple(dict.fromkeys(glimpses)))

    @staticmethod
    def _seated(room: Room, person: Person, seat: int) -> Room:
        room = room.with_person(replace(person.without_request(), seat=seat, covered=False))
        people = tuple(one.without_request() if one.wants == seat else one for one in room.people)
        return replace(room, people=people)
