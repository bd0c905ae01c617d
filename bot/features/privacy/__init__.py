"""Erasing people who ask, and servers that the bot has left."""
