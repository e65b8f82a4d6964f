"""Bot requests: a seat's view as one line of JSON."""

import json

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.fields import JsonObject
from jucker.game.cards import Card
from jucker.game.notation import parse_action, parse_card
from jucker.game.rebuild_view import rebuild_view
from jucker.game.rules import Rules
from jucker.game.view import View


def write_request(view: View) -> str:
    return json.dumps(request_of(view))


def request_of(view: View) -> JsonObject:
    """The request for a view, as a JSON object."""
    return {
        "rules": view.rules.spelled_out(),
        "seat": view.seat,
        "dealer": view.dealer,
        "score": view.score,
        "hand": view.hand,
        "upcard": view.upcard,
        "history": view.history,
        "legal": view.legal,
        **({"deals_left": view.deals_left} if view.rules.deals else {}),
    }


def read_request(data: str | bytes) -> View:
    """The view in a request, or a `JuckerError` if its hand or its history breaks a rule."""
    return view_in(fields.parse_object(data))


def view_in(request: JsonObject) -> View:
    """Like `read_request`, for JSON that is already parsed."""
    rules = fields.read_rules(request)
    seat = fields.read_seat(request, "seat", rules)
    dealer = fields.read_seat(request, "dealer", rules)
    hand = fields.read_cards(request, "hand")
    upcard, history = read_upcard(request, rules), []
    for place, entry in enumerate(fields.history_entries(request, "history"), 1):
        with located("history", place=place):
            actor, text = fields.as_history_entry(entry)
            history.append((actor, parse_action(text)))
    score, deals_left = fields.read_score(request, rules), _read_deals_left(request, rules)
    return rebuild_view(rules, seat, dealer, score, hand, upcard, tuple(history), deals_left)


def _read_deals_left(request: JsonObject, rules: Rules) -> int | None:
    """Without the key, a game of fixed length is taken to be at its first deal."""
    deals_left = request.get("deals_left")
    if deals_left is None:
        return rules.deals or None
    if not rules.deals:
        raise JuckerError("deals_left_needs_deals")
    if type(deals_left) is not int or not 1 <= deals_left <= rules.deals:
        raise JuckerError("bad_deals_left", most=rules.deals)
    return deals_left


def read_upcard(request: JsonObject, rules: Rules) -> Card | None:
    if not rules.kitty_size and request.get("upcard") is None:
        return None
    typed = fields.typed(request, "upcard", str)
    with located("key", key="upcard"):
        return parse_card(typed)
