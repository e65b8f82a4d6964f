"""Internal. Euchre Game Notation (EGN), a JSON format in which players write down real games.

A file names no seats and often has no hands, so `reconstruction` rebuilds each deal in stages.
`parsed_deal` reads what the file says, `turn_order` finds the seat of each action, `card_slots`
lists what each card of the pack may be, and `card_matching` picks cards that agree with the play.
"""

from jucker.formats.egn.reading import omissions, read_egn
from jucker.formats.egn.writing import write_egn

__all__ = ["omissions", "read_egn", "write_egn"]
