"""The card language that games of sides have in common."""
