"""A card's text is its code: strict English, compiled once into a tree of small effects."""
