"""Reads a position that a person wrote: a bot request, but with cards and actions as typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.bot_request import view_in
from jucker.formats.fields import JsonObject
from jucker.formats.typed.actions import is_bare_card, read_action, split_actions
from jucker.formats.typed.cards import read_card, read_cards
from jucker.formats.typed.numbers import read_seat
from jucker.game import referee
from jucker.game.actions import PASS, Action
from jucker.game.board import Board, Hand, Phase
from jucker.game.cards import Card
from jucker.game.deal import History
from jucker.game.dealing import check_distinct
from jucker.game.rebuild_view import infer_seats
from jucker.game.rules import Rules
from jucker.game.view import View
from jucker.text import printable

Entry = tuple[int | None, str]
"""A typed action, and its seat if that is given."""


def read_position(source: JsonObject) -> View:
    """The view in a position, which may have `actions`, with no seats, in place of `history`.

    `seat` may then be left out, and defaults to the seat on turn. If `actions` is null, those
    before `seat` have passed.
    """
    if "deals" in source and "hand" not in source:
        raise JuckerError("is_a_game")
    rules = fields.read_rules(source)
    dealer, upcard = _seat(source, "dealer", rules), _upcard(source, rules)
    seat = None
    if "seat" in source or "actions" not in source:
        seat = _seat(source, "seat", rules, dealer)
    infer_seats(rules, dealer, upcard, ())  # This checks the upcard.
    boards = [referee.opening(rules, dealer, upcard)]
    entries = _entries(source, boards[0], seat)
    history, turn = infer_seats(rules, dealer, upcard, _actions(entries, boards))
    if seat != turn:
        _check_discard(entries, boards, turn if seat is None else seat)
    read: JsonObject = {"dealer": dealer, "upcard": upcard, "hand": list(_hand(source, boards[-1]))}
    read |= {"seat": turn if seat is None else seat, "history": list(map(list, history))}
    with _blaming_the_entry(history):
        return view_in(source | read)


def _seat(source: JsonObject, key: str, rules: Rules, dealer: int | None = None) -> int:
    seat = fields.required(source, key)
    typed = read_seat(seat, dealer) if isinstance(seat, str) else seat
    return fields.read_seat({key: typed}, key, rules)


def _upcard(source: JsonObject, rules: Rules) -> Card | None:
    if not rules.kitty_size and source.get("upcard") is None:
        return None
    text = fields.typed(source, "upcard", str)
    with located("key", key="upcard"):
        check_distinct(rules, [card := read_card(text)])
    return card


def _hand(source: JsonObject, board: Board) -> Hand:
    value = fields.required(source, "hand")
    with located("key", key="hand"):
        texts = [value] if isinstance(value, str) else fields.as_card_texts(value)
        hand = read_cards(", ".join(texts), board)
        check_distinct(board.rules, hand)
    return hand


def _entries(source: JsonObject, board: Board, seat: int | None) -> list[Entry]:
    key = "actions" if "actions" in source else "history"
    value = fields.required(source, key)
    if key == "actions" and value is None:
        return [(None, PASS)] * _passes_before(seat, board)
    if isinstance(value, str):
        return [(None, text) for text in split_actions(value)]
    entries: list[Entry] = []
    for place, item in enumerate(fields.history_entries(source, key), 1):
        with located("history", place=place):
            if key == "history":
                entries.append(fields.as_history_entry(item))
            else:
                entries.append((None, fields.as_action_text(item)))
    return entries


def _passes_before(seat: int | None, board: Board) -> int:
    """Nobody passes if the upcard has made trump, or has left that to the dealer."""
    if seat is None or board.phase is Phase.PLAY or board.dealer_makes:
        return 0
    return (seat - board.dealer - 1) % board.rules.seats


def _actions(entries: Sequence[Entry], boards: list[Board]) -> Iterator[Action]:
    """Yields each entry's action, and once the caller has checked it, adds the board after it."""
    for place, (seat, text) in enumerate(entries, 1):
        board = boards[-1]
        with located("history", place=place):
            if board.turn is None:
                raise JuckerError("deal_is_over")
            if seat not in (None, board.turn):
                raise JuckerError("wrong_turn", seat=printable(seat), turn=board.turn)
            action = read_action(text, board)
        yield action
        boards.append(referee.advance(board, board.turn, action))


def _check_discard(entries: Sequence[Entry], boards: Sequence[Board], seat: int) -> None:
    """Refuses a history that has left out the dealer's discard, which only the dealer sees.

    The first lead would else pass for the discard, and shift every play to the wrong seat.
    """
    for place, board in enumerate(boards):
        is_unseen = board.phase is Phase.DISCARD and board.dealer != seat
        if is_unseen and (place == len(entries) or is_bare_card(entries[place][1])):
            with located("history", place=place + 1):
                raise JuckerError("discard_left_out")


@contextmanager
def _blaming_the_entry(history: History) -> Iterator[None]:
    """Adds the entry to an error about a card that cannot be where the history has it."""
    try:
        yield
    except JuckerError as error:
        card = error.message.args.get("card")
        places = [place for place, (_, action) in enumerate(history, 1) if card in action.cards]
        if not places or error.code not in ("card_twice", "not_in_pack", "upcard_misplaced"):
            raise
        with located("history", place=places[-1]):
            raise
