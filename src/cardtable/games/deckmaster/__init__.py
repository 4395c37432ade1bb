"""deckmaster: an adventure of combat, exploration and interaction, for characters of three decks."""
