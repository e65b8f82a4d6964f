"""One typical layout of the hidden cards, played out after a better action and after a worse.

Importing this module loads Numba. The layout is a sampled one, so it shows no real hand.
"""

from collections import Counter
from dataclasses import replace

from jucker.bots import Bot, expert
from jucker.bots.simulation import Simulator
from jucker.bots.styles import Styles
from jucker.game import referee
from jucker.game.actions import Action
from jucker.game.deal import Deal
from jucker.game.dealing import Layout
from jucker.game.game import Game, start_game
from jucker.game.view import View
from jucker.kernel.rules.state import States
from jucker.kernel.rules.translation import action_number, cards_in

SAMPLED_DEALS = 600
MAX_TRIES = 30


def typical_lines(
    view: View, better: Action, worse: Action, styles: Styles, seed: int
) -> list[list[Game]]:
    """Returns the line of play after each action, as its successive positions, or else none.

    The layout is the likeliest of those that have the commonest pair of results.
    """
    state = expert.network_state(view)
    simulator = Simulator(view, state, SAMPLED_DEALS, seed, styles)
    rollouts = simulator.run([action_number(state, action) for action in (better, worse)])
    wins, losses = rollouts.chances[..., simulator.side]
    results = list(zip(*rollouts.results["outcome"].tolist(), strict=True))
    weights, shares = rollouts.weights.tolist(), Counter[tuple[int, ...]]()
    telling = [deal for deal in range(len(weights)) if wins[deal] > losses[deal]]
    for deal in telling:
        shares[results[deal]] += round(1000 * weights[deal] / max(weights))
    telling.sort(key=lambda deal: (-shares[results[deal]], -weights[deal]))
    for deal in telling[:MAX_TRIES]:
        start = _game_in(view, rollouts.deals[deal])
        lines = [_played_out(start, action, styles) for action in (better, worse)]
        # The bots here are not quite the search's models, so the results are checked again.
        if _gain(view, lines[0][-1]) > _gain(view, lines[1][-1]):
            return lines
    return []


def _game_in(view: View, sampled: States) -> Game:
    """The view's position with a sampled deal's hands. It cannot be rewound."""
    hands = tuple(map(cards_in, sampled["hand"][: view.rules.seats].tolist()))
    if view.board.upcard_is_for_giving:  # The kernel counts the upcard in the hand by now.
        hands = tuple(tuple(card for card in hand if card != view.upcard) for hand in hands)
    kitty = (view.upcard, *cards_in(int(sampled["under_upcard"]))) if view.upcard else ()
    legal = referee.legal(view.board, hands[view.seat])
    deal = Deal(Layout(view.dealer, hands, kitty), view.board, hands, view.history, legal, None)
    return replace(start_game(view.rules, view.score), deals_left=view.deals_left, current=deal)


def _played_out(start: Game, action: Action, styles: Styles) -> list[Game]:
    seat, line = start.view().seat, [start, start.act(action)]
    names = {seat: None, start.rules.partner_of(seat): styles.partner}
    while (game := line[-1]).legal:
        bot = Bot(names.get(game.turn, styles.opponents) or "expert", 0)
        line.append(game.act(bot.choose(game.view())))
    return line


def _gain(view: View, end: Game) -> int:
    """The seat's gain in the deal on the other sides together."""
    points, side = end.results[-1].points, view.rules.side_of(view.seat)
    gain = len(points) * points[side] - sum(points)
    return -gain if view.rules.family == "buck" else gain
