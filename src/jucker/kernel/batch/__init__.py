"""Many deals at once, for training and for the batched environment."""
