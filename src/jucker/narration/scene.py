"""Everything that a table shows to one seat, so that a page needs to know no rule."""

from jucker.game import referee
from jucker.game.actions import Action
from jucker.game.board import Phase, Play
from jucker.game.cards import Card, bower
from jucker.game.match import Game
from jucker.game.rules import Rules
from jucker.game.scoring import tricks_of_side
from jucker.game.view import View
from jucker.narration.names import Names, names_for, place_of
from jucker.narration.results import announce_winner, report_for_seat
from jucker.narration.speech import bubbles, card_verb, choice_label, prompt
from jucker.text import Message, message

MARKERS_TARGET = 10

Json = dict[str, object]


def uses_markers(rules: Rules) -> bool:
    return rules.family == "classic" and rules.target == MARKERS_TARGET


def scene(game: Game, seat: int) -> Json:
    """Cards come only from the seat's view; `game` adds the results of earlier deals."""
    view, rules, names = game.view(seat), game.rules, names_for(game.rules, seat)
    board = view.board
    return {
        "seat": seat,
        "rules": rules.spelled_out(),
        "kitty": rules.kitty_size,
        "markers": uses_markers(rules),
        "phase": view.phase,
        "turn": view.turn,
        "dealer": view.dealer,
        "trump": view.trump,
        "maker": view.maker if view.trump else None,
        "bid": view.bid,
        "bid_box": _bid_box(view, names),
        "upcard": view.upcard if view.phase is Phase.ORDER else None,
        "seats": _seats(view, names),
        "sides": [
            {
                "name": names.sides[side],
                "score": view.score[side],
                "tricks": tricks_of_side(rules, board.tricks_won, side),
            }
            for side in range(rules.sides)
        ],
        "hand": [_held_card(view, card) for card in view.hand],
        "trick": _played(view, view.trick),
        "last_trick": _last_trick(view),
        "prompt": prompt(view, names),
        "legal": view.legal,
        "choices": _choices(view),
        "sheet": [result.points for result in game.results],
        "result": report_for_seat(view, names),
        "winner": game.winner,
        "ending": None if game.winner is None else announce_winner(game.winner, names),
    }


def _bid_box(view: View, names: Names) -> Message | None:
    if view.phase not in (Phase.BID, Phase.DECLARE):
        return None
    if view.maker is None:
        return message("table.no_bid")
    code = "table.moon_bid" if view.alone else "table.high_bid"
    return message(code, bid=view.bid, **names.of_seat(view.maker))


def _seats(view: View, names: Names) -> list[Json]:
    board, said = view.board, bubbles(view)
    return [
        {
            "name": names.seats[seat],
            "place": place_of(view.rules, seat, view.seat),
            "side": view.rules.side_of(seat),
            "cards": _cards_held(view, seat),
            "tricks": board.tricks_won[seat],
            "alone": seat == board.lone_defender or (seat == board.maker and board.alone),
            "out": seat in board.sitting_out,
            "said": said.get(seat),
        }
        for seat in range(view.rules.seats)
    ]


def _cards_held(view: View, seat: int) -> int:
    """Counted from the history: a real count would betray a dealer who gave away the upcard."""
    if seat == view.seat:
        return len(view.hand)
    partner = view.rules.partner_of(seat)
    gone = sum(who == seat and action.card is not None for who, action in view.history)
    gifts = sum(who == partner and action.verb == "give" for who, action in view.history)
    return view.rules.hand_size + (view.board.picked_up and seat == view.dealer) + gifts - gone


def _played(view: View, plays: tuple[Play, ...]) -> list[Json]:
    return [{"seat": seat, "card": card, "bower": bower(card, view.trump)} for seat, card in plays]


def _last_trick(view: View) -> Json | None:
    if not view.tricks:
        return None
    return {"plays": _played(view, view.tricks[-1].plays), "winner": view.tricks[-1].winner}


def _held_card(view: View, card: Card) -> Json:
    action = Action(f"{card_verb(view.phase)} {card}")
    legal = action in view.legal
    refused = view.turn == view.seat and not legal
    return {
        "card": card,
        "bower": bower(card, view.trump),
        "action": action if legal else None,
        "why_not": referee.refusal(view.board, view.hand, action).message if refused else None,
    }


def _choices(view: View) -> list[Json]:
    """The legal actions that are not a tap on one card in the hand."""
    return [
        {
            "action": action,
            "label": choice_label(view.board, action),
            "suit": action.suit,
            "alone": action.alone and action.verb == "call",
            "cards": action.cards if action.verb == "under" else (),
        }
        for action in view.legal
        if action.card not in view.hand
    ]
