"""Rate limits, kept by pyrate-limiter on the bot's clock. One of 0 seconds limits nothing."""

from pyrate_limiter import InMemoryBucket, Rate, RateItem, SlidingWindowLog, StateBucket

from bot import clock
from bot.runtime.caches import Expiring
from bot.runtime.timings import Pauses

_ROLLING = SlidingWindowLog()


class RateLimiter:
    """Lets each key have a burst, and then one more every so many seconds."""

    def __init__(self, burst: int, seconds: float) -> None:
        self._rates = [Rate(1, _ms(seconds), burst)] if seconds else []
        self._buckets = Expiring[int, StateBucket](burst * seconds)

    def take(self, key: int) -> bool:
        """Spend one, if there is one left."""
        if not self._rates:
            return True
        bucket = self._buckets[key] = self._buckets.get(key) or StateBucket(self._rates)
        return bool(bucket.put(RateItem("", _now())))

    def give_back(self, key: int) -> None:
        if bucket := self._buckets.get(key):
            bucket.put(RateItem("", _now(), weight=-1))


class RequestLimiter(RateLimiter):
    """Commands and clicks, by person. A move that is played doesn't count."""

    def __init__(self, pauses: Pauses) -> None:
        super().__init__(burst=30, seconds=pauses.of(1))


class Window:
    """At most so many in any stretch of so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._limited = seconds > 0
        self._rate = Rate(most, _ms(seconds) or 1)
        self._spent = InMemoryBucket([self._rate])

    def wait(self, spare: int = 0) -> float:
        """Return the seconds until one can go, leaving that many for more pressing ones."""
        return self._wait_ms(_now(), spare) / 1000

    def spend(self, count: int = 1) -> float:
        """Take the first moment with room for so many, and return the seconds until it."""
        now = _now()
        wait = self._wait_ms(now, count - 1)
        if self._limited:
            self._spent.leak(now)
            self._spent.put(RateItem("", now + wait, count))
        return wait / 1000

    def _wait_ms(self, now: int, spare: int) -> int:
        blocking = self._spent.peek(self._rate.limit - 1 - spare)
        return _ROLLING.retry_after(self._rate, now, blocking.timestamp) if blocking else 0


def _now() -> int:
    return _ms(clock.monotonic())


def _ms(seconds: float) -> int:
    return int(seconds * 1000)
