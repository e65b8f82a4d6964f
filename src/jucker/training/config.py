"""What each network is trained on: its rules, its scores, and where it starts."""

from collections.abc import Container, Sequence
from random import Random
from typing import NamedTuple

from jucker.bots.networks import CLUB, STANDARD, STANDARD_OPTIONS
from jucker.game.presets import OPTIONS, PRESETS
from jucker.game.rules import Rules, make_rules


class Syllabus(NamedTuple):
    presets: tuple[str, ...]
    """The curve is measured in the first."""
    deals: int
    """Of self-play, for the shipped network."""
    start: str = CLUB
    options: Container[str] = OPTIONS
    house_rule_share: float = 0.15
    """How often each of the `options` is changed."""


SYLLABUSES = {
    STANDARD: Syllabus(("standard",), 14_000_000, CLUB, STANDARD_OPTIONS, 0.1),
    "partners": Syllabus(("railroad", "joker", "32-card", "standard"), 3_000_000, STANDARD),
    "three-player": Syllabus(("three-player",), 1_500_000),
    "two-player": Syllabus(("two-player",), 1_500_000),
    "buck": Syllabus(("buck",), 1_500_000),
    "bid": Syllabus(("bid",), 1_500_000),
}


class Plan(NamedTuple):
    network: str
    deals: int
    seed: int


def some_rules(
    rng: Random, presets: Sequence[str], share: float, options: Container[str] = OPTIONS
) -> Rules:
    preset = PRESETS[name := rng.choice(presets)]
    spec: dict[str, object] = {"preset": name}
    for option in preset.options:
        if option != "target" and option in options and rng.random() < share:
            usual = preset.defaults()[option]
            spec[option] = rng.choice([one for one in OPTIONS[option].values if one != usual])
    return make_rules(spec)
