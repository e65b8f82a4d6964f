"""Joining, sitting, leaving and the host's powers. Each gives the next room, or raises why not."""

from collections.abc import Set
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.tables.names_and_chat import numbered, read_name
from jucker.tables.room import Person, Room
from jucker.text import Message, message

MAX_PEOPLE = 40
_REMOVED_KEPT = 100


class Change(NamedTuple):
    room: Room
    notice: Message | None = None
    """It is sent to everyone, so that nobody's cards change hands unseen."""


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

    def join(self, name: str) -> Change:
        """Joins, or changes a name. A taken name gets a number, and asks for its owner's seat."""
        room, name, me = self.room, read_name(name), self.room.owned_by(self.owner)
        taken = {one.name.casefold(): one for one in room.people if one != me}
        free = (name if n == 1 else numbered(name, n) for n in count(1))
        unique = next(one for one in free if one.casefold() not in taken)
        if me:
            renamed = message("notice.renamed", who=me.name, name=unique)
            changed = room.with_person(replace(me, name=unique))
            return Change(changed, None if unique == me.name else renamed)
        namesake = taken.get(name.casefold())
        me = Person(room.last_id + 1, self.owner, unique, wants=namesake.seat if namesake else None)
        room = self._with_space()
        room = replace(
            room, people=(*room.people, me), last_id=me.id, founder=room.founder or me.id
        )
        return Change(room, message("notice.joined", who=me.name))

    def sit(self, seat: int | None) -> Change:
        """Takes a free seat or, for None, stands up. For any other seat the host is asked."""
        me = self._me()
        if seat is not None and seat == me.seat:
            return Change(self.room)
        if me.seat is not None and self.deal:
            raise JuckerError("keep_your_seat")
        if seat is None:
            room = self.room.with_person(replace(me, seat=None, covered=False, wants=None))
            return Change(room, None if me.seat is None else message("notice.stood", who=me.name))
        holder = self._holder(seat)
        if holder is None and self.deal is None:
            return Change(self._seated(self.room, me, seat), message("notice.sat", who=me.name))
        if holder and me.seat is not None and me.id == self.host and not self.game_is_on:
            room = self._seated(self.room.with_person(replace(holder, seat=me.seat)), me, seat)
            return Change(room, message("notice.swapped", host=me.name, who=holder.name))
        if holder and (holder.owner in self.here or me.seat is not None):
            raise JuckerError("seat_taken", who=holder.name)
        if me.id == self.host:
            return self.give(me.id, seat)
        return Change(self.room.with_person(replace(me, wants=seat)))

    def give(self, person: int, seat: int | None) -> Change:
        """The host seats someone for a bot or for a player who is away, or with None declines."""
        host, room, taker = self._as_host(), self.room, self._person(person)
        if seat is None:
            notice = message("notice.declined", host=host.name, who=taker.name)
            return Change(room.with_person(replace(taker, wants=None)), notice)
        holder = self._holder(seat)
        if holder and holder.owner in self.here:
            raise JuckerError("seat_taken", who=holder.name)
        if taker.seat is not None:
            raise JuckerError("has_a_seat", who=taker.name)
        if any(seen[:2] == (self.deal, taker.owner) and seen[2] != seat for seen in room.glimpses):
            raise JuckerError("saw_other_cards", who=taker.name)
        if holder is None:
            notice = message("notice.seated", host=host.name, who=taker.name)
            return Change(self._seated(room, taker, seat), notice)
        room = self._vacated(holder)
        namesakes = (numbered(holder.name, n).casefold() for n in range(2, MAX_PEOPLE + 1))
        if taker.name.casefold() in namesakes:
            # The same person on a new browser keeps their name, and hosts if they did.
            founder = holder.id if room.founder == taker.id else room.founder
            room = replace(room.without(taker), founder=founder)
            notice = message("notice.new_browser", host=host.name, who=holder.name)
            return Change(self._seated(room, replace(holder, owner=taker.owner), seat), notice)
        notice = message("notice.replaced", host=host.name, who=taker.name, other=holder.name)
        return Change(self._seated(room, taker, seat), notice)

    def cover(self, seat: int, on: bool) -> Change:
        """Hands a seat to its bot, or back. The seat's owner and the host may do either."""
        holder = self._holder(seat)
        if holder != self._me():
            self._as_host()
        if holder is None:
            raise JuckerError("seat_is_free")
        notice = message("notice.covered" if on else "notice.uncovered", who=holder.name)
        changed = self.room.with_person(replace(holder, covered=on))
        return Change(changed, None if holder.covered == on else notice)

    def level(self, seat: int, bot: str) -> Change:
        self._as_host()
        self._holder(seat)
        levels = tuple(bot if n == seat else old for n, old in enumerate(self.room.levels))
        return Change(replace(self.room, levels=levels))

    def settings(
        self, chat: bool | None, timer: int | None, locked: bool | None, hints: bool | None = None
    ) -> Change:
        self._as_host()
        old = self.room
        room = replace(
            old,
            chat=old.chat if chat is None else chat,
            timer=old.timer if timer is None else timer,
            locked=old.locked if locked is None else locked,
            hints=old.hints if hints is None else hints,
        )
        if room.hints != old.hints:
            return Change(room, message("notice.hints" if room.hints else "notice.no_hints"))
        code = "notice.timer" if room.timer else "notice.no_timer"
        return Change(room, None if room.timer == old.timer else message(code, seconds=room.timer))

    def remove(self, person: int) -> Change:
        host, guest = self._as_host(), self._person(person)
        if guest.id in (host.id, self.room.founder):
            raise JuckerError("host_stays")
        if guest.seat is not None and guest.owner not in self.here and host.id != self.room.founder:
            raise JuckerError("founder_only")
        room = self._vacated(guest).without(guest)
        room = replace(room, removed=(*room.removed, guest.owner)[-_REMOVED_KEPT:])
        return Change(room, message("notice.removed", host=host.name, who=guest.name))

    def leave(self) -> Change:
        me = self._me()
        room = self._vacated(me).without(me)
        if room.founder == me.id:
            successors = sorted(
                room.people, key=lambda p: (p.seat is None, p.owner not in self.here)
            )
            room = replace(room, founder=successors[0].id if successors else None)
        return Change(room, message("notice.left", who=me.name))

    def _me(self) -> Person:
        if me := self.room.owned_by(self.owner):
            return me
        raise JuckerError("join_first")

    def _as_host(self) -> Person:
        if (me := self._me()).id != self.host:
            raise JuckerError("host_only")
        return me

    def _person(self, number: int) -> Person:
        for person in self.room.people:
            if person.id == number:
                return person
        raise JuckerError("no_such_person")

    def _holder(self, seat: int) -> Person | None:
        if seat not in range(len(self.room.levels)):
            raise JuckerError("bad_seat", name="seat", last=len(self.room.levels) - 1)
        return self.room.in_seat(seat)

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
        room = room.with_person(replace(person, seat=seat, covered=False, wants=None))
        people = tuple(replace(p, wants=None) if p.wants == seat else p for p in room.people)
        return replace(room, people=people)
