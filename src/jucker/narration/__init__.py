"""Internal. What a player is told, as messages: the page and the terminal share all of it."""
