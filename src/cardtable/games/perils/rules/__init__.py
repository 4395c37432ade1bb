"""The rules of perils, a file for each subject."""
