"""Which trumps are still out, as one seat can work it out."""

from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import trumps_in
from jucker.formats.fields import JsonObject
from jucker.game.cards import NO_TRUMP, bower
from jucker.game.view import View


def tracked_trumps(view: View) -> list[JsonObject]:
    """Every trump from the highest down, as `held`, `gone` or `out` (unseen by this seat).

    Rank and suit are sent separately, so that any whole card in a message to a seat is one that the
    seat has seen.
    """
    if view.trump in (None, NO_TRUMP):
        return []
    given = [act.card for seat, act in view.history if seat == view.seat and act.verb == "give"]
    out = {*Knowledge(view).unseen_in(view.trump), *given} - {card for _, card in view.board.plays}
    return [
        {
            "rank": card[0],
            "suit": card[1],
            "bower": bower(card, view.trump),
            "state": "held" if card in view.hand else "out" if card in out else "gone",
        }
        for card in reversed(trumps_in(view.rules.pack, view.trump))
    ]
