"""The `club` bot: rules of thumb for every decision, and card counting. See docs/bots.md."""

from collections.abc import Callable
from random import Random

from jucker.bots.club import before_play, bid_euchre, calling
from jucker.bots.club.ducking import duck, should_duck
from jucker.bots.club.following import follow
from jucker.bots.club.knowledge import Knowledge
from jucker.bots.club.leading import lead
from jucker.game import actions
from jucker.game.actions import Action
from jucker.game.board import Phase
from jucker.game.view import View


def choose(view: View, _rng: Random) -> Action:
    if len(view.legal) == 1:
        return view.legal[0]
    return _DECISIONS[view.phase](view)


def _play(view: View) -> Action:
    if should_duck(view):
        return actions.play(duck(view))
    known = Knowledge(view)
    return actions.play(follow(known) if view.trick else lead(known))


_DECISIONS: dict[Phase, Callable[[View], Action]] = {
    Phase.ORDER: calling.call_or_pass,
    Phase.NAME: calling.call_or_pass,
    Phase.BID: bid_euchre.bid,
    Phase.DECLARE: bid_euchre.declare,
    Phase.DISCARD: before_play.discard,
    Phase.EXCHANGE: before_play.exchange,
    Phase.GIVE: before_play.give,
    Phase.DEFEND: before_play.defend,
    Phase.STAY: before_play.stay,
    Phase.PLAY: _play,
}
