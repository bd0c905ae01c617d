"""A tournament as an immutable value, and the pure steps that change it."""
