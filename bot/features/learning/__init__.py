"""The tutor, the log, the review and the history."""
