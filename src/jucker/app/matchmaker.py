"""The queue for a game with strangers. It is in memory: after a restart the pages ask again."""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from jucker.app.interfaces import Caller, Quota, Store
from jucker.app.lobby import Lobby
from jucker.app.validation import check_id
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.game.game import Game
from jucker.game.rules import Rules, make_rules
from jucker.players import matching
from jucker.players.matching import Entry
from jucker.players.ratings import is_rated
from jucker.storage.accounts import account_of
from jucker.storage.moderation import avoided_by
from jucker.storage.visitors import unfinished_match
from jucker.tables.faces import read_face
from jucker.tables.names_and_chat import read_name
from jucker.tables.seating import MAX_PEOPLE
from jucker.tables.strangers import (
    Newcomer,
    matched_room,
    players_and_waiting,
    with_reserved,
)
from jucker.tables.table import Table

MAX_QUEUED = 1000
POLL_SECONDS = 15.0
_PARTY_POLL_SECONDS = 2.0
_GRACE_SECONDS = 1.5
"""A page that has not asked again by then is gone, and is not seated."""
_TICK_SECONDS = 0.25
_LATE_IN_GAME = 0.7
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seek:
    name: str = ""
    face: str | None = None
    """A guest's. An account has its own."""
    rules: JsonObject = field(default_factory=dict)
    party: str | None = None
    """Two who give the same word, and the same rules, are seated as partners."""

    def __post_init__(self) -> None:
        check_id("party", self.party)


@dataclass
class _Ticket:
    person: Newcomer
    rules: Rules
    party: str | None
    avoided: set[str]
    since: float = field(default_factory=time.monotonic)
    waiters: int = 0
    expires: float = 0.0
    table: str | None = None
    is_matched: bool = False
    settled: asyncio.Event = field(default_factory=asyncio.Event)

    def is_wanted(self, now: float) -> bool:
        return self.waiters > 0 or now < self.expires

    def serves(self, rules: Rules, party: str | None) -> bool:
        return self.is_matched or (self.rules, self.party) == (rules, party)


class Matchmaker:
    def __init__(self, store: Store, lobby: Lobby) -> None:
        self._store, self._lobby = store, lobby
        self._tickets: dict[str, _Ticket] = {}
        self._task: asyncio.Task[None] | None = None

    async def seek(self, caller: Caller, request: Seek) -> JsonObject:
        """Waits a while for a table. The caller stays in the queue by asking again.

        The host cancels it if the caller goes away.
        """
        rules, ticket = make_rules(request.rules), self._tickets.get(caller.owner)
        if ticket is None or not ticket.serves(rules, request.party):
            # A game with other people is finished or left before the next.
            match = await self._store.read(unfinished_match, caller.owner)
            if match and len(players_and_waiting(match[1])) > 1:
                return {"table": match[0]}
            ticket = await self._new_ticket(caller, request, rules)
        self._task = self._task or asyncio.create_task(self._match_while_queued())
        ticket.waiters += 1
        try:
            with suppress(TimeoutError):
                # A partner's page has to be told soon whether the other has come.
                seconds = _PARTY_POLL_SECONDS if ticket.party else POLL_SECONDS
                await asyncio.wait_for(ticket.settled.wait(), seconds)
        finally:
            ticket.waiters -= 1
            ticket.expires = time.monotonic() + _GRACE_SECONDS
        if self._tickets.get(caller.owner) is not ticket and not ticket.is_matched:
            raise JuckerError("queue_was_left")
        needs_partner = bool(ticket.party) and len(self._party(ticket.party, rules)) < 2
        return {"table": ticket.table, "needs_partner": needs_partner}

    @property
    def ticket_count(self) -> int:
        return len(self._tickets)

    def stop_waiting(self) -> None:
        """Answers all who wait, so that a server can stop at once."""
        for ticket in self._tickets.values():
            ticket.settled.set()

    def withdraw(self, owner: str) -> None:
        if ticket := self._tickets.pop(owner, None):
            ticket.settled.set()

    def waiting(self) -> dict[Rules, int]:
        """By rules, how many can be matched now."""
        return {
            rules: sum(len(one.people) for one in entries)
            for rules, entries in self._entries().items()
        }

    async def _new_ticket(self, caller: Caller, request: Seek, rules: Rules) -> _Ticket:
        owner, account = caller.owner, await self._store.read(account_of, caller.owner)
        avoided = await self._store.read(avoided_by, owner)
        if account:
            person = Newcomer(owner, account.name, account.face)
        else:
            person = Newcomer(
                owner, read_name(request.name), request.face and read_face(request.face)
            )
        if (raced := self._tickets.get(owner)) and raced.serves(rules, request.party):
            return raced
        if request.party and not rules.partnerships:
            raise JuckerError("game_has_no_partners")
        if len([one for one in self._party(request.party, rules) if one.person.owner != owner]) > 1:
            raise JuckerError("party_is_full")
        if len(self._tickets) >= MAX_QUEUED:
            raise JuckerError("queue_is_full", most=MAX_QUEUED)
        caller.spend(Quota.NEW_TABLES)
        self.withdraw(owner)
        ticket = self._tickets[owner] = _Ticket(person, rules, request.party, avoided)
        return ticket

    def _party(self, party: str | None, rules: Rules) -> list[_Ticket]:
        return [
            one
            for one in self._tickets.values()
            if party and (one.party, one.rules) == (party, rules)
        ]

    def _entries(self) -> dict[Rules, list[Entry]]:
        now, parties = time.monotonic(), defaultdict(list)
        for owner, ticket in self._tickets.items():
            if not ticket.is_matched and ticket.is_wanted(now):
                parties[ticket.rules, ticket.party, ticket.party or owner].append(ticket)
        entries = defaultdict(list)
        for (rules, party, _), tickets in parties.items():
            if len(tickets) == (2 if party else 1):
                avoided = set().union(*(one.avoided for one in tickets))
                waited = now - max(one.since for one in tickets)
                entries[rules].append(Entry(tuple(one.person for one in tickets), avoided, waited))
        return entries

    async def _match_while_queued(self) -> None:
        while self._tickets:
            await asyncio.sleep(_TICK_SECONDS)
            now = time.monotonic()
            self._tickets = {
                owner: one for owner, one in self._tickets.items() if one.is_wanted(now)
            }
            found = [
                (rules, group)
                for rules, entries in self._entries().items()
                for group in matching.groups(rules, entries)
            ]
            await asyncio.gather(*(self._seat(rules, group) for rules, group in found))
        self._task = None

    async def _seat(self, rules: Rules, group: Sequence[Entry]) -> None:
        tickets = [self._tickets.get(owner) for entry in group for owner in entry.owners]
        if not all(tickets):  # Someone has just withdrawn.
            return
        for ticket in filter(None, tickets):
            ticket.is_matched = True
        try:
            code = await self._join_table(rules, group) or await self._new_table(rules, group)
        except Exception as error:  # Such as a full disk. They stay in the queue.
            if not isinstance(error, JuckerError):
                _log.exception("Seating a match failed")
            code = None
        for ticket in filter(None, tickets):
            ticket.table, ticket.is_matched = code, code is not None
            if code:
                ticket.settled.set()

    async def _new_table(self, rules: Rules, group: Sequence[Entry]) -> str:
        # At random, so that strangers who queue together cannot choose to be partners.
        shuffled = secrets.SystemRandom().sample(group, len(group))
        seated = matching.seats_for(rules, shuffled, range(rules.seats)) or {}
        _log.info("Matched a table of %d people", len(seated))
        room = matched_room([*map(seated.get, range(rules.seats))], is_rated(rules, len(seated)))
        return await self._lobby.create_with(room, rules)

    async def _join_table(self, rules: Rules, group: Sequence[Entry]) -> str | None:
        """A group that cannot fill a table takes bots' seats in a game that is on, if any."""
        if sum(len(entry.people) for entry in group) == rules.seats:
            return None
        for table in self._lobby.open_tables():
            if table.state.room.matched and (seated := _seats_at(table, rules, group)):
                async with self._lobby.opened(table.state.code) as opened:
                    await opened.admit(partial(with_reserved, seated))
                return table.state.code
        return None


def _seats_at(table: Table, rules: Rules, group: Sequence[Entry]) -> dict[int, Newcomer] | None:
    room, game = table.state.room, table.state.game
    if game.rules != rules or _is_late(game) or not room.seated & table.here:
        return None
    there, left = {one.owner for one in players_and_waiting(room)}, dict(room.departed).keys()
    if len(room.people) + rules.seats > MAX_PEOPLE or any(
        entry.avoided & there or entry.owners & (there | left) for entry in group
    ):
        return None
    return matching.seats_for(rules, group, room.free_seats)


def _is_late(game: Game) -> bool:
    rules = game.rules
    if rules.deals:
        return len(game.results) >= _LATE_IN_GAME * rules.deals
    gains = (abs(now - first) for now, first in zip(game.score, game.opening_score, strict=True))
    return max(gains) >= _LATE_IN_GAME * rules.target
