"""When the bot could not get clicks, draw, think, or reach Discord. Clocks restart after it."""

from datetime import datetime, timedelta
from typing import Generic, TypeVar

from bot import clock
from bot.clock import Expiring
from bot.settings import shard_of
from bot.table.terms import Venue

K = TypeVar("K")

# Discord asks every shard to reconnect now and then, which takes a moment and loses nothing.
_BRIEF_RECONNECTION_SECONDS = 2
# A request that takes longer is failing: discord.py repeats it for half a minute before it says so.
_SLOW_REQUEST_SECONDS = 5
# Failed frames are tried again sooner, so an older failure says nothing of the time since.
_STALE = timedelta(minutes=1)
# Longer than any wait that an outage could start afresh.
_REMEMBERED_SECONDS = 3600


class Gaps(Generic[K]):
    """For each key, the current gap in service, and when the last long one ended."""

    def __init__(self, harmless: float) -> None:
        self._harmless = harmless
        """A gap of up to this many seconds is ignored."""
        self._began: dict[K, float] = {}
        self._last_tried_at: dict[K, datetime] = {}
        self._failing_keys: set[K] = set()
        self._ended_at = Expiring[K, datetime](_REMEMBERED_SECONDS)

    def start_wait(self, key: K) -> None:
        """Note that a request has been sent. It counts as a gap if `end` is slow to follow."""
        tried_at = self._last_tried_at.get(key)
        if tried_at and self.failing(key) and clock.now() - tried_at > _STALE:
            self._close(key, tried_at)
        self._record_try(key)

    def fail(self, key: K) -> None:
        """Note that there is no service, until `end`."""
        self._record_try(key)
        self._failing_keys.add(key)

    def cancel_wait(self, key: K) -> None:
        """Note that a request was cancelled. That ends a wait, but not a failure."""
        if key not in self._failing_keys:
            self.end(key)

    def end(self, key: K) -> None:
        self._close(key, clock.now())

    def failing(self, key: K) -> bool:
        return key in self._failing_keys

    def any_since(self, key: K, since: datetime) -> bool:
        # With nothing tried since, an old failure would stop an idle table from timing out.
        if (self.failing(key) or self._is_long(key)) and self._last_tried_at[key] >= since:
            return True
        # An end in the future is from before the host's clock was put back.
        harmless = timedelta(seconds=self._harmless)
        return since + harmless < self._ended_at.get(key, since) <= clock.now()

    def _record_try(self, key: K) -> None:
        self._began.setdefault(key, clock.monotonic())
        self._last_tried_at[key] = clock.now()

    def _close(self, key: K, end: datetime) -> None:
        if self._is_long(key):
            self._ended_at[key] = end
        self._began.pop(key, None)
        self._last_tried_at.pop(key, None)
        self._failing_keys.discard(key)

    def _is_long(self, key: K) -> bool:
        return key in self._began and clock.monotonic() - self._began[key] > self._harmless


class Outages:
    def __init__(self) -> None:
        self.shard_count = 1
        self._shards = Gaps[int](_BRIEF_RECONNECTION_SECONDS)
        self.requests = Gaps[int](_SLOW_REQUEST_SECONDS)
        """By server: from a request that gets no answer, to the next that gets one."""
        self.turn_delays = Gaps[tuple[int, int]](_SLOW_REQUEST_SECONDS)
        """By table and person: while the frame that asks for their move is failing or slow."""
        self.drawing_failed_at: datetime | None = None
        """When the process that draws last failed while pictures were waiting for it."""
        self.compiling = False
        """Some computers can't play yet, so none may be there to stand in."""
        self.compiled_at: datetime | None = None

    def begin(self, shard: int) -> None:
        self._shards.fail(shard)

    def end(self, shard: int) -> None:
        self._shards.end(shard)

    def interrupted(self, guild_id: int, since: datetime) -> bool:
        """Tell whether a server's shard, its requests or the computers have failed since then."""
        if self.compiling or (self.compiled_at and since <= self.compiled_at <= clock.now()):
            return True
        shard = shard_of(guild_id, self.shard_count)
        offline = self._shards.failing(shard) or self._shards.any_since(shard, since)
        return offline or self.requests.any_since(guild_id, since)

    def cut_off(self, venue: Venue, since: datetime) -> bool:
        """As `interrupted`, but also counting failures to draw, and those in the venue's scope."""
        unanswered = self.requests.any_since(venue.scope, since)
        undrawn = self.drawing_failed_at and since <= self.drawing_failed_at <= clock.now()
        return bool(unanswered or undrawn or self.interrupted(venue.guild_id, since))
