"""The phrases that only deckmaster has."""
