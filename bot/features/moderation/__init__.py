"""Measures that a manager can take and undo (voids, bars, removals, resets), and their log."""
