"""The words of activations in the card language, and what they compile to."""
