"""Encodes a view as an array. `kernel/batch/observation_writer.py` does the same for a batch."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from jucker.env.actions import PHASES, legal_numbers
from jucker.env.checks import check_view
from jucker.errors import JuckerError
from jucker.game.actions import MOON, PASS, UNSEEN
from jucker.game.cards import NO_TRUMP, SUITS, Card
from jucker.game.rules import Rules
from jucker.game.scoring import EUCHRE_POINTS, LONE_POINTS
from jucker.game.view import View
from jucker.kernel.batch.observation_layout import FIELDS, OBSERVATION_SIZE, Bytes
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.state import ACTIONS, INPUT_FLAGS, LOWEST_BID
from jucker.kernel.rules.translation import CARDS, fresh_state

Observation = dict[str, Bytes]
Parts = dict[str, NDArray[Any]]

MAX_POINTS = 127
EXTRA_FIELDS = ("deals_left", "lone_points", "lone_euchre_points", "bury_upcard", "dealer_makes")
"""One number each, appended only under house rules that the usual parts cannot describe."""
_CARD_NUMBERS = {card: number for number, card in enumerate(CARDS)}
_TRUMPS = (*SUITS, NO_TRUMP)


def observe(view: View) -> Observation:
    """The `observation` and `action_mask` that an environment gives the seat with this view."""
    check_view(view)
    observation = base_observation(view.rules, view.score, view.seat).copy()
    parts = unpack(observation)
    places = [(seat - view.seat) % view.rules.seats for seat in range(view.rules.seats)]
    _write_table(parts, view, places)
    _write_history(parts, view, places)
    _write_tricks(parts, view, places)
    mask = np.zeros(ACTIONS, np.int8)
    mask[legal_numbers(view)] = 1
    return {"observation": extended(observation, view.rules, view.deals_left), "action_mask": mask}


def extended(observation: Bytes, rules: Rules, deals_left: int | None) -> Bytes:
    """Appends `EXTRA_FIELDS` to an observation or a batch of them, if the rules call for it."""
    lone_points = rules.lone_points, rules.lone_euchre_points
    switches = rules.bury_upcard, rules.turned_joker == "dealer-makes"
    if not rules.deals and lone_points == (LONE_POINTS, EUCHRE_POINTS) and not any(switches):
        return observation
    extra = np.array([deals_left or 0, *lone_points, *switches], np.int8)
    rows = np.broadcast_to(extra, (*observation.shape[:-1], len(extra)))
    return np.concatenate([observation, rows], axis=-1)


def unpack(observation: ArrayLike) -> Parts:
    """An observation's parts by name, or those of a whole batch. They share its memory."""
    flat = np.asarray(observation)
    longer = OBSERVATION_SIZE + len(EXTRA_FIELDS)
    if flat.shape[-1:] not in ((OBSERVATION_SIZE,), (longer,)):
        raise JuckerError("env_observation", size=OBSERVATION_SIZE, longer=longer, shape=flat.shape)
    parts, start = {}, 0
    extra = dict.fromkeys(EXTRA_FIELDS if flat.shape[-1] == longer else (), (1,))
    for name, shape in (FIELDS | extra).items():
        stop = start + math.prod(shape)
        parts[name], start = flat[..., start:stop].reshape(flat.shape[:-1] + shape), stop
    return parts


def bounds(rules: Rules) -> tuple[Bytes, Bytes]:
    low, high = np.zeros(OBSERVATION_SIZE, np.int8), np.ones(OBSERVATION_SIZE, np.int8)
    unpack(low)["score"][:] = -MAX_POINTS
    unpack(high)["score"][:] = unpack(high)["target"][:] = MAX_POINTS
    low, high = (extended(each, rules, None) for each in (low, high))
    low[OBSERVATION_SIZE:], high[OBSERVATION_SIZE:] = 0, MAX_POINTS
    return low, high


@lru_cache(maxsize=64)
def base_observation(rules: Rules, score: tuple[int, ...], seat: int) -> Bytes:
    """Returns a cached observation of the rules and the score alone. Copy it before writing."""
    observation = np.zeros(OBSERVATION_SIZE, np.int8)
    parts, state = unpack(observation), fresh_state(rules, score, dealer=0)
    for place, other in enumerate(rules.seats_from(seat)):
        parts["seats"][place] = 1
        parts["score"][place] = max(-MAX_POINTS, min(score[rules.side_of(other)], MAX_POINTS))
    parts["target"][0] = 0 if rules.deals else rules.target
    parts["family"][state.family] = 1
    parts["options"][members(state.rule_flags & INPUT_FLAGS)] = 1
    _mark(parts["pack"], rules.pack)
    return observation


def _mark(part: Bytes, cards: Iterable[Card | None]) -> None:
    for card in cards:
        if card not in (None, UNSEEN):
            part[_CARD_NUMBERS[str(card)]] = 1


def _write_table(parts: Parts, view: View, places: Sequence[int]) -> None:
    _mark(parts["hand"], view.hand)
    _mark(parts["upcard"], [view.upcard])
    parts["phase"][PHASES.index(view.phase)] = 1
    parts["ordered_up"][0] = view.board.ordered_up
    if view.trump:
        parts["trump"][_TRUMPS.index(view.trump)] = 1
    for name, seat in (
        ("turn", view.turn),
        ("dealer", view.dealer),
        ("maker", view.maker),
        ("alone", view.maker if view.alone else None),
        ("alone", view.board.lone_defender),
        ("went_under", view.board.went_under),
        *(("sitting_out", out) for out in view.sitting_out),
    ):
        if seat is not None:
            parts[name][places[seat]] = 1


def _write_history(parts: Parts, view: View, places: Sequence[int]) -> None:
    passes, calling, must_discard = 0, True, view.board.picked_up
    for seat, action in view.history:
        place = places[seat]
        if action.verb == "play":
            break
        if action == PASS and calling:
            parts["passed"][passes // view.rules.seats, place] = 1
            passes += 1
        elif action.verb == "call":
            calling = False
        elif action.verb == "bid":
            parts["bids"][place, -1 if action == MOON else int(action.split()[1]) - LOWEST_BID] = 1
        elif action.verb == "discard":
            parts["exchanged"][place] = not must_discard
            must_discard = False
        _mark(parts["gift" if action.verb == "give" else "buried"], action.cards)


def _write_tricks(parts: Parts, view: View, places: Sequence[int]) -> None:
    for number, plays in enumerate([*(trick.plays for trick in view.tricks), view.trick]):
        for seat, card in plays:
            parts["plays"][number, places[seat], _CARD_NUMBERS[card]] = 1
        if plays:
            parts["leaders"][number, places[plays[0][0]]] = 1
    for number, trick in enumerate(view.tricks):
        parts["winners"][number, places[trick.winner]] = 1
    for seat, card in view.trick:
        parts["trick"][places[seat], _CARD_NUMBERS[card]] = 1
