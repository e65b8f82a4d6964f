"""Search: sampling and weighting the hidden cards, rollouts, and the double-dummy solver."""
