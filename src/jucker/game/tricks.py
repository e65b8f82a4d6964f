"""Playing the tricks: who leads, following suit, and who wins."""

from collections.abc import Sequence

from jucker.errors import JuckerError
from jucker.game import actions
from jucker.game.actions import Action
from jucker.game.board import Board, Hand, Phase, Play, Trick
from jucker.game.cards import JOKER, SUITS, Suit, beats, left_bower, suit_of


def start(board: Board) -> Board:
    """Begin the play, with the first leader on turn."""
    loner = board.maker if board.alone else board.lone_defender
    after = (
        loner if loner is not None and board.rules.lone_lead == "left-of-loner" else board.dealer
    )
    return board._replace(phase=Phase.PLAY, turn=board.next_active(after))


def winning_play(plays: Sequence[Play], trump: Suit | None) -> Play:
    """The play that is winning a trick so far. The trick need not be finished."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play[1], best[1], trump):
            best = play
    return best


def legal_plays(board: Board, hand: Hand) -> tuple[Action, ...]:
    if board.trick:
        trump = board.trump
        led = suit_of(board.trick[0][1], trump)
        following = [actions.play(card) for card in hand if suit_of(card, trump) == led]
        if following:
            return tuple(following)
    return tuple(map(actions.play, hand))


def refuse_play(board: Board, hand: Hand, action: Action) -> JuckerError:
    if action.verb != "play":
        return JuckerError("must_play")
    if action.card not in hand:
        return JuckerError("not_in_hand", card=action.card)
    trump, lead = board.trump, board.trick[0][1]
    led = suit_of(lead, trump)
    if trump is not None and trump in SUITS:
        left = left_bower(trump)
        left_bower_must_follow = led == trump and left in (lead, *hand)
        left_bower_does_not_follow = action.card == left and led == left[1]
        if left_bower_must_follow or left_bower_does_not_follow:
            return JuckerError("follow_suit_bower", suit=led, card=left, trump=trump)
        if led == trump and JOKER in (lead, *hand):
            return JuckerError("follow_suit_bower", suit=led, card=JOKER, trump=trump)
    return JuckerError("follow_suit", suit=led)


def after_play(board: Board, seat: int, action: Action) -> Board:
    assert action.card is not None
    rules = board.rules
    plays = (*board.trick, (seat, action.card))
    if len(plays) < rules.seats - len(board.sitting_out):
        return board.with_trick(plays, board.next_active(seat))
    winner = winning_play(plays, board.trump)[0]
    tricks = (*board.tricks, Trick(plays, winner))
    if len(tricks) < rules.hand_size:
        return board._replace(trick=(), tricks=tricks, turn=winner)
    return board._replace(trick=(), tricks=tricks).ended()
