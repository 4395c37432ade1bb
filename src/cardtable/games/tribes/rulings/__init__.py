"""What the referee can do at any decision, at a table that has one (TR-R27)."""
