"""What the Deck Master can do at any decision (DM-R24), and the little that a player can."""
