"""Internal. The fast engine: cards are bits, a deal is a record, and nothing is checked.

    rules/      the game on bit sets, and translation to and from the referee
    network/    the policy network and its input encoding
    search/     hidden-card sampling, rollouts and the double-dummy solver
    batch/      many deals at once, for training and `jucker.env`
    backends/   what compiles the other four
    rng.py      random numbers and the shuffle

A module that imports `backends.active` needs a compiler, which on the CPU is Numba. The others,
all of `rules/` among them, also run as plain Python.
"""
