"""Filling a lobby: the host's tools, pings for players, and the list of open seats."""
