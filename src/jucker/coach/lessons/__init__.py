"""A lesson for each of the eight tips. Showing and judging one needs no search."""

from jucker.coach.diagrams import position_diagram
from jucker.coach.lessons.positions import LESSONS
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject

NAMES = tuple(LESSONS)
"""The lessons' names, in the order of the tips."""


def lesson(name: str) -> JsonObject:
    """A lesson as JSON. Each exercise's `key` finds its text in the catalogue's lessons.toml."""
    if name not in LESSONS:
        raise JuckerError("no_such_page")
    exercises = [
        {
            **position_diagram(exercise.view()),
            "key": f"{name}_{key}",
            "answers": exercise.answers,
            "tempting": exercise.tempting,
            "exception": key == "exception",
        }
        for key, exercise in LESSONS[name].items()
    ]
    tip = NAMES.index(name) + 1
    following = NAMES[tip] if tip < len(NAMES) else None
    return {"name": name, "tip": tip, "next": following, "exercises": exercises}
