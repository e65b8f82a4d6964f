"""Converts between actions and their public numbers, which are the kernel's."""

from typing import SupportsIndex

from jucker.env.checks import check_view, index_below
from jucker.errors import JuckerError
from jucker.game import referee
from jucker.game.actions import Action
from jucker.game.board import Phase
from jucker.game.notation import parse_action
from jucker.game.view import View
from jucker.kernel.rules import translation
from jucker.kernel.rules.state import ACTIONS, DealState
from jucker.text import printable

PHASES = tuple(Phase)
"""The phases, in the order of the kernel's numbers."""


def action_number(view: View, action: str) -> int:
    """The number of a legal action, which may be typed loosely."""
    check_view(view)
    if not isinstance(action, str):
        raise JuckerError("not_an_action", text=printable(action))
    return translation.action_number(_context(view), _if_legal(view, parse_action(action)))


def action_text(view: View, number: SupportsIndex) -> str:
    """The legal action that has this number, such as `play JH`."""
    check_view(view)
    known = index_below(ACTIONS, number)
    if known is None:
        raise JuckerError("env_action", value=printable(number), last=ACTIONS - 1)
    return _if_legal(view, translation.action_from_number(_context(view), known))


def legal_numbers(view: View) -> list[int]:
    context = _context(view)
    return [translation.action_number(context, action) for action in view.legal]


def _context(view: View) -> DealState:
    """Returns a state with all that a number's meaning depends on: the phase and the hand."""
    state = translation.fresh_state(view.rules, view.score, view.dealer)
    state.phase, state.turn = PHASES.index(view.phase), view.seat
    state.hand[view.seat] = translation.card_set(view.hand)
    return state


def _if_legal(view: View, action: Action) -> Action:
    if action in view.legal:
        return action
    if view.turn not in (None, view.seat):
        raise JuckerError("not_your_turn")
    raise referee.refusal(view.board, view.hand, action)
