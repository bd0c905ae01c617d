"""A server's settings, and a player's preferences."""
