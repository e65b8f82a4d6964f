"""A stacked deal for someone who has never played, and what a guide says at each of their turns."""

from jucker.bots import Bot
from jucker.bots.club.knowledge import Knowledge
from jucker.formats.fields import JsonObject
from jucker.game.actions import Action
from jucker.game.board import Phase
from jucker.game.cards import beats, left_bower, offered_suit, suit_of
from jucker.game.dealing import Layout
from jucker.game.game import Game, new_game
from jucker.game.notation import parse_cards
from jucker.game.tricks import winning_play
from jucker.game.view import View
from jucker.text import Message, message

LEARNER = 0
BOTS = "expert"
"""The level of the guide and the other seats. It does not search, so it needs no compiling."""
_HANDS = ("JH JD QD KS 9C", "QS KC AD KH QC", "AH 9S AS 9D TD", "AC TC JC TS KD")
_KITTY = "9H QH JS TH"


def first_deal() -> Game:
    layout = Layout(LEARNER, tuple(map(parse_cards, _HANDS)), parse_cards(_KITTY))
    return new_game().deal_as(layout)


def guide(view: View) -> JsonObject | None:
    """The suggested action and why, or None if it is not the learner's turn.

    It is worked out from the position, so it stays right if the learner ignores earlier advice.
    """
    if not view.legal:
        return None
    action = Bot(BOTS, 0).choose(view)
    text = _in_play(view, action) if view.phase is Phase.PLAY else _before_play(view, action)
    return {"text": text, "action": action}


def _before_play(view: View, action: Action) -> Message:
    assert view.upcard is not None
    if view.phase is Phase.DISCARD:
        own = "discard_alone" if view.alone else "discard"
        return message(
            f"guide.{own if view.maker == view.seat else 'discard_ordered'}", card=action.card
        )
    if view.phase is Phase.NAME:
        return message("guide.name", suit=action.suit)
    suit = offered_suit(view.upcard)
    return message("guide.order", suit=suit, right=f"J{suit}", left=left_bower(suit))


def _in_play(view: View, action: Action) -> Message:
    assert action.card is not None
    assert view.trump is not None
    card, trump, left = action.card, view.trump, left_bower(view.trump)
    is_trump = suit_of(card, trump) == trump
    if not view.trick:
        is_top = Knowledge(view).is_boss(card)
        code = "lead_top_trump" if is_trump and is_top else "lead_top" if is_top else "lead"
        return message(f"guide.{code}", card=card)
    led, (holder, top) = suit_of(view.trick[0][1], trump), winning_play(view.trick, trump)
    follows = suit_of(card, trump) == led
    if follows and led == left[1] and left in view.hand:
        return message("guide.left_bower", card=card, suit=led, left=left, trump=trump)
    is_partners = holder == view.rules.partner_of(view.seat)
    if beats(card, top, trump) and is_partners:
        has_choice = not all(beats(one.cards[0], top, trump) for one in view.legal)
        code = "overtake" if has_choice else "must_overtake" if follows else "only_trumps"
    elif beats(card, top, trump):
        code = "follow_and_win" if follows else "trump_it"
    elif is_partners:
        code = "partner_wins"
    else:
        code = "follow_low" if follows else "throw"
    return message(f"guide.{code}", card=card, suit=led)
