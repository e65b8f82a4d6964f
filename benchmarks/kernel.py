"""Prints the kernel's speed table of docs/engine.md. Run it with nothing else busy.

Everything runs on one core, in standard Euchre. The functions timed are those that the bots run.
"""

import time
from collections.abc import Callable

import numpy as np
import pyspiel

import jucker
from jucker.bots.simulation import Simulator
from jucker.game.rules import make_rules
from jucker.kernel.backends.active import compiled
from jucker.kernel.batch.deals import Batch
from jucker.kernel.network.canonical import choices
from jucker.kernel.rng import Rng, deal_cards, new_rng, random_below
from jucker.kernel.rules.cards import count, lowest, members, nth_bit
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import outcome
from jucker.kernel.rules.state import CALL, OVER, PLAY, Ints, States, packed
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import fresh_state, seen_state
from jucker.kernel.search.double_dummy import solved_tricks

RUNS = 9
FRESH = packed(fresh_state(make_rules({}), (0, 0), dealer=3))
OPENSPIEL_DEALS, RANDOM_DEALS, SOLVED_DEALS = 20_000, 300_000, 50_000
POSITIONS, WORLDS_PER_POSITION = 10, 250


def per_second(work: Callable[[], int]) -> float:
    """Times a function that returns how many things it did."""
    start = time.perf_counter()
    return work() / (time.perf_counter() - start)


def openspiel_rate(run: int) -> float:
    """Deals, plays random legal actions to the last card, and scores, all in OpenSpiel's C++."""
    game = pyspiel.load_game("euchre", {"stick_the_dealer": True, "allow_lone_defender": False})
    bots = [pyspiel.make_uniform_random_bot(seat, 4 * run + seat) for seat in range(4)]

    def play() -> int:
        for deal in range(OPENSPIEL_DEALS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, deal)
        return OPENSPIEL_DEALS

    return per_second(play)


@compiled()
def play_random_deals(fresh: States, copy: States, rng: Rng, outcomes: Ints) -> int:
    for deal in range(len(outcomes)):
        copy[0] = fresh[0]
        state = copy[0]
        deal_cards(state, rng)
        while state.phase != OVER:
            actions = legal(state)
            act(state, lowest(nth_bit(actions, random_below(rng, count(actions)))))
        outcomes[deal] = outcome(state, state.won)
    return len(outcomes)


def random_rate(run: int) -> float:
    """Does the same work as `openspiel_rate`, with every action going through `legal` and `act`."""
    outcomes = np.zeros(RANDOM_DEALS, np.int64)
    return per_second(lambda: play_random_deals(FRESH, FRESH.copy(), new_rng(run), outcomes))


def rollout_rate(run: int) -> float:
    """Searches a deal's first call as `master` does, with the sampling and the valuation."""
    views = [jucker.new_game(seed=run * POSITIONS + n).deal().view() for n in range(POSITIONS)]

    def search() -> int:
        rollouts = 0
        for view in views:
            state = seen_state(view)
            simulator = Simulator(view, state, WORLDS_PER_POSITION, seed=run)
            rollouts += simulator.run(members(choices(state))).results.size
        return rollouts

    return per_second(search)


@compiled()
def solve_deals(states: States, tricks: Ints) -> int:
    for deal in range(len(states)):
        tricks[deal] = solved_tricks(states[deal], 0b0101)
    return len(states)


def solver_rate(run: int) -> float:
    """Finds the exact tricks of four full hands, after the first seat has ordered up."""
    batch = Batch.dealt(FRESH.repeat(SOLVED_DEALS), new_rng(run))
    batch.step(CALL + batch.states["upcard"] // 8)
    discards = batch.legal()
    batch.step(np.bitwise_count((discards & -discards) - 1).astype(np.int64))
    assert (batch.states["phase"] == PLAY).all()
    return per_second(lambda: solve_deals(batch.states, np.zeros(SOLVED_DEALS, np.int64)))


def three_digits(figure: float) -> str:
    return f"{float(f'{figure:.3g}'):,.0f}"


def main() -> None:
    # The first run compiles. The measures take turns, so that a slow spell hits them alike.
    measures = (openspiel_rate, random_rate, rollout_rate, solver_rate)
    runs = np.array([[measure(run) for measure in measures] for run in range(RUNS + 1)])
    theirs, ours, rollouts, solved = runs[1:].T
    print("| Measure | Median | Range |\n|---|---|---|")
    for name, results in {
        "Network rollouts a second": rollouts,
        "Random deals a second": ours,
        "Random deals a second in OpenSpiel": theirs,
        "The kernel's speed over OpenSpiel's, run by run": ours / theirs,
        "Deals solved double dummy a second": solved,
    }.items():
        middle, low, high = map(three_digits, np.quantile(results, (0.5, 0, 1)))
        print(f"| {name} | {middle} | {low} to {high} |")


if __name__ == "__main__":
    main()
