"""How often one person can ask for something."""

from collections import OrderedDict

from bot import clock
from bot.runtime.timings import Pauses


class RateLimiter:
    """Lets each key have a burst, and then one more every so many seconds."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._seconds = seconds
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def take(self, key: int) -> bool:
        """Spend one, if there is one left."""
        now, full_at = clock.monotonic(), self._full_at
        while full_at and next(iter(full_at.values())) <= now:
            full_at.popitem(last=False)
        owed = max(full_at.get(key, now) - now, 0) + self._seconds
        if owed > self._burst * self._seconds:
            return False
        full_at[key] = now + owed
        full_at.move_to_end(key)
        return True

    def give_back(self, key: int) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._seconds


class RequestLimiter(RateLimiter):
    """Commands and clicks, by person. A move that is played doesn't count."""

    def __init__(self, pauses: Pauses) -> None:
        super().__init__(burst=30, seconds=pauses.of(1))
