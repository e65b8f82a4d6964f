"""Internal. Tables: who sits where, whose turn it is, and saving every move."""
