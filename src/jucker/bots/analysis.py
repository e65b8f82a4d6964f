"""The solver and the sampler, for people who write bots. The kernel loads on first use."""

from jucker.bots import MAX_SAMPLES
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.board import Phase
from jucker.game.dealing import randomness
from jucker.game.game import Game, start_game
from jucker.game.view import View


def solve(game: Game) -> dict[Action, int]:
    """For each card that the seat on turn may play, its side's tricks if all play open handed."""
    if not isinstance(game, Game):
        raise TypeError("The solver needs every hand: give it a game, as from sample_games(view).")
    if game.current is None or game.current.board.phase is not Phase.PLAY:
        raise JuckerError("solve_needs_play")
    from jucker.kernel.rules.scoring import team_of
    from jucker.kernel.rules.translation import state_of
    from jucker.kernel.search.double_dummy import solved_tricks

    seat, tricks = game.view().seat, {}
    for action in game.legal:
        state = state_of(game.rules, game.score, game.current.act(action))
        tricks[action] = solved_tricks(state, team_of(state, seat))
    return tricks


def sample_games(view: View, count: int, *, seed: int | None = None) -> list[Game]:
    """Games in which the seat would have this same view, with the hidden cards dealt at random."""
    if not isinstance(view, View):
        raise TypeError("Samples are drawn for a view: give it game.view().")
    if type(count) is not int or not 1 <= count <= MAX_SAMPLES:
        raise JuckerError("bad_sample_count", most=MAX_SAMPLES)
    if view.turn is None:
        raise JuckerError("deal_is_over")
    from jucker.kernel.rng import new_luck
    from jucker.kernel.rules.transitions import act
    from jucker.kernel.rules.translation import dealt_state, layout_of, spelled
    from jucker.kernel.search.evidence import evidence_of
    from jucker.kernel.search.sampler import sample

    rng, games = randomness(seed, "samples"), []
    starts, _, histories = sample(evidence_of(view), count, new_luck(rng.getrandbits(63)))
    for start, history in zip(starts, histories.tolist(), strict=True):
        layout = layout_of(start)
        state = dealt_state(view.rules, view.score, layout)
        later_deals = None if seed is None else rng.getrandbits(128)
        game = start_game(view.rules, view.score, later_deals).deal_as(layout)
        for number in history:
            game = game.act(spelled(state, number))
            act(state, number)
        games.append(game)
    return games
