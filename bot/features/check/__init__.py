"""Trying, in one channel, all that a match depends on."""
