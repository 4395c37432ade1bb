"""The web server: rooms, and the pages that all games share."""
