"""Internal. Duplicate matches between bots, built in or outside."""
