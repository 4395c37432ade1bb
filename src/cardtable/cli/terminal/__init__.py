"""A match in the terminal: playing it, and watching it."""
