"""Re-exports from `jucker.coach.lessons`."""

from jucker.coach.lessons import LESSONS

__all__ = ["LESSONS"]
