"""What the GM can do at any decision (AC-22), and the little that a player can."""
