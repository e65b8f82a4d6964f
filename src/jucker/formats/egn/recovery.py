"""From what a file says about a deal to a whole deal: its cards and its actions."""

from collections.abc import Sequence

from jucker.formats.egn.account import Account
from jucker.formats.egn.cards import named_cards
from jucker.formats.egn.course import Step, follow_calling
from jucker.formats.egn.exchanges import read_swaps
from jucker.formats.egn.faults import find_fault
from jucker.formats.egn.filling import Filling, fill, voids_shown
from jucker.formats.egn.slots import UPCARD, readings
from jucker.formats.egn.tricks import follow_tricks
from jucker.game import actions
from jucker.game.actions import Action
from jucker.game.board import Board
from jucker.game.dealing import Layout
from jucker.game.rules import Rules


def recover_deal(
    account: Account, rules: Rules, players: Sequence[str]
) -> tuple[Layout, list[Action]]:
    """The cards as dealt and every action, or a `JuckerError` if no legal deal fits the file."""
    swaps = read_swaps(account, rules)
    steps, board = follow_calling(account, swaps, rules)
    board = follow_tricks(account, board)
    possible = readings(account, swaps, steps, board)
    plays = board.plays
    all_differ = len({card for _, card in plays}) == len(plays)
    filling = fill(possible, board, plays, voids_shown(board)) if all_differ else None
    if filling is None:
        raise find_fault(possible, board, players)
    before_play = [_face_up(step, index, filling) for index, step in enumerate(steps)]
    return _layout(account, board, filling), before_play + [actions.play(c) for _, c in plays]


def _face_up(step: Step, index: int, filling: Filling) -> Action:
    """The step's action, with the assigned cards in place of `??`."""
    cards = sorted(card for card, slot in filling.slots.items() if index in slot.moves)
    return Action(" ".join([step.action.verb, *cards])) if cards else step.action


def _layout(account: Account, board: Board, filling: Filling) -> Layout:
    """The cards as dealt, in the order in which the file names them."""
    piles = (*account.hands, account.buried, *(entry.cards for entry in account.exchanges))
    order = [card for pile in piles for card in named_cards(pile)]
    order += [*(card for _, card in board.plays), *filling.slots]
    origin = {card: slot.origin for card, slot in filling.slots.items()}
    cards = sorted(origin, key=lambda card: (origin[card], order.index(card)))
    hands = tuple(tuple(c for c in cards if origin[c] == seat) for seat in range(UPCARD))
    kitty = tuple(card for card in cards if origin[card] >= UPCARD)
    return Layout(account.dealer, hands, kitty, filling.guessed)
