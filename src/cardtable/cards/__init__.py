"""Packs, sheets, deck lists and the card language."""
