"""Reads a position that a person wrote: a bot request, whose actions need not name seats."""

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.bot_request import read_upcard, view_in
from jucker.formats.fields import JsonObject
from jucker.game.rebuild_view import infer_seats
from jucker.game.view import View


def read_position(source: JsonObject) -> View:
    """The view in a position, which may have a plain list of `actions` in place of `history`.

    `seat` may then be left out, and defaults to the seat on turn.
    """
    if "deals" in source and "hand" not in source:
        raise JuckerError("is_a_game")
    if "actions" not in source:
        return view_in(source)
    rules, actions = fields.read_rules(source), []
    for place, value in enumerate(fields.typed(source, "actions", list), 1):
        with located("history", place=place):
            actions.append(fields.as_action(value))
    dealer = fields.read_seat(source, "dealer", rules)
    history, turn = infer_seats(rules, dealer, read_upcard(source, rules), actions)
    return view_in({"seat": turn, **source, "history": list(map(list, history))})
