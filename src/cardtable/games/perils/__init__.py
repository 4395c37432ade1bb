"""perils: cards played on creatures and tiles, and resisted with symbol dice."""
