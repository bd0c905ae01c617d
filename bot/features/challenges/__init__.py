"""Deals that each person plays once, alone, in their own time."""
