"""Runs the real `jucker` command."""

import subprocess

from support.server import ENGLISH, JUCKER

ONE_SEAT_BOT = """
import json, sys
seats = set()
for line in sys.stdin:
    request = json.loads(line)
    seats.add(request["seat"])
    assert len(seats) == 1
    print(json.dumps({"action": request["legal"][0]}), flush=True)
"""
"""An outside bot that dies if it is asked about a second seat."""


def jucker_command(*arguments, stdin="", env=None, timeout=120):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    done = subprocess.run(
        [*JUCKER, *map(str, arguments)],
        input=data,
        capture_output=True,
        env={**ENGLISH, **(env or {})},
        timeout=timeout,
        check=False,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def complaint(*arguments, **options):
    """The one line that bad input must get, with exit code 2."""
    done = jucker_command(*arguments, **options)
    assert done.returncode == 2, done.stderr
    (line,) = done.stderr.splitlines()
    return line
