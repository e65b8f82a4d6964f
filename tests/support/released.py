"""What a release promised, for comparing with what the product does now."""

import inspect
import json
from dataclasses import fields
from pathlib import Path
from typing import get_args

import typer.main

import jucker
import jucker.env
from jucker.app.table_requests import TableRequest
from jucker.cli import app
from jucker.game.presets import OPTIONS, PRESETS
from jucker.server.addresses import Addresses
from jucker.server.asgi import make_asgi_app

RELEASES = sorted(path for path in (Path(__file__).parents[1] / "released").glob("[0-9]*"))
SHAPES_OF_0_1_0 = {
    "facts": (1472, 320),
    "second": (321, 192),
    "third": (193, 64),
    "traits": (1362, 64),
}
"""The matrices in the networks' files of 0.1.0."""
_VIEW_KEYS = ("seat", "legal", "phase", "turn", "dealer", "maker", "trump", "bots", "game", "tally")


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
    command = typer.main.get_command(app)
    public = [(module, name) for module in (jucker, jucker.env) for name in module.__all__]
    return {
        "commands": {
            name: {flag: True for option in one.params for flag in option.opts if flag[0] == "-"}
            for name, one in {"": command, **command.commands}.items()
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
        },
    }


def _routes():
    paths = make_asgi_app(None, Addresses(), None, None).openapi()["paths"]
    return [f"{method.upper()} {path}" for path in paths for method in paths[path]]


def _parameters(function):
    """Each with its place, if it can be given by place, and its default."""
    if not inspect.isfunction(function):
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
