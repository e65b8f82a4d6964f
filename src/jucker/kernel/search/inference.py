"""Reading the calls and plays: sampled deals, weighted by how likely the others were to act so."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.errors import JuckerError
from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.network.canonical import choices, stand_in
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import (
    Scratch,
    new_scratch,
    player_at,
    score_choices,
    turn_to_chances,
)
from jucker.kernel.rng import Luck, below, fraction, scrambled
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import count
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.state import STATE, Ints, State, States
from jucker.kernel.rules.transitions import act
from jucker.kernel.search.evidence import PILES, Evidence
from jucker.kernel.search.sampler import MOST_TRIES, try_deal

CARD_SLIPS, CALL_SLIPS = 0.06, 0.02
"""How often a player is taken to act at random. So no action seen rules a deal out."""
UNUSUAL_OF_EQUALS = 0.5
"""How much less likely a card is when another, just as good, is the usual pick."""
TRIES_PER_SAMPLE = 40
READINGS_PER_SAMPLE = 12
_THINNING = 0.7
_MEMO_SIZE = 1 << 14
_MEMO = np.dtype([("key", np.uint64), ("chance", np.float64)])
_TALLY = np.dtype([("weight", np.float64), ("deals", np.int64)])


class Company(NamedTuple):
    """Who may sit in the other seats. The seat itself plays as the first network."""

    networks: Floats
    temperatures: NDArray[np.float64]
    """By network: above 1, its choices are read as less certain than it makes them."""
    lots: Ints
    """For each sampled deal, each other seat draws its network from these."""


class Worlds(NamedTuple):
    states: States
    casts: Ints
    weights: NDArray[np.float64]


class _Room(NamedTuple):
    piles: Ints
    actions: Ints
    memo: States
    tallies: States


def likely_worlds(
    evidence: Evidence, company: Company, number: int, luck: Luck
) -> Iterator[Worlds]:
    """Lot after lot of `number`, or of fewer if the effort allowed for that many runs out."""
    steps, scratch = len(evidence.events), new_scratch()
    shapes = ((PILES, np.int64), (steps, np.int64), (_MEMO_SIZE, _MEMO), (steps, _TALLY))
    room = _Room._make(np.zeros(size, kind) for size, kind in shapes)
    while True:
        worlds = Worlds(np.zeros(number, STATE), np.zeros(number, np.int64), np.zeros(number))
        found = _find(evidence, company, luck, scratch, room, worlds)
        if not found:
            raise JuckerError("impossible_position")
        yield Worlds._make(column[:found] for column in worlds)


@compiled()
def _find(
    evidence: Evidence, company: Company, luck: Luck, scratch: Scratch, room: _Room, worlds: Worlds
) -> int:
    wanted, found, tries, readings = len(worlds.states), 0, 0, 0
    for _ in range(MOST_TRIES + 10 * TRIES_PER_SAMPLE * wanted):
        worlds.states[found] = evidence.opening[0]
        state = worlds.states[found]
        if not try_deal(evidence, luck, room.piles, state, room.actions):
            continue
        cast = 0
        for seat in range(state.seats):
            if seat != evidence.seat:
                cast |= company.lots[below(luck, len(company.lots))] << 8 * seat
        weight = 1.0
        for step in range(len(room.actions)):
            action, allowed = room.actions[step], legal(state)
            if not allowed >> action & 1:
                weight = 0
            elif state.turn != evidence.seat:
                if count(allowed) > 1:
                    # A seat's choice depends on its own cards alone, and those soon recur.
                    key = _key(state, step, action, cast)
                    memo = room.memo[key % np.uint64(_MEMO_SIZE)]
                    if memo.key != key:
                        memo.key, memo.chance = (
                            key,
                            _chance(state, action, company, cast, scratch[0]),
                        )
                        readings += 1
                    weight *= memo.chance
                weight = _thinned(weight, room.tallies[step], luck)
            if weight == 0:
                break
            act(state, action)
        if weight > 0:
            worlds.casts[found], worlds.weights[found] = cast, weight
            found += 1
        tries += 1
        spent = tries >= TRIES_PER_SAMPLE * wanted or readings >= READINGS_PER_SAMPLE * wanted
        if found == wanted or (spent and found):
            break
    return found


@portable
def _key(state: State, step: int, action: int, cast: int) -> np.uint64:
    seat = state.turn
    situation = state.hand[seat] << 20 | player_at(cast, seat) << 12 | step << 6 | action
    return scrambled(scrambled(np.uint64(situation)) ^ np.uint64(state.buried[seat]))


@portable
def _chance(state: State, action: int, company: Company, cast: int, scratch: Scratch) -> float:
    actions, usual, chance = choices(state), stand_in(state, action), 1.0
    if count(actions) > 1:
        score_choices(state, actions, company.networks, cast, scratch)
        turn_to_chances(scratch, count(actions), company.temperatures[player_at(cast, state.turn)])
        slips = CARD_SLIPS if state.phase == k.PLAY else CALL_SLIPS
        chance = (1 - slips) * scratch.odds[count(actions & (1 << usual) - 1)]
        chance += slips / count(actions)
    return chance if action == usual else chance * UNUSUAL_OF_EQUALS


@portable
def _thinned(weight: float, tally: Scratch, luck: Luck) -> float:
    """A light deal is dropped early, or else stands for those dropped. That adds no bias."""
    bar = _THINNING * tally.weight / max(tally.deals, 1)
    tally.weight += weight
    tally.deals += 1
    if weight >= bar:
        return weight
    return bar if fraction(luck) * bar < weight else 0.0
