"""Training the network of `engine.network`. None of it is in the wheel."""
