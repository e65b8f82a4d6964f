"""Re-exports from `jucker.narration.speech`."""

from jucker.narration.speech import deed, label

__all__ = ["deed", "label"]
