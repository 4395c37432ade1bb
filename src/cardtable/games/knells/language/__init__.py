"""The words of knells in the card language, and what they compile to."""
