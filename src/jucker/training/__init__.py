"""Internal. Trains the networks: first by imitating `club`, and then by self-play.

`run` drives the two stages, `imitation` and `reinforcement`. Their data comes from jobs on workers,
`demonstrations` and `selfplay`, which need only the kernel. Only `learner` imports PyTorch.
"""
