from jucker.narration.names import names_for
from jucker.narration.scene import public_scene


def scene(game, seat):
    """What a table would show to a seat."""
    return public_scene(game).scene(game.view(seat), names_for(game.rules, seat))
