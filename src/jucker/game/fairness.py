"""Shuffles that anyone can check afterwards. docs/fairness.md gives the recipe."""

import hashlib
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from jucker.game.cards import Card
from jucker.game.dealing import Draw, Layout, draw_from, next_dealer
from jucker.game.game import Game
from jucker.game.rules import Rules


class Proof(NamedTuple):
    """All that decides one shuffle. The seed and the salts are secret until the deal is over."""

    commitment: str
    """The hash of the seed, which the players get before they choose their salts."""
    seed: str
    salts: tuple[str, ...]
    """By seat; empty for a seat that gave none."""


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def deal_fairly(game: Game, proof: Proof) -> Game:
    """The game with its next deal, which follows from the proof alone."""
    rules, draw = game.rules, None
    if game.current:
        dealer = next_dealer(rules, game.current.board.dealer, game.current.board.redeal)
    else:
        draw = _draw(rules, proof)
        dealer = draw.dealer
    cards, size = _ordered(rules, proof, "deal"), rules.hand_size
    hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(rules.seats))
    return game.deal_as(Layout(dealer, hands, cards[rules.seats * size :]), draw)


def _draw(rules: Rules, proof: Proof) -> Draw:
    packs: Iterator[tuple[Card, ...]] = (_ordered(rules, proof, f"draw{n}") for n in count(1))
    return draw_from(rules, lambda seats: next(packs)[:seats])


def _ordered(rules: Rules, proof: Proof, purpose: str) -> tuple[Card, ...]:
    """Sorting by a hash needs no agreed order of the pack, and no generator to copy exactly."""
    key = sha256(":".join((proof.seed, *proof.salts)))
    return tuple(sorted(rules.pack, key=lambda card: sha256(f"{key}:{purpose}:{card}")))
