"""What the GM can do at any decision (KN-R20), and the little that a player can."""
