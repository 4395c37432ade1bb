"""knells: stamina and card combat on hexes."""
