"""Internal. The game as a prompt in a terminal."""
