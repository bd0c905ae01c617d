"""The help, the privacy policy, and where to report a problem."""
