"""Internal. Prices decisions in chances to win the game, and says why.

Every judgement starts from one seat's view. Only `measuring` needs Numba, and loads on first use.
"""
