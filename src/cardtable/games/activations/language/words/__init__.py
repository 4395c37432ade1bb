"""The phrases that only activations has."""
