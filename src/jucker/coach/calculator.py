"""What the hand calculator's form must know of a preset, so that the page needs no rules."""

from jucker.formats.fields import JsonObject
from jucker.game import referee
from jucker.game.cards import SUITS
from jucker.game.rules import make_rules
from jucker.game.standings import opening_score


def opening_of(preset: str) -> JsonObject:
    """How a preset's deals and games begin. docs/protocol.md describes the keys."""
    rules = make_rules({"preset": preset})
    has_upcard = rules.kitty_size > 0
    first_bids = () if has_upcard else referee.legal(referee.opening(rules, 0, None), ())
    bids = [action.removeprefix("bid ") for action in first_bids]
    at_once = [suit for suit in SUITS if has_upcard and referee.opening(rules, 0, f"A{suit}").trump]
    return {
        "deck": rules.deck,
        "hand_size": rules.hand_size,
        "bids": [int(bid) for bid in bids if bid.isdigit()],
        "trump_at_once": at_once,
        "counts_down": any(opening_score(rules)),
    }
