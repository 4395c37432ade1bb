"""What each choice is worth, for the greedy bot and the Hint button."""
