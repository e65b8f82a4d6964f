"""Turns an exception in someone's bot into one line that points at their own code."""

import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jucker.errors import JuckerError
from jucker.text import printable

_JUCKER = Path(__file__).parents[2]


@contextmanager
def short_traceback() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # `sys.exit()` too.
        words = error.msg if isinstance(error, SyntaxError) else str(error)
        what = printable(f"{type(error).__name__}: {words}".rstrip(": ."), 300)
        place = _place_of(error)
        if place is None:
            raise JuckerError("class_misfit", error=what) from None
        path, line = place
        if path.is_relative_to(Path.cwd()):
            path = path.relative_to(Path.cwd())
        raise JuckerError(
            "class_raised", error=what, path=printable(path, 300), line=line
        ) from None


def _place_of(error: BaseException) -> tuple[Path, int | None] | None:
    """The deepest frame outside libraries, or the outermost if the bot is an installed package."""
    steps = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        steps.append((error.filename, error.lineno))
    places = [(Path(name), line) for name, line in steps if not name.startswith("<")]
    standard = Path(sysconfig.get_path("stdlib"))
    places = [
        (path, line)
        for path, line in places
        if not path.is_relative_to(_JUCKER)
        and (_is_installed(path) or not path.is_relative_to(standard))
    ]
    own = [place for place in places if not _is_installed(place[0])]
    return own[-1] if own else next(iter(places), None)


def _is_installed(path: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
