"""The bot's one source of time, and a cache that expires by it."""

import time
from datetime import datetime
from math import inf
from typing import TypeVar

import discord
from cachetools import TTLCache

K = TypeVar("K")
V = TypeVar("V")


def now() -> datetime:
    """Return the time in UTC. It goes through discord.py, so a simulated Discord can move it."""
    return discord.utils.utcnow()


def monotonic() -> float:
    """Return seconds to measure a wait with. Setting the host's clock doesn't move them."""
    return time.monotonic()


class Expiring(TTLCache[K, V]):
    """Keeps each entry for so many seconds after it was last set."""

    def __init__(self, seconds: float) -> None:
        # The lambda lets a test replace `monotonic`.
        super().__init__(inf, seconds, lambda: monotonic())
