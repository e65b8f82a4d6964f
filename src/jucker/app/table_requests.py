"""What a player who is connected to a table may ask of it. docs/protocol.md describes each request.

A request's `version` is that of the last update seen, so that a double tap is applied once.
"""

import re
from dataclasses import dataclass
from typing import Literal

from jucker.app.validation import LARGEST_NUMBER, bad_request, check_id, check_range

PROTOCOL = 1
MAX_TIMER_SECONDS = 600
_SALT = re.compile("[0-9a-f]{16,64}")


@dataclass(frozen=True)
class Act:
    version: int
    action: str
    type: Literal["act"] = "act"


@dataclass(frozen=True)
class PickSuit:
    version: int
    suit: Literal["C", "D", "H", "S"]
    type: Literal["pick_suit"] = "pick_suit"


@dataclass(frozen=True)
class Finish:
    version: int
    type: Literal["finish"] = "finish"


@dataclass(frozen=True)
class Deal:
    version: int
    patient: bool = False
    type: Literal["deal"] = "deal"


@dataclass(frozen=True)
class Hint:
    version: int
    type: Literal["hint"] = "hint"


@dataclass(frozen=True)
class Undo:
    version: int
    type: Literal["undo"] = "undo"


@dataclass(frozen=True)
class Salt:
    deal: str
    salt: str
    type: Literal["salt"] = "salt"

    def __post_init__(self) -> None:
        if not _SALT.fullmatch(self.salt):
            raise bad_request("salt", "expected.salt")


@dataclass(frozen=True)
class Ping:
    type: Literal["ping"] = "ping"


@dataclass(frozen=True)
class Chat:
    text: str
    id: str | None = None
    type: Literal["chat"] = "chat"

    def __post_init__(self) -> None:
        check_id("id", self.id)


@dataclass(frozen=True)
class Phrase:
    phrase: str
    type: Literal["phrase"] = "phrase"


@dataclass(frozen=True)
class Join:
    name: str
    face: str | None = None
    type: Literal["join"] = "join"


@dataclass(frozen=True)
class Face:
    face: str
    type: Literal["face"] = "face"


@dataclass(frozen=True)
class Sit:
    seat: int | None
    returning: bool = False
    type: Literal["sit"] = "sit"


@dataclass(frozen=True)
class Withdraw:
    type: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class Leave:
    type: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Cover:
    seat: int
    on: bool
    type: Literal["cover"] = "cover"


@dataclass(frozen=True)
class Give:
    person: int
    seat: int | None
    type: Literal["give"] = "give"


@dataclass(frozen=True)
class Remove:
    person: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Level:
    seat: int
    bot: str
    type: Literal["level"] = "level"


@dataclass(frozen=True)
class Settings:
    chat: bool | None = None
    timer: int | None = None
    locked: bool | None = None
    hints: bool | None = None
    type: Literal["settings"] = "settings"

    def __post_init__(self) -> None:
        check_range("timer", self.timer, 0, MAX_TIMER_SECONDS)


@dataclass(frozen=True)
class _AboutPerson:
    person: int

    def __post_init__(self) -> None:
        check_range("person", self.person, 1, LARGEST_NUMBER)


@dataclass(frozen=True)
class ListTable:
    on: bool
    type: Literal["list"] = "list"


@dataclass(frozen=True)
class Befriend(_AboutPerson):
    type: Literal["befriend"] = "befriend"


@dataclass(frozen=True)
class KeepTable:
    title: str | None
    type: Literal["keep"] = "keep"


@dataclass(frozen=True)
class FreeChat:
    on: bool
    type: Literal["free_chat"] = "free_chat"


@dataclass(frozen=True)
class Mute(_AboutPerson):
    on: bool
    type: Literal["mute"] = "mute"


@dataclass(frozen=True)
class Block(_AboutPerson):
    type: Literal["block"] = "block"


@dataclass(frozen=True)
class Report(_AboutPerson):
    reason: str
    type: Literal["report"] = "report"


HostRequest = Give | Remove | Level | Settings | ListTable | Befriend | KeepTable
RoomRequest = Join | Face | Sit | Withdraw | Leave | Cover | FreeChat | Mute | HostRequest
TalkRequest = Chat | Phrase | Block | Report
TableRequest = (
    Act | PickSuit | Finish | Deal | Hint | Undo | Salt | Ping | TalkRequest | RoomRequest
)
