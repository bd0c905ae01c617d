"""A game that four computers play for an audience."""
