"""Internal. Reading and writing game records, EGN files and bot requests, and file I/O."""
