"""The rules of every preset on bit sets. The tests hold them equal to the referee in `game/`."""
