"""activations: sides take turns to activate units, and pay for everything in cards."""
