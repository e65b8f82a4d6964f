"""Rebuilds a whole deal from what an EGN file says, or finds the play that makes it impossible."""

from collections.abc import Sequence

from jucker.errors import JuckerError
from jucker.formats.egn.card_matching import Assignment, Void, assign_cards, voids_shown
from jucker.formats.egn.card_slots import UPCARD, Scenario, scenarios
from jucker.formats.egn.exchanges import read_exchanges
from jucker.formats.egn.parsed_deal import ParsedDeal
from jucker.formats.egn.syntax import named_cards
from jucker.formats.egn.turn_order import PrePlayStep, replay_calling, replay_tricks, trick_size
from jucker.game import actions
from jucker.game.actions import Action
from jucker.game.board import Board
from jucker.game.cards import bower, suit_of
from jucker.game.dealing import Layout
from jucker.game.rules import Rules
from jucker.text import message, printable


def reconstruct_deal(
    parsed: ParsedDeal, rules: Rules, players: Sequence[str]
) -> tuple[Layout, list[Action]]:
    """The cards as dealt and every action, or a `JuckerError` if no legal deal fits the file."""
    exchanges = read_exchanges(parsed, rules)
    steps, board = replay_calling(parsed, exchanges, rules)
    board = replay_tricks(parsed, board)
    possible = scenarios(parsed, exchanges, steps, board)
    plays = board.plays
    all_differ = len({card for _, card in plays}) == len(plays)
    assignment = assign_cards(possible, board, plays, voids_shown(board)) if all_differ else None
    if assignment is None:
        raise find_impossible_play(possible, board, players)
    before_play = [_face_up(step, index, assignment) for index, step in enumerate(steps)]
    return _layout(parsed, board, assignment), before_play + [actions.play(c) for _, c in plays]


def _face_up(step: PrePlayStep, index: int, assignment: Assignment) -> Action:
    """The step's action, with the assigned cards in place of `??`."""
    cards = sorted(card for card, slot in assignment.slots.items() if index in slot.moves)
    return Action(" ".join([step.action.verb, *cards])) if cards else step.action


def _layout(parsed: ParsedDeal, board: Board, assignment: Assignment) -> Layout:
    """The cards as dealt, in the order in which the file names them."""
    piles = (*parsed.hands, parsed.buried, *(entry.cards for entry in parsed.exchanges))
    order = [card for pile in piles for card in named_cards(pile)]
    order += [*(card for _, card in board.plays), *assignment.slots]
    origin = {card: slot.origin for card, slot in assignment.slots.items()}
    cards = sorted(origin, key=lambda card: (origin[card], order.index(card)))
    hands = tuple(tuple(c for c in cards if origin[c] == seat) for seat in range(UPCARD))
    kitty = tuple(card for card in cards if origin[card] >= UPCARD)
    return Layout(parsed.dealer, hands, kitty, assignment.guessed)


def find_impossible_play(
    scenarios: Sequence[Scenario], board: Board, players: Sequence[str]
) -> JuckerError:
    """The error that explains why no deal fits: usually the first impossible play.

    A wrongly written card can look like a revoke, so following suit is checked last.
    """
    plays = board.plays
    if not assign_cards(scenarios, board, (), ()):
        return JuckerError("egn_swap_not_held")
    for place, (_, card) in enumerate(plays):
        if any(card == earlier for _, earlier in plays[:place]):
            return JuckerError("egn_played_twice", **_details(board, place, players))
    for place in range(len(plays)):
        if not assign_cards(scenarios, board, plays[: place + 1], ()):
            return _not_held(scenarios, board, place, players)
    voids = voids_shown(board)
    count = next(
        n for n in range(len(voids)) if not assign_cards(scenarios, board, plays, voids[: n + 1])
    )
    before = assign_cards(scenarios, board, plays, voids[:count])
    assert before
    return _revoke(before, board, voids[count], players)


def _not_held(
    scenarios: Sequence[Scenario], board: Board, place: int, players: Sequence[str]
) -> JuckerError:
    seat, card = board.plays[place]
    details = _details(board, place, players)
    if (
        assign_cards(scenarios, board, [(seat, card)], ())
        and seat == board.dealer
        and board.picked_up
    ):
        played = [played for by, played in board.plays[: place + 1] if by == seat]
        has_gift = any(s.holder == seat and s.moves for scenario in scenarios for s in scenario)
        if len(played) == board.rules.hand_size and board.upcard not in played and not has_gift:
            return JuckerError("egn_upcard_discarded", card=board.upcard)
    return JuckerError("egn_upcard_played" if card == board.upcard else "egn_not_held", **details)


def _revoke(before: Assignment, board: Board, void: Void, players: Sequence[str]) -> JuckerError:
    played = [card for _, card in board.plays]
    kept = [card for card in before.slots if card not in (*played, *before.guessed)]
    held = [
        card
        for card in (*played[void.place :], *kept)
        if before.slots[card].holder == void.seat and suit_of(card, board.trump) == void.suit
    ]
    details = {**_details(board, void.place, players), "suit": void.suit}
    if not held:
        return JuckerError("egn_revoke_deduced", **details)
    lead = played[void.place - void.place % trick_size(board)]
    if left := [c for c in (lead, played[void.place], held[0]) if bower(c, board.trump) == "left"]:
        return JuckerError("egn_revoke_bower", **details, held=held[0], left=left[0])
    return JuckerError("egn_revoke", **details, held=held[0])


def _details(board: Board, place: int, players: Sequence[str]) -> dict[str, object]:
    """The message arguments that identify a play: its trick, its player and its card."""
    seat, card = board.plays[place]
    who = message("egn.seat", seat=seat)
    if players:
        who = message("egn.named_seat", seat=seat, name=printable(players[seat]))
    return {"trick": place // trick_size(board) + 1, "who": who, "card": card}
