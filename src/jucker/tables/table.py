"""A live table: it takes requests one at a time, and checks who may ask what."""

from collections.abc import Awaitable, Callable, Container

from jucker.errors import JuckerError
from jucker.game.cards import Suit
from jucker.tables.chat import after_line, after_phrase, earlier_chat
from jucker.tables.hints import Advise, Hints
from jucker.tables.presence import Listener, why_barred
from jucker.tables.room import Person, Room
from jucker.tables.runner import BotMove, Save, TableRunner
from jucker.tables.seating import Change, Seating
from jucker.tables.state import TableState
from jucker.tables.strangers import with_newcomers_marked
from jucker.text import message


class Table:
    """Never cancel a request: it could be saved and then not shown."""

    def __init__(self, state: TableState, save: Save, bot_move: BotMove, advise: Advise) -> None:
        self._runner, self._hints = TableRunner(state, save, bot_move), Hints(advise)
        self._lock, self._presence = self._runner.lock, self._runner.presence

    @property
    def state(self) -> TableState:
        return self._runner.state

    @property
    def here(self) -> set[str]:
        return self._presence.here

    def enter(self, listener: Listener) -> None:
        self._runner.enter(listener)

    async def leave(self, listener: Listener) -> None:
        """When the last one has left, nothing is still being saved or waited for."""
        await self._runner.leave(listener)

    async def follow(self, on_deal_end: Callable[[], None] | None) -> None:
        """Keeps the table playing with nobody connected, until it is called again with None."""
        await self._runner.follow(on_deal_end)

    async def act(self, listener: Listener, version: int, action: str) -> None:
        async with self._lock:
            self._mover(listener, version)
            await self._runner.step(self.state.after_action(action), by_person=True)

    async def pick_suit(self, listener: Listener, version: int, suit: Suit) -> None:
        async with self._lock:
            self._mover(listener, version)
            await self._runner.sync(self.state.after_pick(suit))

    async def finish(self, listener: Listener, version: int) -> None:
        """Plays the rest of the deal at once, if the asker's seat has a claim."""
        async with self._lock:
            seat = self._asker(listener, version).seat
            if seat is None:
                raise JuckerError("players_only")
            await self._runner.step(self.state.after_claim(seat), by_person=True, claimer=seat)

    async def hint(self, listener: Listener, version: int) -> None:
        """Only the asker gets it, since it names their cards. The others hear that they asked."""
        async with self._lock:
            state, person = self.state, self._mover(listener, version)
            if not state.room.has_hints:
                raise JuckerError("hints_are_off")
            if state.dealer_is_blind:
                raise JuckerError("pick_suit_first")
            view = state.view()
            if not self._hints.was_asked(version):
                await self._runner.commit(state.after_hint())
                if not state.room.private:
                    self._runner.announce(message("notice.hint", who=person.name))
            self._hints.ask(listener, version, view)

    async def take_back(self, listener: Listener, version: int) -> None:
        async with self._lock:
            seat = self._asker(listener, version).seat
            if seat is None or not self.state.room.private:
                raise JuckerError("no_take_back_with_friends")
            if self.state.room.fixture:
                raise JuckerError("first_try_counts")
            await self._runner.sync(self.state.after_take_back(seat))

    async def deal(self, listener: Listener, version: int, patient: bool = False) -> None:
        async with self._lock:
            person = self._asker(listener, version)
            if self.state.game.turn is not None:
                raise JuckerError("deal_is_on")
            if self.state.is_finished:
                raise JuckerError("game_is_over")
            if self._deal_must_wait(person):
                self._runner.note_ready(person, patient)
            else:
                await self._runner.deal()

    def salt(self, listener: Listener, deal: str, salt: str) -> None:
        state = self.state
        if state.room.owned_by(listener.owner) is None:
            raise JuckerError("join_first")
        if state.game.turn is not None or deal != state.deal_name:
            raise JuckerError("stale_move")
        self._runner.shuffler.add_salt(state.room, listener.owner, deal, salt)

    async def chat(self, listener: Listener, text: str, line_id: str | None = None) -> None:
        """A line that comes again under its id is said once, and its sender gets the chat anew."""
        async with self._lock:
            person = self._asker(listener)
            if state := after_line(self.state, person, text, line_id):
                await self._runner.say(state)
            else:
                listener.send(earlier_chat(self.state, person))

    async def phrase(self, listener: Listener, code: str) -> None:
        async with self._lock:
            await self._runner.say(after_phrase(self.state, self._asker(listener), code))

    async def change_room(self, listener: Listener, request: Callable[[Seating], Change]) -> None:
        async with self._lock:
            state, owner, host = self.state, listener.owner, self._presence.host
            if state.room.private:
                raise JuckerError("table_is_private")
            if why := why_barred(state.room, owner):
                raise why
            deal = None if state.game.turn is None else state.deal_name
            change = request(Seating(state.room, owner, self.here, host, state.game_is_on, deal))
            self._runner.note_request()
            await self._runner.change_room(change, listener)

    async def admit(self, change: Callable[[Room], Room]) -> None:
        """Adds people whom the server sends here."""
        async with self._lock:
            await self._runner.reseat(with_newcomers_marked(self.state, change(self.state.room)))

    async def rewrite(
        self, save: Callable[[], Awaitable[None]], change: Callable[[TableState], TableState]
    ) -> None:
        """For a change that `save` makes to the stored table itself, and `change` mirrors."""
        async with self._lock:
            await save()
            self._runner.adopt(change(self.state))

    def dismiss(self, owners: Container[str], why: JuckerError) -> None:
        self._presence.dismiss_owners(owners, why)

    def _deal_must_wait(self, asker: Person) -> bool:
        """The host starts the first game. Each later deal waits for the players."""
        if self.state.room.is_scheduled:
            return True
        players = self._presence.players(self.state.room)
        if self.state.game.current is None or not players:
            if asker.id != self._presence.host:
                raise JuckerError("host_only")
            return False
        if asker.id not in players:
            raise JuckerError("players_only")
        return self._runner.awaits_others(asker)

    def _asker(self, listener: Listener, version: int | None = None) -> Person:
        person = self.state.room.owned_by(listener.owner)
        if person is None:
            raise JuckerError("join_first")
        if version not in (None, self.state.version):
            raise JuckerError("stale_move")
        self._runner.note_request()
        return person

    def _mover(self, listener: Listener, version: int) -> Person:
        person, turn = self._asker(listener, version), self.state.game.turn
        if turn is not None and turn != person.seat:
            raise JuckerError("not_your_turn")
        if person.covered:
            raise JuckerError("bot_has_seat")
        return person
