from jucker.narration.names import names_for
from jucker.narration.scene import stage_of


def scene(game, seat):
    """What a table would show to a seat."""
    return stage_of(game).scene(game.view(seat), names_for(game.rules, seat))
