"""A table's chat: who may say what, and who reads it."""

from dataclasses import replace

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.tables.messages import chat_message
from jucker.tables.names_and_chat import read_chat
from jucker.tables.phrases import read_phrase
from jucker.tables.room import Person, Room
from jucker.tables.seating import MAX_PEOPLE, Change, Seating
from jucker.tables.state import CHAT_LINES_KEPT, ChatLine, TableState


def after_line(
    state: TableState, person: Person, typed: str, line_id: str | None
) -> TableState | None:
    """None if the person has already said a line under this id."""
    _check_chat_is_on(state.room)
    if state.room.has_strangers and not person.free_chat:
        raise JuckerError("choose_free_chat")
    if line_id and any((line.person, line.id) == (person.id, line_id) for line in state.chat):
        return None
    return _with_line(state, person, read_chat(typed), line_id)


def after_phrase(state: TableState, person: Person, code: str) -> TableState:
    _check_chat_is_on(state.room)
    text = read_phrase(code, deal_is_on=state.game.turn is not None)
    return _with_line(state, person, text, phrase=code)


def may_read(room: Room, reader: Person, line: ChatLine) -> bool:
    if line.person in reader.muted or line.number <= (reader.since or 0):
        return False
    return bool(line.phrase) or reader.free_chat or not room.has_strangers


def earlier_chat(state: TableState, reader: Person) -> JsonObject:
    return chat_message((line for line in state.chat if may_read(state.room, reader, line)), True)


def choose_free_chat(seating: Seating, on: bool) -> Change:
    return Change(seating.room.with_person(replace(seating.me(), free_chat=on)))


def mute(seating: Seating, person: int, on: bool) -> Change:
    me = seating.me()
    others = tuple(one for one in me.muted if one != person)[-MAX_PEOPLE:]
    return Change(seating.room.with_person(replace(me, muted=(*others, person) if on else others)))


def _check_chat_is_on(room: Room) -> None:
    if not room.chat:
        raise JuckerError("chat_is_off")


def _with_line(
    state: TableState,
    person: Person,
    text: str,
    line_id: str | None = None,
    phrase: str | None = None,
) -> TableState:
    # Lines can be deleted, and a stranger reads only those with a number above their `since`.
    number = 1 + max([state.last_line, *(one.since or 0 for one in state.room.people)])
    line = ChatLine(number, person.id, person.name, text, line_id, phrase)
    return state._replace(chat=(*state.chat, line)[-CHAT_LINES_KEPT:])
