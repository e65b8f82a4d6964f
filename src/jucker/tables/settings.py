"""What a host chooses for a table. Each request gives the next room, or raises why not."""

from dataclasses import replace

from jucker.errors import JuckerError
from jucker.narration.names import bot_name
from jucker.tables.names_and_chat import read_line
from jucker.tables.room import Room
from jucker.tables.seating import Change, Seating
from jucker.tables.strangers import TURN_SECONDS, without_absent_watchers
from jucker.text import Message, catalogue, message

MAX_TITLE_LENGTH = 40


def set_level(seating: Seating, seat: int, bot: str) -> Change:
    seating.as_host()
    seating.holder(seat)
    levels = tuple(bot if n == seat else old for n, old in enumerate(seating.room.levels))
    name = bot.partition(":")[0]
    level = message(f"level.{name}") if f"level.{name}" in catalogue("en") else bot
    notice = message("notice.level", bot=bot_name(seat, seating.room.players), level=level)
    changed = replace(seating.room, levels=levels)
    return Change(changed, [] if levels == seating.room.levels else [notice])


def change_settings(
    seating: Seating,
    chat: bool | None,
    timer: int | None,
    locked: bool | None,
    hints: bool | None = None,
) -> Change:
    seating.as_host()
    old = seating.room
    room = replace(
        old,
        chat=old.chat if chat is None else chat,
        timer=old.timer if timer is None else timer,
        locked=old.locked if locked is None else locked,
        hints=old.hints if hints is None else hints,
    )
    if room.has_strangers and (room.hints or not room.timer):
        raise JuckerError("strangers_need_timer")
    before = _in_words(old)
    return Change(room, [words for words in _in_words(room) if words not in before])


def list_table(seating: Seating, on: bool) -> Change:
    """Opens the table to strangers, or takes it off the list. Those who have come may stay."""
    seating.as_host()
    old, room = seating.room, replace(seating.room, listed=on)
    if on:
        room = replace(room, timer=room.timer or TURN_SECONDS, hints=False, locked=False)
        room = replace(room, was_listed=True)
    else:
        room = without_absent_watchers(room, seating.here)
    notice = message("notice.listed" if on else "notice.unlisted")
    return Change(room, [] if on == old.listed else [notice])


def keep_table(seating: Seating, title: str | None) -> Change:
    seating.as_host()
    title = None if title is None else read_line(title, MAX_TITLE_LENGTH, "table_title_length")
    return Change(replace(seating.room, title=title))


def _in_words(room: Room) -> list[Message]:
    return [
        message("notice.locked" if room.locked else "notice.unlocked"),
        message("notice.chat" if room.chat else "notice.no_chat"),
        message("notice.hints" if room.hints else "notice.no_hints"),
        message("notice.timer" if room.timer else "notice.no_timer", seconds=room.timer),
    ]
