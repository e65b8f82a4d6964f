"""Adds the coach's marks to a game's commentary, in the form that EGN's editors know."""

import re
from collections.abc import Sequence
from dataclasses import replace

from jucker.coach.review import MARKS, DealReview
from jucker.formats.transcript import Transcript
from jucker.text import message, percent, say

SIGNS = dict(zip(MARKS, ("??", "?", "?!"), strict=True))
_BY_THE_COACH = re.compile(r"\[[?!]+\] Jucker: ")


def with_grades(transcript: Transcript, deals: Sequence[DealReview], language: str) -> Transcript:
    """Marks from an earlier review give way to the new ones."""
    comments = {}
    for number, deal in zip(transcript.gaps.numbers(transcript.game), deals, strict=True):
        texts = dict(transcript.commentary.comments.get(number, {}))
        texts = {at: [t for t in old if not _BY_THE_COACH.match(t)] for at, old in texts.items()}
        for decision in deal["decisions"]:
            if (grade := decision["grade"]) in SIGNS:
                options, cost = decision["options"], percent(decision["cost"], language)
                why = next(one["why"] for one in options if one["action"] == decision["action"])
                words = message("grading.annotation", cost=cost, best=options[0]["label"], why=why)
                mark = f"[{SIGNS[grade]}] Jucker: {say(words, language)}"
                texts.setdefault(decision["place"], []).append(mark)
        comments[number] = {at: found for at, found in texts.items() if found}
    return transcript._replace(commentary=replace(transcript.commentary, comments=comments))
