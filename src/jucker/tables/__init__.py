"""Internal. One live table: its people, seats, turns and messages. It is given a way to save."""
