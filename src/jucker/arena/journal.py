"""An append-only file of JSON objects, one a line, that survives a write being cut off."""

import codecs
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import BinaryIO

from jucker.formats.files import file_errors, read_file_lines

_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_TORN_ENDINGS = "\0\ufffd"
"""What a power cut, or half a UTF-16 character, leaves at the end."""


class Journal:
    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path, self._file = path, file
        self._encoding: str | None = None

    def lines(self) -> Iterator[tuple[int, str, bool]]:
        """Each line that is not blank: its number, its text, and whether it is the last."""
        held = None
        for line in read_file_lines(self._path):
            if held:
                yield *held, False
            held = line
        if held:
            yield held[0], held[1].rstrip(_TORN_ENDINGS), True

    def append(self, entry: Mapping[str, object]) -> None:
        """The first call drops whatever follows the last closing bracket, as a torn line."""
        with file_errors("cannot_write", self._path):
            self._encoding = self._encoding or self._repair()
            self._file.write(f"{json.dumps(entry)}\n".encode(self._encoding))
            self._file.flush()

    def clear(self) -> None:
        with file_errors("cannot_write", self._path):
            self._file.truncate(0)

    def _repair(self) -> str:
        # In place, and so in the file's own encoding: a replacement would not be locked.
        self._file.seek(0)
        data = self._file.read()
        encoding = _ENCODINGS.get(data[:2], "utf-8")
        if data:
            bracket = "}".encode(encoding)
            self._file.seek(self._file.truncate(data.rindex(bracket) + len(bracket)))
            self._file.write("\n".encode(encoding))
        return encoding
