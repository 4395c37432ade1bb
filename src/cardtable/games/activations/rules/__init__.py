"""The rules of activations, a file for each subject."""
