"""Plays as the novice does."""

from jucker.bots.novice import choose

__all__ = ["choose"]
