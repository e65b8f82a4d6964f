"""When a turn began for the player, whose page is still showing the moves before it."""

import time

from jucker.game.game import Game

# About what the page takes at its normal speed.
_MOVE_SECONDS = 1.1
_TRICK_SECONDS = 1.6
_DEAL_SECONDS = 3.5
_DRAW_SECONDS = 6.0


class Clock:
    def __init__(self) -> None:
        self._turn_began = time.monotonic()

    def restart(self) -> None:
        self._turn_began = max(self._turn_began, time.monotonic())

    def note_step(self, game: Game, by_person: bool) -> None:
        """A person who moves has seen all that came before."""
        assert game.current is not None
        if game.current.history:
            board = game.current.board
            showing = _MOVE_SECONDS + _TRICK_SECONDS * bool(board.tricks and not board.trick)
        else:
            showing = _DEAL_SECONDS + _DRAW_SECONDS * (not game.earlier)
        now = time.monotonic()
        self._turn_began = (now if by_person else max(now, self._turn_began)) + showing

    def after(self, seconds: float) -> float:
        """The time at which the player has had that long."""
        return self._turn_began + seconds
