"""What tribes tells bots: the worth of each choice, judged by effects and never by names."""
