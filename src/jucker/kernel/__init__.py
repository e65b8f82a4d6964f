"""Internal. The fast engine: cards are bits, a deal is an array, and nothing is checked.

A module that imports `compiling` needs Numba. The others also run as plain Python.
"""
