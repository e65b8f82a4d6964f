"""Internal. Game records and bot lines, read strictly and as people save them."""
