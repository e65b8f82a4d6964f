"""Chooses the event loop, and finds how many connections it can hold on this system."""

import sys
from contextlib import suppress

SELECT_CONNECTIONS = 500
"""On Windows, select() fails with over 512 sockets, and the loop has a few of its own."""


def loop_name() -> str:
    """Returns uvicorn's `loop` setting."""
    # Windows's default, the Proactor loop, closes the listening socket for good if a client
    # resets its connection before it is accepted: https://github.com/python/cpython/issues/93821
    return "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto"


def room_for_connections(wanted: int) -> int:
    """Raises the limit on open files, which starts as low as 256, as far as the system allows."""
    if sys.platform == "win32":
        return min(wanted, SELECT_CONNECTIONS)
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
