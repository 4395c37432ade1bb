"""What each choice is worth to the seat that is asked, by what that seat knows."""
