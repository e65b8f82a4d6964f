"""Positions for the coach's tests, and ways to judge its claims by the referee alone."""

import random

import jucker
from jucker.game.presets import PRESETS

HOUSE_RULES = {"no_trump": True, "going_under": True, "farmers_hand": True, "target": 3}


def sensible_spots(preset, deals, **options):
    """Each turn with a choice, in deals played by `club` with a slip now and then."""
    rng, club = random.Random(preset), jucker.new_bot("club", seed=0)
    for seed in range(deals):
        target = jucker.new_game(preset, **options).rules.target
        score = [rng.randrange(target) + (preset == "buck") for _ in range(PRESETS[preset].sides)]
        game = jucker.new_game(preset, seed=seed, score=score, **options).deal()
        while game.legal:
            if len(game.legal) > 1:
                yield game
            slips = game.legal[0].card and rng.random() < 0.2
            game = game.act(rng.choice(game.legal) if slips else club.choose(game.view()))


def trick_winners(game):
    """Each seat that can win the trick in hand, whatever legal cards the rest of it gets."""
    board = game.current.board
    if not board.trick:
        return {board.tricks[-1].winner}
    return set().union(*(trick_winners(game.act(action)) for action in game.legal))


def played_by(name, game):
    bot = jucker.new_bot(name, seed=0)
    while game.legal:
        game = game.act(bot.choose(game.view()))
    return game
