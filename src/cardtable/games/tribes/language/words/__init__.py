"""The phrases of tribes cards, each beside its meaning."""
