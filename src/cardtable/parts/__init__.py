"""What several games use: the GM's seat, and maps."""
