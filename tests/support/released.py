"""What a release promised, for comparing with what the product does now."""

import inspect
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
import typer.main

import jucker
import jucker.env
from jucker.app.table_requests import TableRequest
from jucker.cli import app
from jucker.game.presets import OPTIONS, PRESETS
from jucker.server.addresses import Addresses
from jucker.server.asgi import make_asgi_app
from jucker.storage.database import FILE_NAME
from support.server import Client

RELEASES = sorted(path for path in (Path(__file__).parents[1] / "released").glob("[0-9]*"))
GUEST, MEMBER, BANNED = "t" * 43, "m" * 43, "b" * 43
"""The cookies of the people in a release's database."""
DAY = "2026-03-14"
"""That of the daily deals that they began."""
SHAPES_OF_0_1_0 = {
    "facts": (1472, 320),
    "second": (321, 192),
    "third": (193, 64),
    "traits": (1362, 64),
}
"""The matrices in the networks' files of 0.1.0."""
_VIEW_KEYS = ("seat", "legal", "phase", "turn", "dealer", "maker", "trump", "bots", "game", "tally")
_EVENING_KEYS = ("name", "format", "rules", "stage", "round", "players", "standings")


def _for_each(releases):
    return pytest.mark.parametrize("release", releases, ids=lambda path: path.name)


every_release = _for_each(RELEASES)


def releases_with(name):
    """Runs a test for each `release` that has this file, which the earliest lack."""
    found = [path for path in RELEASES if (path / name).exists()]
    assert found, name
    return _for_each(found)


def read_json(path):
    return json.loads(path.read_bytes())


def restore_database(release, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((release / "jucker.sql").read_text(encoding="utf-8"))
    return folder


def restore_page_storage(page, release):
    page.goto("/healthz")
    kept = read_json(release / "browser-storage.json")
    stored = {f"jucker.{key}": json.dumps(value) for key, value in kept.items()}
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)


def client_with(server, token):
    client = Client(server)
    client.cookie = f"jucker_player={token}"
    return client


def sign_in(player, token):
    player.context.add_cookies([{"name": "jucker_player", "value": token, "url": player.url}])


def lost(promised, found, place=""):
    """The places where `found` differs. It may have more keys than were promised."""
    if isinstance(promised, dict) and isinstance(found, dict):
        pairs = [(key, value, found.get(key, ...)) for key, value in promised.items()]
    elif isinstance(promised, list) and isinstance(found, list) and len(promised) == len(found):
        pairs = [(n, *pair) for n, pair in enumerate(zip(promised, found, strict=True))]
    else:
        return [] if promised == found else [f"{place}: {promised!r} is now {found!r}"]
    return [one for key, old, new in pairs for one in lost(old, new, f"{place}/{key}")]


def interface():
    """The names that programs can depend on, each as a key, so that more may be added."""
    public = [(module, name) for module in (jucker, jucker.env) for name in module.__all__]
    return {
        "commands": {
            name: {flag: True for option in one.params for flag in option.opts if flag[0] == "-"}
            for name, one in _commands(typer.main.get_command(app))
        },
        "routes": dict.fromkeys(_routes(), True),
        "requests": {
            one.type: {field.name: True for field in fields(one)} for one in get_args(TableRequest)
        },
        "presets": {name: jucker.new_game(name).rules.spelled_out() for name in PRESETS},
        "options": dict.fromkeys(OPTIONS, True),
        "python": {
            f"{module.__name__}.{name}": _parameters(getattr(module, name))
            for module, name in public
        }
        | _documented_members(),
    }


def _commands(command, name=""):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}".strip())


def _documented_members():
    """Those that docs/python.md lists, each taken from a real value, so that it must exist."""
    game = jucker.new_game(seed=1).deal()
    values = (game, game.view(), jucker.new_bot(), jucker.JuckerError("no_such_page"))
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    members = {}
    for kind, value in zip(("Game", "View", "Bot", "JuckerError"), values, strict=True):
        section = manual.split(f"## `{kind}`")[1].split("\n## ")[0]
        for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE):
            for name in re.findall(r"`(\w+)[^`]*`", cell):
                members[f"jucker.{kind}.{name}"] = _parameters(getattr(value, name))
    return members


def _routes():
    paths = make_asgi_app(None, Addresses(), None, None).openapi()["paths"]
    return [f"{method.upper()} {path}" for path in paths for method in paths[path]]


def _parameters(function):
    """Each with its place, if it can be given by place, and its default."""
    if not inspect.isroutine(function):
        return {}
    return {
        one.name: [place if one.kind is one.POSITIONAL_OR_KEYWORD else None, repr(one.default)]
        for place, one in enumerate(inspect.signature(function).parameters.values())
    }


def saved_games(client, tables):
    """All that one person can see of what the server keeps, less the page's words."""
    games = client.json("/api/games")["games"]
    for game in games:
        del game["sides"]
        game["record"] = client.json(f"/api/tables/{game['table']}/record?game={game['game']}")
    return {
        "games": games,
        "statistics": client.json("/api/statistics"),
        "tables": {code: _on_arrival(client, code) for code in tables},
    }


def club_data(server, evenings):
    """What a member can see of their account, daily deals and evenings."""
    client = client_with(server, MEMBER)
    return {
        "own_data": client.json("/api/account/data"),
        "standing": [one["table"] for one in client.json("/api/standing-tables")["tables"]],
        "daily": client.json(f"/api/daily?day={DAY}")["deals"],
        "evenings": {code: _evening(client, f"/api/events/{code}") for code in evenings},
        "banned": client_with(server, BANNED).request("/api/games").status == 403,
    }


def _evening(client, path):
    view = client.json(path)
    return {key: view[key] for key in _EVENING_KEYS} | {
        "rounds": client.json(f"{path}/chart")["rounds"][: view["round"]],
        "changes": len(client.json(f"{path}/trail")["lines"]),
    }


def _on_arrival(client, code):
    told = {}
    with client.socket(code) as socket:
        while "shuffle" not in told:
            message = json.loads(socket.recv(timeout=20))
            told[message.pop("type")] = message
    view = told.pop("sync")["view"]
    told["view"] = {key: view[key] for key in _VIEW_KEYS}
    told["view"]["hand"] = [held["card"] for held in view["hand"]]
    told["view"]["score"] = [side["score"] for side in view["sides"]]
    del told["room"]["clock"]
    return told
