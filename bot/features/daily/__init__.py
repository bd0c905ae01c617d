"""The Daily Belote as it runs: its attempts, the par and the podium."""
