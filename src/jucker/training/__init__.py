"""Internal. Trains the networks: first to play like `club`, and then by self-play.

Only `learner` imports PyTorch. The jobs that workers run need just the kernel.
"""
