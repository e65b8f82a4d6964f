"""Internal. Euchre Game Notation (EGN), in which players take down real games.

A deal is read in stages: `account` is what the file says, `course` and `tricks` find the seats,
`slots` and `filling` recover the cards, and `faults` says why, if no cards fit.
"""

from jucker.formats.egn.omissions import omissions
from jucker.formats.egn.reading import transcript_in_egn
from jucker.formats.egn.writing import write_egn

__all__ = ["omissions", "transcript_in_egn", "write_egn"]
