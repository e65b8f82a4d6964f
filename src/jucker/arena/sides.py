"""Who plays for A or B: a built-in bot, two of them as partners, or an outside program."""

from jucker.arena.outside import PREFIX, command_of
from jucker.bots import BOT_NAMES, new_bot
from jucker.errors import JuckerError
from jucker.game.rules import Rules
from jucker.text import printable

_PLUS = "+"


def read_side(text: str, rules: Rules) -> str:
    """A side in its one spelling, so that `Club + club` is `club`."""
    if text.startswith(PREFIX):
        command_of(text)
        return text
    names = [name.strip() for name in text.split(_PLUS)]
    if len(names) > 1:
        if len(names) > 2 or not all(names) or any(name.startswith(PREFIX) for name in names):
            raise JuckerError("bad_partners", name=printable(text))
        if not rules.partnerships:
            raise JuckerError("no_partners", name=printable(text), preset=rules.preset)
    return _PLUS.join(dict.fromkeys(map(_built_in, names)))


def bot_in_seat(side: str, seat: int, rules: Rules, set_number: int) -> str:
    """Partners change seats from one set to the next, and A and B do so alike."""
    names = [side] if side.startswith(PREFIX) else side.split(_PLUS)
    return names[(seat // rules.sides + set_number) % len(names)]


def _built_in(name: str) -> str:
    try:
        return new_bot(name).name
    except JuckerError as error:
        if error.code != "unknown_bot":
            raise
        allowed = ", ".join((*BOT_NAMES, f"{PREFIX}COMMAND"))
        raise JuckerError("unknown_bot", name=printable(name), allowed=allowed) from None
