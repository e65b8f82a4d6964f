"""What a game file holds, in any format."""

from typing import NamedTuple

from jucker.formats.commentary import NO_COMMENTARY, Commentary
from jucker.formats.gaps import NO_GAPS, Gaps
from jucker.game.game import Game


class Transcript(NamedTuple):
    """A game together with its players' names, what its file lacks, and what that says of it."""

    game: Game
    players: tuple[str, ...]
    """Each seat's name. Empty if the file has no names."""
    gaps: Gaps = NO_GAPS
    commentary: Commentary = NO_COMMENTARY
