"""The table's side of a fair deal: its seeds, and the salts that the players send."""

import hmac

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.game.fairness import Proof, sha256
from jucker.tables.room import Room
from jucker.tables.state import TableState


def derived_secret(secret: str, purpose: str) -> str:
    """A secret for one purpose, which reveals neither `secret` nor those for other purposes."""
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()


class Shuffler:
    """Each deal's seed follows from the table's secret, so a restart cannot change a commitment."""

    def __init__(self, secret: str, takes_salts: bool) -> None:
        self._secret, self._takes_salts = secret, takes_salts
        self._salts: dict[str, tuple[str, str]] = {}

    def commitment_message(self, state: TableState) -> JsonObject:
        """The commitment to the deal that is on, or else to the next."""
        dealt = state.game.turn is not None
        return {
            "type": "shuffle",
            "deal": state.deal_name,
            "commitment": sha256(derived_secret(self._secret, state.deal_name)),
            "dealt": dealt,
            "wants_salt": self._takes_salts and not dealt,
        }

    def add_salt(self, room: Room, owner: str, deal: str, salt: str) -> None:
        """A person's first salt stands, so that two tabs cannot replace each other's."""
        if not self._takes_salts:
            raise JuckerError("salt_not_wanted")
        self._salts = {o: s for o, s in self._salts.items() if s[0] == deal and room.owned_by(o)}
        self._salts.setdefault(owner, (deal, salt))

    def proof(self, room: Room, deal: str) -> Proof:
        salts = [""] * len(room.levels)
        for person in room.people:
            meant_for, salt = self._salts.get(person.owner, ("", ""))
            if person.seat is not None and meant_for == deal:
                salts[person.seat] = salt
        seed = derived_secret(self._secret, deal)
        return Proof(sha256(seed), seed, tuple(salts))
