"""The phrases that only perils has."""
