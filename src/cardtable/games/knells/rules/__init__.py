"""The rules of knells, a file for each subject."""
