"""Who plays in an evening: arriving, leaving, fixed partners, and whose phone is whose."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, product

from jucker.errors import JuckerError, located
from jucker.events.evening import MAX_NAME_LENGTH, Evening, Player
from jucker.events.rotation import MAX_PLAYERS
from jucker.events.rounds import table_count, unkept_tables
from jucker.tables.names_and_chat import read_name
from jucker.text import printable

MAX_LISTED = 2 * MAX_PLAYERS
"""With those who have left."""


def added(evening: Evening, entries: Sequence[str | tuple[str, str]]) -> Evening:
    """An entry is a fixed pair, or one name. That one partners whoever is waiting for a partner."""
    groups = [[entry] if isinstance(entry, str) else list(entry) for entry in entries]
    newcomers = sum(map(len, groups))
    _check_space(evening, newcomers)
    if len(evening.players) + newcomers > MAX_LISTED:
        raise JuckerError("too_many_players", most=MAX_PLAYERS)
    for names in groups:
        waiting = without_partner(evening)
        for name in names:
            player = _named(evening, Player(evening.last_id + 1, ""), name)
            evening = replace(evening, last_id=player.id).with_players(player)
        if len(names) == 2:
            evening = paired(evening, evening.last_id - 1, evening.last_id)
        elif waiting:
            evening = paired(evening, waiting[0].id, evening.last_id)
    return evening


def without_partner(evening: Evening) -> list[Player]:
    """In fixed pairs, those who have none, or whose partner has left."""
    here = [one for one in evening.players if one.present and evening.format == "pairs"]
    ids = {one.id for one in here}
    return [one for one in here if one.partner not in ids]


def renamed(evening: Evening, player: Player, name: str) -> Evening:
    return evening if name == player.name else evening.with_players(_named(evening, player, name))


def with_presence(evening: Evening, player: Player, present: bool) -> Evening:
    """A pair stays while one of them is away, unless a substitute is there."""
    if present == player.present:
        return evening
    if present:
        _check_space(evening, 1)
    evening = evening.with_players(replace(player, present=present))
    waiting = without_partner(evening)
    affected = [one for one in waiting if one.id == (player.id if present else player.partner)]
    for one, other in product(affected, waiting):
        if one != other and None in (one.partner, other.partner):
            return paired(evening, one.id, other.id)
    return evening


def removed(evening: Evening, player: Player) -> Evening:
    """Only someone who has had no seat or bye can be taken off the list."""
    for number, past in enumerate(evening.rounds, 1):
        if player.id in past.byes or evening.place_of(player.id, number):
            raise JuckerError("player_has_played", who=player.label)
    evening = _single(evening, player.id)
    return replace(evening, players=tuple(one for one in evening.players if one.id != player.id))


def paired(evening: Evening, first: int, second: int) -> Evening:
    """Their former partners are left without one, or get each other."""
    if evening.format != "pairs" or first == second:
        raise JuckerError("cannot_pair")
    former = [evening.player(first).partner, evening.player(second).partner]
    pairs = [(first, second)]
    if former[0] and former[1] and second != former[0]:
        pairs.append((former[0], former[1]))
    evening = _single(_single(evening, first), second)
    both_ways = [*pairs, *((b, a) for a, b in pairs)]
    return evening.with_players(*(replace(evening.by_id[a], partner=b) for a, b in both_ways))


def with_kept_table(evening: Evening, player: Player, table: int | None) -> Evening:
    changed = evening.with_players(replace(player, kept_table=table))
    unkept = set(unkept_tables(changed))
    if table and (player.id in unkept or unkept.difference(unkept_tables(evening))):
        if table > (tables := table_count(evening)):
            raise JuckerError("no_table_to_keep", table=table, count=tables)
        raise JuckerError("cannot_keep_table", table=table)
    return changed


def claimed(evening: Evening, player: Player, owner: str) -> Evening:
    if player.owner not in (None, owner):
        raise JuckerError("name_is_claimed", who=player.label)
    if (mine := evening.owned_by(owner)) and mine.id != player.id:
        raise JuckerError("already_joined", who=mine.label)
    if player.owner == owner:
        return evening
    # The seat does not move to a new phone, or one person could see two hands in duplicate.
    admitted = set(evening.admitted) - {player.id}
    if player.freed_from == _phone_mark(evening, owner):
        admitted.add(player.id)
    evening = replace(evening, admitted=tuple(sorted(admitted)))
    return evening.with_players(replace(player, owner=owner))


def released(evening: Evening, player: Player) -> Evening:
    if player.owner and player.id in evening.admitted:
        player = replace(player, freed_from=_phone_mark(evening, player.owner))
    return evening.with_players(replace(player, owner=None))


def carried_over(last: Evening) -> tuple[Player, ...]:
    """The next evening's roster. Online, people pick their names again, to show that they came."""
    return tuple(
        replace(one, carried=True, present=True, owner=None if last.online else one.owner)
        for one in sorted(last.players, key=lambda one: not one.present)[:MAX_PLAYERS]
    )


def _phone_mark(evening: Evening, owner: str) -> str:
    """It holds for one round, and does not tell whose phone it is."""
    return evening.derived(f"phone {evening.round} {owner}")[:16]


def _named(evening: Evening, player: Player, typed: str) -> Player:
    with located("player_name", name=printable(typed)):
        name = read_name(typed, MAX_NAME_LENGTH)
    taken = {one.label.casefold() for one in evening.players if one.id != player.id}
    choices = (replace(player, name=name, namesake=number) for number in count(1))
    return next(one for one in choices if one.label.casefold() not in taken)


def _single(evening: Evening, player: int) -> Evening:
    pair = (player, evening.by_id[player].partner)
    return evening.with_players(*(replace(evening.by_id[one], partner=None) for one in pair if one))


def _check_space(evening: Evening, newcomers: int) -> None:
    if sum(player.present for player in evening.players) + newcomers > MAX_PLAYERS:
        raise JuckerError("too_many_players", most=MAX_PLAYERS)
