"""Re-exports from `jucker.text`."""

from jucker.text import number, percent

__all__ = ["number", "percent"]
