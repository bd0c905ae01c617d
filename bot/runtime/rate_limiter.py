"""Rate limits on the bot's clock. A limit of 0 seconds limits nothing."""

from collections import deque

from bot import clock
from bot.clock import Expiring
from bot.runtime.timings import Pauses

_ROUNDING_SECONDS = 1e-6


class RateLimiter:
    """A token bucket: each key may have a burst, and then one more every so many seconds."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._burst = burst
        self._seconds = seconds
        self._full_at = Expiring[int, float](burst * seconds)
        """When each key's bucket will be full again."""

    def take(self, key: int) -> bool:
        """Spend one, if there is one left."""
        now = clock.monotonic()
        full_at = max(self._full_at.get(key, now), now)
        if full_at > now + (self._burst - 1) * self._seconds + _ROUNDING_SECONDS:
            return False
        self._full_at[key] = full_at + self._seconds
        return True

    def give_back(self, key: int) -> None:
        if (full_at := self._full_at.get(key)) is not None:
            self._full_at[key] = full_at - self._seconds


class RequestLimiter(RateLimiter):
    """Commands and clicks, by person. A move that is played doesn't count."""

    def __init__(self, pauses: Pauses) -> None:
        super().__init__(burst=30, seconds=pauses.of(1))


class Window:
    """At most so many in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._spent = deque[float](maxlen=most)
        """The latest moments that were taken, oldest first. Some may be in the future."""

    def wait(self, spare: int = 0) -> float:
        """Return the seconds until one can go, leaving `spare` places for more urgent ones."""
        allowed = max(self._most - spare, 1)
        if len(self._spent) < allowed:
            return 0
        return max(self._spent[-allowed] + self._seconds - clock.monotonic(), 0)

    def spend(self, count: int = 1) -> float:
        """Take the first moment with room for so many, and return the seconds until it."""
        now = clock.monotonic()
        wait = self.wait(spare=count - 1)
        self._spent.extend([now + wait] * count)
        return wait
