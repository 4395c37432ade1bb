"""The games. None imports another, and the rest of cardtable finds them by entry point."""
