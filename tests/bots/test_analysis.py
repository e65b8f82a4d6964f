"""The solver and the sampler as a bot writer meets them."""

import pytest

import jucker
from jucker.game.presets import PRESETS
from support.games import after, played_out, stacked
from support.kernel import games_of


def best_tricks(game, team):
    """Plain minimax through the referee."""
    if game.turn is None:
        return sum(trick.winner in team for trick in game.view(0).tricks)
    pick = max if game.turn in team else min
    return pick(best_tricks(game.act(action), team) for action in game.legal)


def team_on_turn(game):
    view, seats = game.view(), range(game.rules.seats)
    if game.rules.preset == "three-player" and view.seat != view.maker:
        return {seat for seat in seats if seat != view.maker}
    return {seat for seat in seats if game.rules.side_of(seat) == game.rules.side_of(view.seat)}


@pytest.mark.parametrize("preset", PRESETS)
def test_solve_agrees_with_trying_everything(preset):
    late = [
        line[-2 - number % 9] for number, line in enumerate(games_of(preset, 40)) if len(line) > 11
    ]
    late = [game for game in late if game.legal[0].verb == "play"]
    assert len(late) > 20
    for game in late:
        team = team_on_turn(game)
        expected = {action: best_tricks(game.act(action), team) for action in game.legal}
        assert jucker.solve(game) == expected


def test_a_seed_repeats_the_samples_and_they_can_be_played_on():
    view = jucker.new_game(seed=3).deal().view()
    first, again, other = (jucker.sample_games(view, 5, seed=seed) for seed in (1, 1, 2))
    records = [
        [jucker.write_record(played_out(game)) for game in lot] for lot in (first, again, other)
    ]
    assert records[0] == records[1] != records[2]
    assert len(set(records[0])) == 5


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: jucker.solve(jucker.new_game()), "solve_needs_play"),
        (lambda: jucker.solve(stacked()), "solve_needs_play"),
        (lambda: jucker.solve(after(stacked(kitty="9H"), "call H")), "solve_needs_play"),
        (lambda: jucker.solve(played_out(stacked())), "solve_needs_play"),
        (lambda: jucker.sample_games(stacked().view(), 0), "bad_sample_count"),
        (lambda: jucker.sample_games(stacked().view(), 2.5), "bad_sample_count"),
        (lambda: jucker.sample_games(stacked().view(), 10**6), "bad_sample_count"),
        (lambda: jucker.sample_games(played_out(stacked()).view(0), 1), "deal_is_over"),
    ],
)
def test_what_cannot_be_answered_is_refused(call, code):
    with pytest.raises(jucker.JuckerError) as refused:
        call()
    assert refused.value.code == code
    assert refused.value.text("nb") != str(refused.value)


def test_a_view_and_a_game_are_not_taken_for_each_other():
    with pytest.raises(TypeError, match="sample_games"):
        jucker.solve(stacked().view())
    with pytest.raises(TypeError, match=r"game\.view"):
        jucker.sample_games(stacked(), 1)
