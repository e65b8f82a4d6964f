"""Reads a list of players as people type it, paste it from a spreadsheet, or save it as CSV."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile, takewhile
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.formats.files import decode

MAX_ROWS, MAX_CELLS_IN_ROW = 2000, 500
_SPREADSHEET_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?\n', re.I)
_LIST_MARK = re.compile(r"^(?:#?\d{1,3}[.):]?\s+|\d{1,3}[.)]|[-*•\u2013]\s+)")
_NO_ROW = re.compile(r'\s*"?(?:```|~~~|//|#(?! *[,;|\t"]| ?\d{1,3}\b))')
"""A code fence or a comment. "#" may also head a column, or number a line."""
_MAX_LINES_IN_ROW = 20
_MAX_TITLE_ROWS = 3
_MAX_HEADING_LENGTH = 80
_DIGIT = re.compile(r"\d")
_AND = r"(?:^|\s+)(?:and|og|&)\s+"
_BETWEEN_NAMES = re.compile(_AND, re.I)
_BETWEEN_PARTNERS = re.compile(rf"\s*[&/+]\s*|{_AND}", re.I)
_NO_NAME = re.compile(r"[^\s@]+@[^\s@]+\.\w+|yes|no|ja|nei|x|true|false|sann|usann|n/a", re.I)
_SUM = re.compile(r"(?:grand )?(?:totalt?|sum|antall)\b[\W\d]*", re.I)
_ROLE = (
    r"players?|spillere?n?|participants?|delta[kg]ere?n?|attendees?|members?|medlem(?:mer)?"
    r"|partner(?:en)?|makker(?:en)?"
)
_ASKING = re.compile(r"^(?:(?:what|who)(?: is|'s)|(?:please )?enter|hva er|hvem er|skriv) ")
_WHOSE = rf"(?:(?:your|full|fullt|ditt|din|guest|{_ROLE})(?:'?s)?(?: ?[12])? ?){{0,3}}"
_HEADINGS = {
    "first": f"{_WHOSE}(?:first ?name|given name|forename|first|fornavn(?:et ditt)?)",
    "last": f"{_WHOSE}(?:last ?name|surname|family name|last|etternavn(?:et ditt)?)",
    "partner": (
        "(?:your |din |name of |navn på )*(?:partner|makker)(?:en)?(?:'?s)? ?(?:name|navn|din)?"
    ),
    "name": (
        f"{_WHOSE}(?:names?|navn(?:et ditt)?)(?: (?:of|på) (?:{_ROLE}))?|hva heter du"
        f"|{_WHOSE}first (?:and|&) last name|for(?:navn|-) og etternavn"
    ),
    "role": _ROLE,
}
_Row = list[str]
Entry = str | tuple[str, str]
"""A name, or a fixed pair."""


class Roster(NamedTuple):
    names: list[Entry]
    other_reading: list[Entry] | None = None
    """For rows of several cells under no heading: one player a row, or else one a cell."""


def read_roster(data: bytes | str, pairs: bool = False) -> Roster:
    """With `pairs`, two names in one row or cell are partners."""
    if isinstance(data, bytes) and data.startswith(_SPREADSHEET_FILES):
        raise JuckerError("roster_not_csv")
    try:
        rows = _rows(decode(data))
    except JuckerError as error:
        raise JuckerError("roster_encoding") if error.code == "bad_encoding" else error from None
    readings = _under_heading(list(filter(any, rows))) or _without_heading(_below_title(rows))
    first, *other = (_entries(one, pairs) for one in (readings[::-1] if pairs else readings))
    return Roster(first, *other)


def _entries(rows: Sequence[_Row], pairs: bool) -> list[Entry]:
    """A pair that is listed again the other way round counts once."""
    between = _BETWEEN_PARTNERS if pairs else _BETWEEN_NAMES
    entries: list[Entry] = []
    seen: set[tuple[str, ...]] = set()
    for row in rows:
        cells = [list(filter(None, between.split(cell))) for cell in row]
        names = [name for cell in cells for name in cell]
        for group in [names] if len(names) == 2 else cells:
            key = tuple(map(str.casefold, group))
            if len(group) == 2 and key[::-1] in seen:
                continue
            seen.add(key)
            entries += [(group[0], group[1])] if pairs and len(group) == 2 else group
    return entries


def _rows(text: str) -> list[_Row]:
    text = "\n".join(text.splitlines())
    named = _SEPARATOR_LINE.match(text)
    lines = text[named.end() if named else 0 :].split("\n")
    if len(lines) > MAX_ROWS:
        raise JuckerError("roster_too_long", most=MAX_ROWS)
    lines = [line for line in lines if not _NO_ROW.match(line)]

    def rows_split_by(mark: str) -> int:
        return sum(mark in re.sub(r'"[^"]*"', "", line) for line in lines)

    try:
        rows = list(_split(lines, named[1] if named else max("\t;,|", key=rows_split_by)))
    except (csv.Error, ValueError):
        raise JuckerError("roster_not_csv") from None
    if any(sum(map(bool, row)) > MAX_CELLS_IN_ROW for row in rows):
        raise JuckerError("roster_too_wide", most=MAX_CELLS_IN_ROW)
    # Our own export puts an apostrophe before a name that a spreadsheet would misread.
    return [[" ".join(cell.split()).removeprefix("'") for cell in row] for row in rows]


def _split(lines: Sequence[str], mark: str) -> Iterator[_Row]:
    """A quoted cell may have several lines, but a stray quote must not swallow the next ones."""
    at = 0
    while at < len(lines):
        ahead = (f"{line}\n" for line in lines[at : at + _MAX_LINES_IN_ROW])
        reader = csv.reader(ahead, delimiter=mark, skipinitialspace=True, strict=True)
        try:
            row, at = next(reader), at + reader.line_num
        except csv.Error:
            line = lines[at].replace('"', "") if lines[at].count('"') % 2 else lines[at]
            row, at = next(csv.reader([line], delimiter=mark, skipinitialspace=True)), at + 1
        yield row


def _kind_of(cell: str) -> str | None:
    if len(cell) > _MAX_HEADING_LENGTH:
        return None
    plain = re.sub(r"\(.*\)|[\s_]+", " ", cell.lower().replace("\u2019", "'")).strip(" :*?")
    word = _ASKING.sub("", plain)
    matches = (kind for kind, words in _HEADINGS.items() if re.fullmatch(f"({words}) ?[12]?", word))
    return next(matches, None)


def _under_heading(rows: Sequence[_Row]) -> list[list[_Row]] | None:
    """Rows above the heading are titles, and columns with other headings are left out."""
    place = next((at for at, row in enumerate(rows) if _is_heading(row, rows[at + 1 :])), None)
    if place is None:
        is_only_heading = len(rows) == 1 and {"name", "first"} & set(map(_kind_of, rows[0]))
        return [[]] if is_only_heading else None
    heading = rows[place]
    body = [row for row in rows[place + 1 :] if row != heading]
    if len(heading) == 1:
        if heading[0].endswith(":") or any(len(row) > 2 for row in body):
            return _without_heading(body)
        # A lone column can hold "Smith, Ann" without quotes.
        body = [[", ".join(filter(None, row))] for row in body]
    people, found = _name_columns(heading, body), []
    for row in body:
        if not _SUM.fullmatch(next(filter(None, row))):
            parts = ([row[at] for at in columns if at < len(row)] for columns in people)
            names = (_LIST_MARK.sub("", " ".join(filter(None, one))) for one in parts)
            found.append([one for one in names if any(map(str.isalnum, one))])
    return [found]


def _name_columns(heading: _Row, body: Sequence[_Row]) -> list[list[int]]:
    """For each person in a row, the columns of their name."""

    def holds_names(column: int) -> bool:
        cells = [row[column] for row in body if column < len(row) and row[column]]
        return 2 * sum(map(_looks_like_name, cells)) > len(cells)

    labelled = {at: kind for at, cell in enumerate(heading) if (kind := _kind_of(cell))}
    # "Member" may head a column of numbers, or of Yes and No.
    kinds = {at: kind for at, kind in labelled.items() if holds_names(at)} or labelled
    first, last, partner, name, role = (
        [at for at in kinds if kinds[at] == kind] for kind in _HEADINGS
    )
    whole = name or role
    if first and last:
        people = [list(pair) for pair in zip(first, last, strict=False)]
    elif whole and (first or last):
        people = [[first[0], whole[0]] if first else [whole[0], last[0]]]
    else:
        people = [[column] for column in whole or first or last]
    return people + [[column] for column in partner]


def _is_heading(row: _Row, below: Sequence[_Row]) -> bool:
    """A title such as "Players" stands above the real heading. "Player 1" may be a name."""
    labels = [cell for cell in row if _kind_of(cell)]
    if not labels or not below or (len(row) == 1 and labels[0][-1].isdigit()):
        return False
    under = {_kind_of(cell) for cell in below[0] if not cell[-1:].isdigit()} - {None}
    return not (under if sum(map(bool, row)) == 1 else under - {"role"})


def _below_title(rows: Sequence[_Row]) -> list[_Row]:
    """A title looks like a name, so only a clear one is left out.

    It names the game, or it has a date or number, unlike the names, and a blank line below.
    """
    rows = list(dropwhile(lambda row: not any(row), rows))
    above = list(takewhile(any, rows))
    below = list(filter(any, rows[len(above) :]))

    def is_title(row: _Row, name: _Row) -> bool:
        return "euchre" in _words(row).lower() or any(
            _DIGIT.search(tidy(_words(row))) and not _DIGIT.search(tidy(_words(name)))
            for tidy in (str, partial(_LIST_MARK.sub, ""))
        )

    if below and len(above) <= _MAX_TITLE_ROWS and all(is_title(row, below[0]) for row in above):
        return below
    rows = above + below
    return rows[1:] if len(rows) > 1 and "euchre" in _words(rows[0]).lower() else rows


def _words(row: _Row) -> str:
    return " ".join(_possible_names(row))


def _without_heading(rows: Sequence[_Row]) -> list[list[_Row]]:
    named = [list(map(_bare, _possible_names(row))) for row in rows]
    named = [row for row in named if row and not _SUM.fullmatch(row[0])]
    named = [row for row in named if not (len(row) == 1 and row[0].endswith(":"))]
    if len(named) == 1 or all(len(row) == 1 for row in named):
        return [named]
    return [[[" ".join(row)] for row in named], named]


def _bare(cell: str) -> str:
    """Without the number of its line, or a label such as "Players:"."""
    label, _, rest = cell.partition(": ")
    return rest if rest and _kind_of(label) else _LIST_MARK.sub("", cell)


def _possible_names(row: _Row) -> _Row:
    """Beside other cells, a number, an address or a tick is no name."""
    if sum(map(bool, row)) == 1:
        return [cell for cell in row if cell.strip("-=_ ")]
    return list(filter(_looks_like_name, row))


def _looks_like_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not _NO_NAME.fullmatch(cell)
