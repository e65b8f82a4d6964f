"""Reads an EGN file. Each deal is recovered, and then replayed through the referee."""

import re
from dataclasses import replace

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.egn import keys
from jucker.formats.egn.account import Account, read_account
from jucker.formats.egn.recovery import recover_deal
from jucker.formats.egn.ruleset import read_ruleset
from jucker.formats.egn.tricks import trick_size
from jucker.formats.fields import JsonObject
from jucker.formats.player_names import Transcript, read_names
from jucker.game.board import Board
from jucker.game.calling import UNDER_SIZE
from jucker.game.game import Game, start_game
from jucker.game.rules import Rules
from jucker.text import printable

_KNOWN_VERSIONS = re.compile(r"1(\.\d+){0,2}")


def transcript_in_egn(source: JsonObject) -> Transcript:
    """The game, or a `JuckerError` that says what is wrong where."""
    document = keys.pick(source, "fileType", "version", "metadata", "deals")
    _check_format(document)
    metadata = keys.pick(
        fields.typed(document, "metadata", dict), "players", "initialScore", "finalScore", "ruleset"
    )
    rules = read_ruleset(fields.typed(metadata, "ruleset", dict) if "ruleset" in metadata else {})
    players = read_names(metadata.get("players"), rules.seats)
    accounts = _accounts(document, rules)
    score = _score(metadata, "initialScore")
    with located("key", key="initialScore"):
        game = start_game(_with_farmers_swap(rules, accounts), score)
    for number, account in enumerate(accounts, 1):
        with located("deal", deal=number):
            game = _with_deal(game, account, players)
            if game.current and game.turn is not None and number < len(accounts):
                raise _unfinished(game.current.board)
    _check_final_score(game, _score(metadata, "finalScore"))
    return Transcript(game, players)


def _check_format(document: JsonObject) -> None:
    name = fields.typed(document, "fileType", str)
    if name.lower().split() != keys.FILE_TYPE.lower().split():
        raise JuckerError("egn_file_type", name=printable(name), wanted=keys.FILE_TYPE)
    version = str(fields.required(document, "version")).strip()
    if not _KNOWN_VERSIONS.fullmatch(version):
        raise JuckerError("egn_version", version=printable(version))


def _accounts(document: JsonObject, rules: Rules) -> list[Account]:
    fields.required(document, "deals")
    accounts = []
    for number, entry in enumerate(keys.optional_list(document, "deals", keys.MAX_DEALS), 1):
        with located("deal", deal=number):
            accounts.append(read_account(entry, rules))
    return accounts


def _with_farmers_swap(rules: Rules, accounts: list[Account]) -> Rules:
    """EGN's `farmers` rule may mean a redeal or going under. The deals show which it is."""
    sizes = (len(exchange.cards) for account in accounts for exchange in account.exchanges)
    if rules.farmers_hand and not rules.going_under and UNDER_SIZE in sizes:
        return replace(rules, farmers_hand=False, going_under=True)
    return rules


def _with_deal(game: Game, account: Account, players: tuple[str, ...]) -> Game:
    if game.winner is not None:
        raise JuckerError("egn_after_the_end", score=list(game.score), target=game.rules.target)
    layout, actions = recover_deal(account, game.rules, players)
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
