"""The one error that Jucker raises for bad input and illegal actions."""

from collections.abc import Iterator
from contextlib import contextmanager

from jucker.text import Message, language_of, say


class JuckerError(ValueError):
    """Bad input or an illegal action. `str(error)` names the cause in English."""

    def __init__(self, code: str, /, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = Message(f"error.{code}", details)

    def text(self, language: str = "en") -> str:
        """The cause as a sentence in `language`: `en`, or `nb`, `no` or `nn` for Norwegian."""
        return say(self.message, language_of(language) or "en")

    def __str__(self) -> str:
        return self.text()


@contextmanager
def located(place: str, /, **details: object) -> Iterator[None]:
    """Prefix any `JuckerError` raised inside with where it arose, such as "Deal 3".

    `place` is a key of the catalogue's [place] table. The error keeps its `code`.
    """
    try:
        yield
    except JuckerError as error:
        error.message = Message(f"place.{place}", {**details, "cause": error.message})
        raise
