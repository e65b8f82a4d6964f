"""Internal. What a player is told about a game, as messages for both the page and the terminal."""
