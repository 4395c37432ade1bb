"""What a tribes card can say, and the effects that its words compile to."""
