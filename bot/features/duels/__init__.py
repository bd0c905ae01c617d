"""Duels: two people, or a channel, on the same cards."""
