"""What the cards of deckmaster can say, and the words that they say it in."""
