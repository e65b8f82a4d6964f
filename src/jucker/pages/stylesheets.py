"""Joins a stylesheet and all that it imports into one."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^@import "([^"]+)";$', re.M)


def join_stylesheets(entry: Path) -> str:
    """Puts each imported sheet in the place of its `@import`, which keeps the cascade's order."""
    text = entry.read_text(encoding="utf-8")
    return _IMPORT.sub(lambda found: join_stylesheets(entry.parent / found[1]), text)
