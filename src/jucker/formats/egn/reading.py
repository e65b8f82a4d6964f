"""Reads an EGN file into a game, which the referee checks, and lists what is not carried over."""

import re
from collections.abc import Iterator
from dataclasses import replace

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.egn import syntax
from jucker.formats.egn.parsed_deal import ParsedDeal, parse_deal
from jucker.formats.egn.reconstruction import reconstruct_deal
from jucker.formats.egn.ruleset import read_ruleset
from jucker.formats.egn.turn_order import trick_size
from jucker.formats.fields import JsonObject
from jucker.formats.player_names import Transcript, read_names
from jucker.game.board import Board
from jucker.game.calling import UNDER_SIZE
from jucker.game.game import Game, start_game
from jucker.game.rules import Rules
from jucker.text import Message, message, printable

_KNOWN_VERSIONS = re.compile(r"1(\.\d+){0,2}")

_DETAILS = ("title", "description", "date", "gameId")


def read_egn(source: JsonObject) -> Transcript:
    """The game, or a `JuckerError` that says what is wrong where."""
    document = syntax.pick_keys(source, "fileType", "version", "metadata", "deals")
    _check_format(document)
    metadata = syntax.pick_keys(
        fields.typed(document, "metadata", dict), "players", "initialScore", "finalScore", "ruleset"
    )
    rules = read_ruleset(fields.typed(metadata, "ruleset", dict) if "ruleset" in metadata else {})
    players = read_names(metadata.get("players"), rules.seats)
    parsed_deals = _parse_deals(document, rules)
    score = _score(metadata, "initialScore")
    with located("key", key="initialScore"):
        game = start_game(_with_farmers_swap(rules, parsed_deals), score)
    for number, parsed in enumerate(parsed_deals, 1):
        with located("deal", deal=number):
            game = _with_deal(game, parsed, players)
            if game.current and game.turn is not None and number < len(parsed_deals):
                raise _unfinished(game.current.board)
    _check_final_score(game, _score(metadata, "finalScore"))
    return Transcript(game, players)


def _check_format(document: JsonObject) -> None:
    name = fields.typed(document, "fileType", str)
    if name.lower().split() != syntax.FILE_TYPE.lower().split():
        raise JuckerError("egn_file_type", name=printable(name), wanted=syntax.FILE_TYPE)
    version = str(fields.required(document, "version")).strip()
    if not _KNOWN_VERSIONS.fullmatch(version):
        raise JuckerError("egn_version", version=printable(version))


def _parse_deals(document: JsonObject, rules: Rules) -> list[ParsedDeal]:
    fields.required(document, "deals")
    parsed_deals = []
    for number, entry in enumerate(syntax.optional_list(document, "deals", syntax.MAX_DEALS), 1):
        with located("deal", deal=number):
            parsed_deals.append(parse_deal(entry, rules))
    return parsed_deals


def _with_farmers_swap(rules: Rules, parsed_deals: list[ParsedDeal]) -> Rules:
    """EGN's `farmers` rule may mean a redeal or going under. The deals show which it is."""
    sizes = (len(exchange.cards) for parsed in parsed_deals for exchange in parsed.exchanges)
    if rules.farmers_hand and not rules.going_under and UNDER_SIZE in sizes:
        return replace(rules, farmers_hand=False, going_under=True)
    return rules


def _with_deal(game: Game, parsed: ParsedDeal, players: tuple[str, ...]) -> Game:
    if game.winner is not None:
        raise JuckerError("egn_after_the_end", score=list(game.score), target=game.rules.target)
    layout, actions = reconstruct_deal(parsed, game.rules, players)
    game = game.deal_as(layout)
    for action in actions:
        game = game.act(action)
    return game


def _unfinished(board: Board) -> JuckerError:
    if not board.trick:
        return JuckerError("egn_unfinished")
    number, count = len(board.tricks) + 1, len(board.trick)
    return JuckerError("egn_trick_size", trick=number, count=count, wanted=trick_size(board))


def _score(metadata: JsonObject, key: str) -> list[int] | None:
    score = fields.typed(metadata, key, list) if key in metadata else []
    if score and (len(score) != 2 or any(type(points) is not int for points in score)):
        with located("key", key=key):
            raise JuckerError("bad_score", sides=2)
    return score or None


def _check_final_score(game: Game, stated: list[int] | None) -> None:
    """Check `finalScore` against the deals. It may be capped at the target, as some tables do."""
    capped = [min(points, game.rules.target) for points in game.score]
    if stated not in (None, list(game.score), capped):
        raise JuckerError("egn_final_score", stated=printable(stated), score=list(game.score))


def omissions(document: JsonObject) -> Iterator[Message]:
    """Notes on what converting a file drops: comments, alternative lines, details and proofs.

    The document is a record or an EGN file that has already been read without error.
    """
    deals = _objects(document["deals"])
    phases = [phase for deal in deals for phase in _objects(deal.get("phases"))]
    notes = _objects([p.get(key) for p in phases for key in ("callannotations", "playannotations")])
    if count := sum(len(texts) for n in notes for texts in n.values() if isinstance(texts, list)):
        yield message("egn.comments_dropped", count=count)
    if count := sum(len(_objects(deal.get("alternativelines"))) for deal in deals):
        yield message("egn.lines_dropped", count=count)
    for metadata in _objects([document.get("metadata")]):
        if details := [key for key in _DETAILS if metadata.get(key.lower())]:
            yield message("egn.details_dropped", keys=", ".join(details))
    if any("proof" in deal for deal in deals):
        yield message("egn.proofs_dropped")


def _objects(value: object) -> list[JsonObject]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
