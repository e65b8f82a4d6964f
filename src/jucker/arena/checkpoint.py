"""A match's checkpoint file: a header line that describes the match, and then a line a set."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from jucker.arena.duplicate import Match, SetResult, new_seed
from jucker.arena.entrants import read_side
from jucker.arena.journal import Journal
from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.locks import open_exclusively
from jucker.text import printable

FORMAT = "jucker-arena/1"
_MOST_POINTS_A_DEAL = 100


class Checkpoint:
    def __init__(
        self, journal: Journal, match: Match, results: list[SetResult], begun: bool
    ) -> None:
        self._journal = journal
        self.begun = begun
        """Whether the file has its header."""
        self.match = match
        """The match asked for, with a saved or new seed if it had none."""
        self.results = results

    def begin(self) -> None:
        """Writes the header. Wait for a first result, so that a mistyped command leaves no file."""
        if not self.begun:
            self._journal.clear()
            self._journal.append(_header(self.match))
            self.begun = True

    def add(self, result: SetResult) -> None:
        self.results.append(result)
        left_out = ("records",) if result.draws else ("records", "draws", "shared_wins")
        counts = {key: value for key, value in result._asdict().items() if key not in left_out}
        self._journal.append({"set": len(self.results), **counts})


@contextmanager
def open_checkpoint(path: Path, match: Match) -> Iterator[Checkpoint]:
    """Nothing is written before `begin`, so a file that is refused stays as it was."""
    shown = printable(path, 300)
    results: list[SetResult] = []
    with open_exclusively(path) as file:
        journal, begun = Journal(path, file), False
        for place, (number, line, last) in enumerate(journal.lines()):
            if last and _is_torn(line, '{"set": ' if place else f'{{"format": "{FORMAT}", '):
                break
            header = None if place else _read_header(line, shown)
            with located("checkpoint", path=shown, line=number):
                if header is None:
                    results.append(_read_result(line, place, match))
                    continue
                saved = _read_match(header, match)
            match = replace(match, seed=saved.seed) if match.seed is None else match
            _check_same(saved, match, shown)
            begun = True
        if match.seed is None:
            match = replace(match, seed=new_seed())
        yield Checkpoint(journal, match, results, begun)


def _is_torn(line: str, opening: str) -> bool:
    """Whether this is a line of ours that was cut off while it was written."""
    text = line.lstrip("\ufeff").strip()
    if opening.startswith(text):
        return True
    if not text.startswith(opening):
        return False
    try:
        fields.parse_object(text)
    except JuckerError as error:
        return error.code == "json_cut_off" or not text.endswith("}")
    return False


def _header(match: Match) -> dict[str, object]:
    return {
        "format": FORMAT,
        "a": match.a,
        "b": match.b,
        "seed": match.seed,
        "max_deals": match.max_deals,
        "rules": match.rules.spelled_out(),
    }


def _read_header(line: str, path: str) -> fields.JsonObject:
    try:
        header = fields.parse_object(line)
        name = fields.typed(header, "format", str).strip().lower()
    except JuckerError as error:
        if error.code == "bad_encoding":
            raise JuckerError("checkpoint_encoding", path=path) from None
        raise JuckerError("not_checkpoint", path=path) from None
    if name.partition("/")[0] != FORMAT.partition("/")[0]:
        raise JuckerError("not_checkpoint", path=path)
    return header


def _read_match(header: fields.JsonObject, asked: Match) -> Match:
    if header["format"].strip().lower() != FORMAT:
        raise JuckerError("unknown_format", name=printable(header["format"]), known=FORMAT)
    rules = fields.read_rules(header)
    a, b = (read_side(fields.typed(header, key, str), rules) for key in "ab")
    seed, max_deals = _whole(header, "seed"), _whole(header, "max_deals")
    return replace(asked, a=a, b=b, rules=rules, seed=seed, max_deals=max_deals)


def _check_same(saved: Match, asked: Match, path: str) -> None:
    there, here = _settings(saved), _settings(asked)
    if saved.rules.preset != asked.rules.preset:  # Then the options differ as a matter of course.
        here = {key: value for key, value in here.items() if not key.startswith("-o ")}
    if keys := [key for key in here if there[key] != here[key]]:
        had, has = (
            ", ".join(key + printable(settings[key], 200) for key in keys)
            for settings in (there, here)
        )
        raise JuckerError("checkpoint_differs", path=path, saved=had, asked=has)


def _settings(match: Match) -> dict[str, object]:
    """Every setting that decides the results, keyed by its flag on the command line."""
    options = match.rules.every_option()
    return {
        "A=": match.a,
        "B=": match.b,
        "--preset ": options.pop("preset"),
        **{f"-o {name}=": json.dumps(value).strip('"') for name, value in options.items()},
        "--seed ": match.seed,
        "--max-deals ": match.max_deals,
    }


def _read_result(line: str, number: int, match: Match) -> SetResult:
    entry = fields.parse_object(line)
    if (found := _whole(entry, "set")) != number:
        raise JuckerError("set_out_of_order", found=printable(found), wanted=number)
    games, wins, unfinished, deals = (
        _whole(entry, key) for key in ("games", "wins", "unfinished", "deals")
    )
    margin = fields.required(entry, "margin")
    draws = _whole(entry, "draws") if "draws" in entry else 0
    shared_wins = entry.get("shared_wins", 0)
    if not (
        games == match.rules.sides
        and 0 <= wins <= wins + draws <= wins + draws + unfinished <= games
        and games <= deals <= games * match.max_deals
        and isinstance(shared_wins, int | float)
        and 0 <= shared_wins <= draws / 2
        and isinstance(margin, int | float)
        and abs(margin) <= deals * _MOST_POINTS_A_DEAL
    ):
        raise JuckerError("impossible_set")
    return SetResult(games, wins, unfinished, deals, float(margin), (), draws, float(shared_wins))


def _whole(entry: fields.JsonObject, key: str) -> int:
    value = fields.required(entry, key)
    if type(value) is not int:
        raise JuckerError("wrong_type", key=key, kind="whole_number")
    return value
