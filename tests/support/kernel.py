"""Random deals of one preset, under random options and at random scores."""

import random
from functools import cache

import jucker
from jucker.game.presets import OPTIONS, PRESETS
from support.games import random_steps


@cache
def games_of(preset, deals):
    """For each deal, the game at every step."""
    rng, lines = random.Random(preset), []
    for seed in range(deals):
        options = {name: rng.choice(OPTIONS[name].values) for name in PRESETS[preset].options}
        options["target"] = target = rng.randint(1, 12)
        score = [rng.randrange(target) + (preset == "buck") for _ in range(PRESETS[preset].sides)]
        game = jucker.new_game(preset, seed=seed, score=score, **options)
        lines.append(list(random_steps(game, seed)))
    return lines
