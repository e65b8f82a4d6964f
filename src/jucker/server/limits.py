"""How much one connection, one address and all together may ask. docs/server.md lists it."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from jucker.errors import JuckerError


class Rate(NamedTuple):
    burst: int
    per_second: float


MESSAGES = Rate(300, 30)
TALK = Rate(20, 1)
"""Chat and changes to the room, by one person over all their connections."""
REQUESTS = Rate(1500, 50)
"""A page is about fifty files, and a whole club may share an address."""
NEW_TABLES = Rate(40, 1 / 15)
RECORDS = Rate(100, 1)
COACHING = Rate(400, 2)
"""Hints, positions, puzzles and reviewed deals. The longest review is 300 of them."""
WRONG_CODES = Rate(30, 1 / 2)
MAX_SOCKETS = 4000
MAX_SOCKETS_AN_ADDRESS = 200
_REMEMBERED = 20_000


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._counted = rate, float(rate.burst), time.monotonic()

    def check(self) -> None:
        now = time.monotonic()
        earned = (now - self._counted) * self._rate.per_second
        self._left, self._counted = min(self._rate.burst, self._left + earned), now
        if self._left < 1:
            seconds = math.ceil((1 - self._left) / self._rate.per_second)
            raise JuckerError("too_fast", seconds=seconds)

    def spend(self) -> None:
        self.check()
        self._left -= 1


class Limits:
    """With `behind_proxy`, loopback is everyone whom the proxy does not name, so it has limits."""

    def __init__(self, behind_proxy: bool, most_sockets: int) -> None:
        self._behind_proxy, self._most_sockets = behind_proxy, most_sockets
        self._allowances: OrderedDict[tuple[Rate, str], Allowance] = OrderedDict()
        self._sockets: Counter[str | None] = Counter()
        self._all_sockets = 0

    def caller(self, client: tuple[str, int] | None) -> str | None:
        """What limits count by. None for this machine's own user, who has none."""
        try:
            address = ipaddress.ip_address(client[0] if client else "")
        except ValueError:
            return "unknown"
        if address.is_loopback and not self._behind_proxy:
            return None
        if isinstance(address, ipaddress.IPv6Address):
            # One home has a whole /64.
            return str(address.ipv4_mapped or address.packed[:8].hex())
        return str(address)

    def allowance(self, rate: Rate, caller: str | None) -> Allowance:
        if caller is None:
            return Allowance(rate)
        key = (rate, caller)
        self._allowances[key] = allowance = self._allowances.pop(key, None) or Allowance(rate)
        if len(self._allowances) > _REMEMBERED:
            self._allowances.popitem(last=False)
        return allowance

    @contextmanager
    def looking_up(self, caller: str | None) -> Iterator[None]:
        """Around any use of a table's code, so that codes cannot be tried one after another."""
        allowance = self.allowance(WRONG_CODES, caller)
        allowance.check()
        try:
            yield
        except JuckerError as error:
            if error.code == "no_such_table":
                allowance.spend()
            raise

    @contextmanager
    def socket(self, caller: str | None) -> Iterator[None]:
        if self._all_sockets >= self._most_sockets:
            raise JuckerError("server_full", most=self._most_sockets)
        if caller is not None and self._sockets[caller] >= MAX_SOCKETS_AN_ADDRESS:
            raise JuckerError("too_many_connections", most=MAX_SOCKETS_AN_ADDRESS)
        self._sockets[caller] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._sockets[caller] -= 1
            if not self._sockets[caller]:
                del self._sockets[caller]
