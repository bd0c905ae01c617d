"""Caches that forget by the bot's clock."""

from math import inf
from typing import TypeVar

from cachetools import TTLCache

from bot import clock

K = TypeVar("K")
V = TypeVar("V")


class Expiring(TTLCache[K, V]):
    """Keeps each entry for so many seconds after it was last set."""

    def __init__(self, seconds: float) -> None:
        super().__init__(inf, seconds, lambda: clock.monotonic())
