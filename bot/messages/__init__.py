"""The wording that features share. Nothing here talks to Discord."""
