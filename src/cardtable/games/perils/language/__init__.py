"""The words of perils in the card language, and what they compile to."""
