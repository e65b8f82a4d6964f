"""The turn timer. A turn begins when the player's page has finished showing the moves before it."""

import time

from jucker.game.game import Game

# About how long the page's animations take at its normal speed.
_MOVE_SECONDS = 1.1
_TRICK_SECONDS = 1.6
_DEAL_SECONDS = 3.5
_DRAW_SECONDS = 6.0


class TurnTimer:
    def __init__(self) -> None:
        self._turn_began = time.monotonic()

    def restart(self) -> None:
        self._turn_began = max(self._turn_began, time.monotonic())

    def note_step(self, game: Game, by_person: bool) -> None:
        """Allows time to show the step. A person who made it has already seen the earlier ones."""
        assert game.current is not None
        if game.current.history:
            board = game.current.board
            showing = _MOVE_SECONDS + _TRICK_SECONDS * bool(board.tricks and not board.trick)
        else:
            showing = _DEAL_SECONDS + _DRAW_SECONDS * (not game.earlier)
        now = time.monotonic()
        self._turn_began = (now if by_person else max(now, self._turn_began)) + showing

    def deadline(self, seconds: float) -> float:
        """The monotonic time at which a turn of so many seconds runs out."""
        return self._turn_began + seconds
