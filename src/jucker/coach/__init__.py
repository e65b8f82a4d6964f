"""Internal. Prices decisions in chances to win the game, and says why.

Every judgement starts from one seat's view. The modules that need Numba load on first use.
"""
