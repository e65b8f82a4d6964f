"""How an outside bot is named: `cmd:COMMAND`, `package.module:Class` or `file.py:Class`."""

from jucker.bots import BOT_NAMES, new_bot, searches
from jucker.errors import JuckerError
from jucker.text import printable

COMMAND_PREFIX = "cmd:"
CLASS_FORMS = ("FILE.py:CLASS", "MODULE:CLASS")
OWN_FORMS = (*CLASS_FORMS, f"{COMMAND_PREFIX}COMMAND")


def is_command(spec: str) -> bool:
    return spec.startswith(COMMAND_PREFIX)


def is_class(spec: str) -> bool:
    source, name = class_parts(spec)
    reserved = is_command(spec) or searches(source)
    return bool(source) and name.isidentifier() and not reserved


def is_own(spec: str) -> bool:
    return is_command(spec) or is_class(spec)


def class_parts(spec: str) -> tuple[str, str]:
    """The file or module, and the class. The last colon separates them: a drive has one too."""
    source, _, name = spec.rpartition(":")
    return source.strip(), name.strip()


def read_spec(text: str, forms: tuple[str, ...] = OWN_FORMS) -> str:
    """Any bot's name in canonical form, without loading it. An error suggests `forms`."""
    if is_command(text.lstrip()):
        return text.lstrip()
    if is_class(text):
        return ":".join(class_parts(text))
    check_names_its_class(text)
    try:
        return new_bot(text).name
    except JuckerError as error:
        if error.code != "unknown_bot":
            raise
    allowed = ", ".join((*BOT_NAMES, *forms))
    raise JuckerError("unknown_bot", name=printable(text, 80), allowed=allowed)


def check_names_its_class(text: str) -> None:
    if (path := text.strip().rstrip(":")).lower().endswith(".py"):
        raise JuckerError("class_not_named", path=printable(path, 300))
