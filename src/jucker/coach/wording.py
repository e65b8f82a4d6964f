"""An action in words: as a label in a list, and as a deed in a sentence."""

from jucker.game.actions import Action
from jucker.game.board import Board
from jucker.narration.speech import speech
from jucker.text import Message, message


def label(board: Board, action: Action) -> Message:
    """An action as a heading in the coach's list, such as "Order up alone"."""
    return _worded("deed_title", board, action)


def deed(board: Board, action: Action) -> Message:
    """An action as a phrase that can follow "if you" in one of the coach's sentences."""
    return _worded("deed", board, action)


def _worded(table: str, board: Board, action: Action) -> Message:
    code, args = speech(board, action)
    cards = dict(zip(("card", "second", "third"), action.cards, strict=False))
    return message(f"{table}.{code}", **args, **cards)
