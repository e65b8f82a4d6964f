"""Who did what before the first lead. EGN names no seats, so the referee's board tells them."""

from typing import NamedTuple

from jucker.errors import JuckerError, located
from jucker.formats.egn.account import Account, Pile
from jucker.formats.egn.exchanges import Swaps
from jucker.game import actions, referee
from jucker.game.actions import DEFEND_ALONE, PASS, UNSEEN, Action
from jucker.game.board import Board, Phase
from jucker.game.calling import UNDER_SIZE
from jucker.game.rules import Rules

_UNDER = actions.under([UNSEEN] * UNDER_SIZE)
_DISCARD = actions.discard(UNSEEN)


class Step(NamedTuple):
    """An action before the first lead, with what the file says about its cards."""

    board: Board
    """The board before the action."""
    seat: int
    action: Action
    """The action, with `??` for each of its cards."""
    cards: Pile = ()
    """Those cards, as far as the file gives them."""


def follow_calling(account: Account, swaps: Swaps, rules: Rules) -> tuple[list[Step], Board]:
    """The steps up to the first lead, or as far as the file goes, and the board after them."""
    board = referee.opening(rules, account.dealer, account.upcard)
    steps: list[Step] = []
    going_under = swaps.taken.keys() | swaps.put_under.keys()
    for place, call in enumerate((*account.calls, None), 1):
        if board.phase is Phase.ORDER and (seat := board.turn) in going_under:
            if board.went_under is not None:
                raise JuckerError("under_once")
            steps.append(Step(board, seat, _UNDER, swaps.put_under.get(seat, ())))
            board = _after(steps[-1])
        if call:
            steps.append(_checked_call(board, call, place))
            board = _after(steps[-1])
    if going_under - {board.went_under}:
        raise JuckerError("egn_under_without_turn", seat=max(going_under - {board.went_under}))
    _check_discard(account, board)
    for step in _preparations(account, swaps, board):
        steps.append(step)
        board = _after(step)
    return steps, board


def _after(step: Step) -> Board:
    return referee.advance(step.board, step.seat, step.action)


def _checked_call(board: Board, call: Action, place: int) -> Step:
    if board.turn is None or board.phase not in (Phase.ORDER, Phase.NAME):
        raise JuckerError("egn_call_too_many", place=place)
    if call not in referee.legal(board, ()):
        with located("egn_call", place=place, seat=board.turn):
            raise referee.refusal(board, (), call)
    return Step(board, board.turn, call)


def _check_discard(account: Account, board: Board) -> None:
    if account.discard == frozenset([account.upcard]) and board.picked_up:
        raise JuckerError("egn_upcard_discarded", card=account.upcard)
    if account.discard and len(account.discard) == 1 and not board.ordered_up:
        raise JuckerError("egn_discard_without_pickup")


def _preparations(account: Account, swaps: Swaps, board: Board) -> list[Step]:
    """The steps between the call and the first lead.

    A file leaves out every pass here, and often a discard. Such a step is included only if
    something later in the file shows that it happened.
    """
    steps: list[Step] = []
    stated = 0
    while (seat := board.turn) is not None and board.phase not in (
        Phase.ORDER,
        Phase.NAME,
        Phase.PLAY,
    ):
        action, cards = _preparation(account, swaps, board, seat)
        steps.append(Step(board, seat, action, cards or ()))
        stated = stated if cards is None else len(steps)
        board = _after(steps[-1])
    asked = any(step.board.phase is Phase.DEFEND for step in steps)
    if asked and account.lone_defender != board.lone_defender:
        raise JuckerError("egn_not_a_defender", seat=account.lone_defender)
    only_passes = all(step.action == PASS for step in steps[stated:])
    play_began = account.tricks is not None and (any(account.tricks) or only_passes)
    return steps if play_began else steps[:stated]


def _preparation(
    account: Account, swaps: Swaps, board: Board, seat: int
) -> tuple[Action, Pile | None]:
    """The seat's action in this phase and its cards, which are None if the file omits it."""
    if board.phase is Phase.DISCARD:
        return _DISCARD, (account.discard,) if account.discard else None
    if board.phase is Phase.DEFEND:
        return (DEFEND_ALONE, ()) if seat == account.lone_defender else (PASS, None)
    if board.phase is Phase.GIVE:
        loner = board.rules.partner_of(seat)
        assert loner is not None
        return actions.give(UNSEEN), swaps.gifts.get(loner)
    if seat in swaps.gifts or seat in swaps.discards:
        return _DISCARD, swaps.discards.get(seat, ())
    return PASS, None
