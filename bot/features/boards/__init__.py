"""Leaderboards and podiums, for any ranking that a feature registers."""
