"""Puzzles, and going back to a reviewed position: to play it again, or to ask the channel."""
