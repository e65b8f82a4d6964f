"""Internal. The referee: cards, rules, deals, games and views. Plain Python, no I/O."""
