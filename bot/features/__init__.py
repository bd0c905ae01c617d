"""One folder for each feature, with its actions, messages, SQL and timers."""
