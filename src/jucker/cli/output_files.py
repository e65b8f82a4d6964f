"""Checks that a command can write its output file, and destroys nothing by doing so."""

import errno
from pathlib import Path

from jucker.errors import JuckerError
from jucker.formats.files import file_errors, read_file
from jucker.text import printable


def target_exists(target: Path) -> bool:
    """Whether the file is there already. A folder, or a path in a missing one, is refused."""
    with file_errors("cannot_write", target):
        target.parent.stat()
        if target.is_dir():
            raise IsADirectoryError(errno.EISDIR, "")
        return target.exists()


def check_target(source: Path, target: Path, force: bool, content: bytes = b"") -> None:
    """Refuses the source itself and, without `force`, a file that holds other than `content`."""
    if not target_exists(target):
        return
    with file_errors("cannot_write", target):
        if target.samefile(source):
            raise JuckerError("convert_same_file")
        # An empty file is what a script's temporary name leaves behind.
        is_harmless = target.is_file() and read_file(target) in (b"", content)
    if not (force or is_harmless):
        raise JuckerError("convert_exists", path=printable(target, 300))
