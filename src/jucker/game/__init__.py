"""Internal. The rules of Euchre: cards, deals, games and views. Plain Python, with no I/O."""
