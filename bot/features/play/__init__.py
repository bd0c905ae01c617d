"""Ordinary tables: the lobby, the hand, coming and going, and the rematch."""
