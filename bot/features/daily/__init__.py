"""The daily challenge: its days, attempts, par, leaderboards and podiums."""
