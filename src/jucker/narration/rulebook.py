"""The rulebook that players read: the rules in force, as illustrated sections of messages."""

from typing import NamedTuple

from jucker.game import scoring
from jucker.game.cards import Card, bower, power, sort_hand, suit_of
from jucker.game.rules import Rules
from jucker.narration.scene import uses_markers
from jucker.text import Message, message

_HOUSE_RULES = (
    "natural_trump",
    "canadian_loner",
    "no_trump",
    "going_under",
    "farmers_hand",
    "ace_no_face",
    "partners_best",
)
_TIPS = 8
_TIPS_FOR_PARTNERS = (3, 7)
"""The numbers of the tips that apply only to partnership games."""


class Figure(NamedTuple):
    """An illustration in the rulebook."""

    kind: str
    """What it shows: `cards`, `seats` or `markers`."""
    caption: Message
    cards: tuple[Card, ...] = ()
    trump: str | None = None

    def described(self) -> dict[str, object]:
        """The figure as JSON for the page, with its bowers marked."""
        marked = [{"card": card, "bower": bower(card, self.trump)} for card in self.cards]
        return {**self._asdict(), "cards": marked}


class Section(NamedTuple):
    name: str
    paragraphs: list[Message]
    figures: tuple[Figure, ...] = ()
    items: tuple[Message, ...] = ()
    table: tuple[tuple[Message, Message], ...] = ()


def _text(*codes: str | bool, **args: object) -> list[Message]:
    """A paragraph for each catalogue key. False, in place of a key, is skipped."""
    return [message(f"book.{code}", **args) for code in codes if code]


def goal(rules: Rules) -> Message:
    return message(f"goal.{rules.family}", target=rules.target)


def rulebook(rules: Rules) -> list[Section]:
    sections = [
        _pack(rules),
        _seating(rules),
        _dealing(rules),
        _rank(rules),
        _calling(rules),
        _house_rules(rules),
        _play(rules),
        _scoring(rules),
        _markers(rules),
        _tips(rules),
        Section("history", _text("history")),
    ]
    return [section for section in sections if section.paragraphs or section.items]


def _pack(rules: Rules) -> Section:
    spades = sorted((card for card in rules.pack if card[1] in "SK"), key=lambda c: power(c, None))
    paragraphs = _text(
        "pack",
        rules.joker and "pack_joker",
        uses_markers(rules) and "pack_markers",
        size=rules.deck,
        highest_removed=int(spades[0][0]) - 1,
    )
    return Section(
        "pack", paragraphs, (Figure("cards", message("book.pack_figure"), tuple(spades)),)
    )


def _seating(rules: Rules) -> Section:
    code = "seating_partners" if rules.partnerships else f"seating_{rules.seats}"
    caption = message("book.teams_figure" if rules.partnerships else "book.seating_figure")
    return Section("seating", _text(code, "draw"), (Figure("seats", caption),))


def _dealing(rules: Rules) -> Section:
    if not rules.kitty_size:
        return Section("dealing", _text("deal_six", "deal_passes"))
    return Section("dealing", _text("deal_five", "deal_passes", kitty=rules.kitty_size))


def _rank(rules: Rules) -> Section:
    def figure(suit: str, caption: str) -> Figure:
        cards = [card for card in rules.pack if suit_of(card, "H") == suit]
        return Figure("cards", message(f"book.{caption}"), sort_hand(cards, "H"), "H")

    figures = (figure("H", "rank_trump_figure"), figure("S", "rank_plain_figure"))
    return Section("rank", _text("bowers", "left_bower", rules.joker and "best_bower"), figures)


def _calling(rules: Rules) -> Section:
    if rules.family == "bid":
        return Section("bidding", _text("bidding", "bidding_call"))
    buck = rules.family == "buck"
    last_word = "stuck" if rules.stick_the_dealer else "buck_all_pass" if buck else "all_pass"
    paragraphs = _text(
        buck and "buck_clubs",
        "round_one",
        rules.joker and "joker_turned",
        "round_two",
        last_word,
        "buck_stay" if buck else "alone" if rules.partnerships else "maker_solo",
    )
    return Section("calling", paragraphs)


def _house_rules(rules: Rules) -> Section:
    codes = [f"option.{name}_help" for name in _HOUSE_RULES if getattr(rules, name)]
    if rules.defend_alone != "never":
        codes.append(f"book.defend_{rules.defend_alone.replace('-', '_')}")
    return Section("house", [message(code) for code in codes])


def _play(rules: Rules) -> Section:
    loners = rules.family == "classic" and rules.partnerships
    lead = {"bid": "lead_bid", "buck": "lead_buck"}.get(rules.family, "lead")
    lone_lead = f"lead_{rules.lone_lead.replace('-', '_')}"
    cards = ("AD", *("KD", "9D")[: rules.seats - 2], "JD")
    trick = Figure("cards", message("book.play_figure"), cards, "H")
    return Section("play", _text(lead, loners and lone_lead, "follow"), (trick,))


def _scoring(rules: Rules) -> Section:
    rows: dict[str, int]
    if rules.family == "buck":
        rows = {
            "buck_trick": 1,
            "buck_maker_short": scoring.BUCK_PENALTY,
            "buck_no_trick": scoring.BUCK_PENALTY,
            "buck_dropped": 0,
            "buck_all_dropped": rules.hand_size,
        }
    elif rules.family == "bid":
        rows = {"bid_made": 1, "bid_set": 0, "moon": scoring.MOON_POINTS, "bid_defenders": 1}
    else:
        rows = {"made": scoring.MADE_POINTS, "march": rules.march_points}
        if rules.partnerships:
            rows["lone_march"] = scoring.LONE_POINTS
        rows["euchred_by_each" if rules.sides > 2 else "euchred"] = scoring.EUCHRE_POINTS
        if rules.defend_alone != "never":
            rows["lone_euchre"] = scoring.LONE_POINTS
    table = tuple(
        (message(f"score_when.{row}"), message(f"score_is.{row}", points=points))
        for row, points in rows.items()
    )
    ties = rules.family == "classic" and rules.sides > 2
    ending = _text(f"end_{rules.family}", ties and "end_ties", target=rules.target)
    return Section("scoring", ending, table=table)


def _markers(rules: Rules) -> Section:
    paragraphs = _text(uses_markers(rules) and "markers")
    return Section("markers", paragraphs, (Figure("markers", message("book.markers_figure")),))


def _tips(rules: Rules) -> Section:
    if rules.family != "classic":
        codes = [f"tip.{rules.family}_{number}" for number in (1, 2)] + ["tip.4", "tip.5"]
    else:
        numbers = range(1, _TIPS + 1)
        codes = [f"tip.{n}" for n in numbers if rules.partnerships or n not in _TIPS_FOR_PARTNERS]
    return Section("tips", [], items=tuple(message(code) for code in codes))
