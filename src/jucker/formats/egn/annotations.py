"""Moves comments between EGN, which counts the calls and the cards apart, and a record's places."""

from collections.abc import Sequence

from jucker.formats.commentary import (
    MAX_COMMENTS,
    Commentary,
    Comments,
    objects_in,
    read_about,
    read_alternative_lines,
    read_annotations,
)
from jucker.formats.egn import syntax
from jucker.formats.egn.description import own_words
from jucker.formats.fields import JsonObject
from jucker.game.actions import PASS
from jucker.game.cards import JOKER
from jucker.game.deal import Deal

KEYS = ("callAnnotations", "playAnnotations")


def places_in(deal: Deal) -> tuple[list[int], list[int]]:
    """The record's place, from 1, of each of EGN's calls and of each of its cards."""
    board, calls = deal.board, []
    if board.upcard == JOKER and board.rules.turned_joker == "dealer-makes":
        calls = [1] * (syntax.SEATS - 1)  # EGN has passes there.
    for place, (_, action) in enumerate(deal.history, 1):
        calls += [place] if action == PASS or action.suit else []
        if action.suit:
            break
    return calls, [at for at, (_, action) in enumerate(deal.history, 1) if action.verb == "play"]


def read_commentary(source: JsonObject, deals: Sequence[tuple[int, Deal]]) -> Commentary:
    """`deals` are those of the file that the game has, each after its number."""
    about, comments, lines = read_about(source["metadata"]), {}, {}
    about["description"] = own_words(about.get("description", ""))
    for number, deal in deals:
        for entry in objects_in([source["deals"][number - 1]]):
            if found := _comments(entry, deal):
                comments[number] = found
            if branches := read_alternative_lines(entry.get("alternativelines")):
                lines[number] = branches
    return Commentary({key: text for key, text in about.items() if text}, comments, lines)


def _comments(entry: JsonObject, deal: Deal) -> Comments:
    """A comment on an action that the deal lacks goes to its last action."""
    comments: Comments = {}
    for phase in objects_in(entry.get("phases")) if deal.history else ():
        for key, places in zip(KEYS, places_in(deal), strict=True):
            for index, texts in read_annotations(phase.get(key.lower())).items():
                place = next(iter(places[index:] or places[-1:]), len(deal.history))
                comments.setdefault(place, []).extend(texts)
    return comments


def annotated(phases: list[JsonObject], comments: Comments, deal: Deal) -> list[JsonObject]:
    """A comment on an action that EGN does not count, such as a discard, goes to the one before."""
    calls, plays = places_in(deal)
    plays = plays[: sum(len(trick) for phase in phases for trick in phase.get("tricks", ()))]
    notes: list[dict[str, list[str]]] = [{} for _ in phases]
    for place, texts in sorted(comments.items()):
        in_play = bool(plays) and place >= plays[0]
        index = max(sum(at <= place for at in (plays if in_play else calls)) - 1, 0)
        listed = notes[in_play].setdefault(str(index), [])
        listed += texts[: MAX_COMMENTS - len(listed)]
    return [
        phase | ({key: found} if found else {})
        for phase, key, found in zip(phases, KEYS, notes, strict=False)
    ]
