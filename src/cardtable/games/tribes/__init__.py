"""tribes: a duel of tribe decks, for 2 to 4 players."""
