"""What the GM can do at any decision (PE-R13), and the little that a player can."""
