"""A deal that a player enters in the calculator, action by action. The player has seat 0."""

from jucker.bots.club.knowledge import Knowledge
from jucker.coach.calculator_link import as_entered
from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.bot_request import read_upcard, request_of, view_in
from jucker.formats.fields import JsonObject
from jucker.formats.typed.actions import is_bare_card, read_action, split_actions
from jucker.game import actions, referee
from jucker.game.actions import UNSEEN, Action, face_down
from jucker.game.board import Board, Hand, Phase
from jucker.game.cards import sort_hand
from jucker.game.dealing import check_distinct
from jucker.game.rebuild_view import ANY_HAND, infer_seats
from jucker.game.view import View
from jucker.narration.names import names_for
from jucker.narration.speech import label
from jucker.text import message

SEAT = 0


def entered_deal(source: JsonObject) -> JsonObject:
    """`source` is a position whose `hand` is as dealt. docs/protocol.md has the answer's keys.

    The answer has the actions up to the first that is at fault, so a slip loses nothing before it.
    """
    rules = fields.read_rules(source)
    dealer, upcard = fields.read_seat(source, "dealer", rules), read_upcard(source, rules)
    hand, score = fields.read_cards(source, "hand"), fields.read_score(source, rules)
    check_distinct(rules, [*hand, *filter(None, [upcard])])
    infer_seats(rules, dealer, upcard, ())  # This checks the upcard.
    view = View(SEAT, hand, (), score, referee.opening(rules, dealer, upcard))
    steps, error = [], None
    try:
        for place, text in enumerate(split_actions(fields.typed(source, "actions", str)), 1):
            with located("history", place=place):
                view = view if _names_a_hidden_card(text, view) else _past_hidden_cards(view)
                action = _checked_action(text, view)
            if not _is_hidden(view.board):
                steps.append(
                    {**_choice(view.board, action), "seat": view.turn, "trick": _trick(view)}
                )
            view = _after(view, action)
    except JuckerError as fault:
        error = fault.message
    view = _past_hidden_cards(view)
    position = request_of(view) | {"deals_left": source.get("deals_left")}
    return {
        "steps": steps,
        "error": error,
        "names": names_for(rules, SEAT).seats,
        "turn": view.turn,
        "phase": view.phase,
        "choices": [_choice(view.board, action) for action in _choices(view)],
        "position": _checked_position(position) if view.turn == SEAT else None,
    }


def _checked_position(position: JsonObject) -> JsonObject:
    """Checks a position as a bot request, whose reader takes lists and not tuples."""
    listed = {"history": list(map(list, position["history"]))}
    listed |= {key: list(position[key]) for key in ("hand", "score")}
    return request_of(view_in(position | listed))


def _choice(board: Board, action: Action) -> JsonObject:
    is_known = UNSEEN not in action.cards
    words = label(board, action) if is_known else message(f"entered.{action.verb}")
    shown = {"label": words, "cards": action.cards if is_known else ()}
    return {"action": action, "text": as_entered(action), **shown}


def _trick(view: View) -> int | None:
    return len(view.tricks) + 1 if view.phase is Phase.PLAY else None


def _is_hidden(board: Board) -> bool:
    """Whether another seat has to part with a card, of which the player sees nothing."""
    gives = board.phase is Phase.GIVE and board.turn != board.rules.partner_of(SEAT)
    return board.turn != SEAT and (gives or board.phase is Phase.DISCARD)


def _names_a_hidden_card(text: str, view: View) -> bool:
    """People leave a hidden discard out, or write it as one. A bare card is the first lead."""
    if not _is_hidden(view.board) or is_bare_card(text):
        return False
    return read_action(text, view.board).verb in ("discard", "give")


def _past_hidden_cards(view: View) -> View:
    if not _is_hidden(view.board):
        return view
    return _after(view, (actions.give if view.phase is Phase.GIVE else actions.discard)(UNSEEN))


def _checked_action(text: str, view: View) -> Action:
    board = view.board
    if board.turn is None:
        raise JuckerError("deal_is_over")
    action = read_action(text, board, view.hand if board.turn == SEAT else None)
    if board.turn != SEAT and (board.phase is not Phase.GIVE or _is_hidden(board)):
        action = face_down(action)
    # After going under, the hand that is given is the one with the new cards.
    went_under = action.verb == "under" and board.turn == SEAT and UNSEEN not in action.cards
    held = (*action.cards, *view.hand) if went_under else _may_hold(view)
    if action in _choices(view) or (went_under and action in referee.legal(board, held)):
        return action
    if UNSEEN in action.cards and board.phase is not Phase.GIVE:
        # Any card lets the referee say what is due instead.
        raise referee.refusal(board, held, Action(action.replace(UNSEEN, board.rules.pack[0])))
    if board.turn != SEAT and action.card not in (None, UNSEEN, *held):
        raise JuckerError("cannot_hold", card=action.card)
    raise referee.refusal(board, held, action)


def _may_hold(view: View) -> Hand:
    """The hand on turn, or for another seat, all the cards that it may have."""
    if view.turn in (SEAT, None):
        return view.hand
    if view.phase not in (Phase.PLAY, Phase.GIVE):
        return ANY_HAND
    known, board = Knowledge(view), view.board
    gifts = [act.cards[0] for seat, act in view.history if seat == SEAT and act.verb == "give"]
    cards = [card for suit in known.unseen.values() for card in suit if card != view.upcard]
    is_dealers = board.upcard_is_for_giving or (board.picked_up and view.turn == view.dealer)
    dealer_gave = any(seat == view.dealer and act.verb == "give" for seat, act in view.history)
    is_given = dealer_gave and board.ordered_up and view.turn == view.rules.partner_of(view.dealer)
    if view.upcard and (is_dealers or (is_given and view.dealer != SEAT)):
        cards.append(view.upcard)
    cards += gifts if view.turn == view.rules.partner_of(SEAT) else []
    played = {card for _, card in board.plays}
    possible = (c for c in cards if c not in played and not known.is_void(view.turn, known.suit(c)))
    return sort_hand(possible, view.trump)


def _choices(view: View) -> tuple[Action, ...]:
    board, held = view.board, _may_hold(view)
    if board.turn in (SEAT, None):
        return view.legal
    if board.phase is Phase.PLAY:  # Another seat may be out of the suit that was led.
        return tuple(map(actions.play, held))
    legal = referee.legal(board, held)
    shown = legal if board.phase is Phase.GIVE and not _is_hidden(board) else map(face_down, legal)
    return tuple(dict.fromkeys(shown))


def _after(view: View, action: Action) -> View:
    seat = view.turn
    assert seat is not None
    board, hand = referee.advance(view.board, seat, action), view.hand
    if seat == SEAT:
        hand = tuple(card for card in hand if card not in action.cards)
    elif action.verb == "give" and seat == view.rules.partner_of(SEAT):
        hand += action.cards
    if board.phase is Phase.DISCARD and board.dealer == SEAT and board.upcard:
        hand += (board.upcard,)
    return View(
        SEAT, sort_hand(hand, board.trump), (*view.history, (seat, action)), view.score, board
    )
