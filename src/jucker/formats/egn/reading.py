"""Reads an EGN file into a game, under the rules that its ruleset and its play show."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.egn import syntax
from jucker.formats.egn.annotations import read_commentary
from jucker.formats.egn.description import says_unfinished, with_described_rules
from jucker.formats.egn.game_score import join_deals
from jucker.formats.egn.odd_deals import ReadDeal, read_deal
from jucker.formats.egn.parsed_deal import ParsedDeal, parse_deal
from jucker.formats.egn.ruleset import read_ruleset
from jucker.formats.fields import JsonObject
from jucker.formats.player_names import read_names
from jucker.formats.transcript import Transcript
from jucker.game.actions import PASS
from jucker.game.calling import UNDER_SIZE
from jucker.game.cards import JOKER, SUITS, offered_suit
from jucker.game.rules import Rules
from jucker.game.standings import opening_score
from jucker.text import message, printable

_KNOWN_VERSIONS = re.compile(r"1(\.\d+){0,2}")
_METADATA_KEYS = ("players", "initialScore", "finalScore", "ruleset", "description")
_MAX_FAULTS = 20
"""Finding a fault's cause is slow, so a file with more deals at fault than this is refused."""


def read_egn(source: JsonObject) -> Transcript:
    """The game and its gaps. It is refused only if the file as a whole, or every deal, is bad."""
    document = syntax.pick_keys(source, "fileType", "version", "metadata", "deals")
    _check_format(document)
    metadata = syntax.pick_keys(fields.typed(document, "metadata", dict), *_METADATA_KEYS)
    description = str(metadata.get("description", ""))
    ruleset = fields.typed(metadata, "ruleset", dict) if "ruleset" in metadata else {}
    stated = with_described_rules(read_ruleset(ruleset), description)
    players = read_names(metadata.get("players"), stated.seats)
    fields.required(document, "deals")
    entries = syntax.optional_list(document, "deals", syntax.MAX_DEALS)
    initial, final = _score(metadata, "initialScore"), _score(metadata, "finalScore")
    with located("key", key="initialScore"):
        opening = opening_score(stated, initial)

    rules, goes_on = _rules_in_calling(stated, entries), says_unfinished(description)
    deals = _read_deals(entries, rules, players, goes_on)
    if _shows_burying(entries, deals, rules):
        rules = replace(rules, bury_upcard=True)
        deals = _read_deals(entries, rules, players, goes_on)
    game, gaps = join_deals(rules, opening, deals, final)
    if deals and deals[0].fault and all(one.is_lost_or_wrong for one in deals):
        with located("deal", deal=1):
            raise deals[0].fault
    shown = tuple(
        message(f"egn.shows_{name}")
        for name in ("bury_upcard", "turned_joker")
        if getattr(rules, name) != getattr(stated, name)
    )
    commentary = read_commentary(source, list(zip(gaps.numbers(game), game.deals, strict=True)))
    return Transcript(game, players, replace(gaps, remarks=(*gaps.remarks, *shown)), commentary)


def _check_format(document: JsonObject) -> None:
    name = fields.typed(document, "fileType", str)
    if name.lower().split() != syntax.FILE_TYPE.lower().split():
        raise JuckerError("egn_file_type", name=printable(name), wanted=syntax.FILE_TYPE)
    version = str(fields.required(document, "version")).strip()
    if not _KNOWN_VERSIONS.fullmatch(version):
        raise JuckerError("egn_version", version=printable(version))


def _score(metadata: JsonObject, key: str) -> list[int] | None:
    score = fields.typed(metadata, key, list) if key in metadata else []
    with located("key", key=key):
        if score and (len(score) != 2 or any(type(points) is not int for points in score)):
            raise JuckerError("bad_score", sides=2)
        fields.check_digits(score)
    return score or None


def _read_deals(
    entries: Sequence[object], rules: Rules, players: Sequence[str], last_goes_on: bool
) -> list[ReadDeal]:
    deals: list[ReadDeal] = []
    for number, entry in enumerate(entries, 1):
        deals.append(read_deal(entry, rules, players, last_goes_on and number == len(entries)))
        faults = [(place, one.fault) for place, one in enumerate(deals, 1) if one.fault]
        if len(faults) > _MAX_FAULTS:
            first = message("place.deal", deal=faults[0][0], cause=faults[0][1].message)
            raise JuckerError("egn_too_many_faults", most=_MAX_FAULTS, first=first)
    return deals


def _rules_in_calling(rules: Rules, entries: Sequence[object]) -> Rules:
    """The rules, with what the deals show of the two that EGN leaves open before the play."""
    parsed: list[ParsedDeal] = []
    for entry in entries:
        with suppress(JuckerError):
            parsed += parse_deal(entry, rules)[:1]
    # EGN's `farmers` may mean a redeal or going under.
    sizes = (len(exchange.cards) for one in parsed for exchange in one.exchanges)
    if rules.farmers_hand and not rules.going_under and UNDER_SIZE in sizes:
        rules = replace(rules, farmers_hand=False, going_under=True)
    if any(map(_dealer_made, parsed)):
        rules = replace(rules, turned_joker="dealer-makes")
    return rules


def _dealer_made(parsed: ParsedDeal) -> bool:
    """Whether the dealer turned the joker, and named a suit that it does not offer."""
    if parsed.upcard != JOKER or parsed.calls[:-1] not in ((), (PASS,) * (syntax.SEATS - 1)):
        return False
    return any(call.suit in set(SUITS) - {offered_suit(JOKER)} for call in parsed.calls)


def _shows_burying(entries: Sequence[object], deals: Sequence[ReadDeal], rules: Rules) -> bool:
    """Whether a deal's only fault is that the dealer discards the upcard."""
    burying = replace(rules, bury_upcard=True)
    return any(
        not read_deal(entry, burying, (), goes_on=True).fault
        for entry, one in zip(entries, deals, strict=True)
        if one.fault and one.fault.code == "egn_upcard_discarded"
    )
