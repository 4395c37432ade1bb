"""The phrases of knells, a file for each topic."""
