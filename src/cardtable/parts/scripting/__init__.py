"""Runs compiled card text for a game of units on two or more sides. The game subclasses `Unit`, `Act` and `World`."""
