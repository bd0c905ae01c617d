"""The bot's one source of time."""

import time
from datetime import datetime

import discord


def now() -> datetime:
    """Return the time in UTC. It goes through discord.py, so a simulated Discord can move it."""
    return discord.utils.utcnow()


def monotonic() -> float:
    """Return seconds to measure a wait with. Setting the host's clock doesn't move them."""
    return time.monotonic()
