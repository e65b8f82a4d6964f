"""Who played which card. Whether they could have is settled when the hands are filled."""

from jucker.errors import JuckerError
from jucker.formats.egn.account import Account
from jucker.formats.egn.cards import Choices, named_cards, only_card
from jucker.game import actions, referee
from jucker.game.board import Board, Phase
from jucker.game.cards import Card


def follow_tricks(account: Account, board: Board) -> Board:
    """The board after the last card played. Only the last trick may be short.

    Whether each seat could have held its cards is checked later, when the cards are matched.
    """
    tricks = list(account.tricks or ())
    while tricks and not tricks[-1]:
        tricks.pop()
    if not tricks:
        return board
    if board.phase is not Phase.PLAY:
        raise JuckerError("egn_play_without_trump")
    if len(tricks) > board.rules.hand_size:
        raise JuckerError("egn_too_many", key="tricks", most=board.rules.hand_size)
    _check_leader(account, board)
    size = trick_size(board)
    for number, trick in enumerate(tricks, 1):
        if len(trick) > size or (len(trick) < size and number < len(tricks)):
            raise JuckerError("egn_trick_size", trick=number, count=len(trick), wanted=size)
        for choices in trick:
            assert board.turn is not None
            card = only_card(choices) or _deduced(choices, account, board, board.turn)
            board = referee.advance(board, board.turn, actions.play(card))
    return board


def trick_size(board: Board) -> int:
    return board.rules.seats - len(board.sitting_out)


def _check_leader(account: Account, board: Board) -> None:
    stated = account.first_leader
    if stated is not None and board.next_active(stated - 1) != board.turn:
        raise JuckerError("egn_wrong_leader", stated=stated, seat=board.turn)


def _deduced(choices: Choices, account: Account, board: Board, seat: int) -> Card:
    """The only card that a partly unknown play can be, or a `JuckerError` if there are several.

    A played card is never guessed, since it could decide the trick and so the score.
    """
    elsewhere = {card for trick in account.tricks or () for card in named_cards(trick)}
    elsewhere.update(card for _, card in board.plays)
    elsewhere.update(named_cards((account.discard,) if account.discard else ()))
    if not account.exchanges:
        hands = [set(named_cards(hand)) for hand in account.hands]
        own = hands.pop(seat)
        is_whole = len(own - {account.upcard}) == board.rules.hand_size
        elsewhere.update(*hands)
        if board.picked_up and seat == board.dealer:
            own.add(account.upcard)
        else:
            elsewhere.add(account.upcard)
        choices = choices & own if is_whole else choices
    if card := only_card(choices - elsewhere):
        return card
    raise JuckerError("egn_unknown_play", trick=len(board.tricks) + 1, seat=seat)
