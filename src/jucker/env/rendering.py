"""A deal as text, for the PettingZoo environment's `render`."""

from collections.abc import Iterable, Iterator, Sequence

from jucker.game.game import Game
from jucker.game.view import View
from jucker.text import Message, message, say


def render_deal(game: Game, names: Sequence[str]) -> str:
    """Shows a deal as an onlooker sees it: with no hand, and no card that went face down."""
    view = game.public_view()

    def listed(pairs: Iterable[tuple[int, str]]) -> str:
        return ", ".join(f"{names[seat]} {what}" for seat, what in pairs)

    lines = [
        " | ".join(map(say, _status(view, names))),
        listed((seat, action) for seat, action in view.history if action.verb != "play"),
        *(f"{listed(trick.plays)} -> {names[trick.winner]}" for trick in view.tricks),
        listed(view.trick),
        "" if view.turn is None else f"{names[view.turn]} ... ({view.phase})",
    ]
    return "\n".join(filter(None, lines))


def _status(view: View, names: Sequence[str]) -> Iterator[Message]:
    yield message("terminal.score", sides=", ".join(map(str, view.score)))
    if view.deals_left is not None:
        yield message("env.deals_left", count=view.deals_left)
    yield message("terminal.dealer", who=names[view.dealer])
    if view.upcard:
        yield message("terminal.upcard", card=view.upcard)
    if view.trump:
        yield message("terminal.trump", suit=view.trump)
