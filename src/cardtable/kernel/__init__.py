"""Matches, decisions, events, piles and chance: all that the five games share, and no rule of any."""
