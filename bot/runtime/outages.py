"""When the bot could not get clicks, draw, or reach Discord. Turn clocks restart after it."""

from datetime import datetime, timedelta
from typing import Generic, TypeVar

from bot import clock
from bot.clock import Expiring
from bot.settings import shard_of
from bot.table.terms import NO_SERVER, Venue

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
        self._tried: dict[K, datetime] = {}
        self._failed: set[K] = set()
        self._ended = Expiring[K, datetime](_REMEMBERED_SECONDS)

    def attempt(self, key: K) -> None:
        """Note that an answer is awaited. A long wait counts as a gap."""
        tried = self._tried.get(key)
        if tried and self.failing(key) and clock.now() - tried > _STALE:
            self._close(key, tried)
        self._note(key)

    def fail(self, key: K) -> None:
        """Note that there is no service, until `end`."""
        self._note(key)
        self._failed.add(key)

    def withdraw(self, key: K) -> None:
        """Note that an attempt was given up, with nothing learnt."""
        if key not in self._failed:
            self.end(key)

    def end(self, key: K) -> None:
        self._close(key, clock.now())

    def failing(self, key: K) -> bool:
        return key in self._failed

    def any_since(self, key: K, since: datetime) -> bool:
        # With nothing tried since, an old failure would hold an idle table for ever.
        if (self.failing(key) or self._lasting(key)) and self._tried[key] >= since:
            return True
        # An end in the future is from before the host's clock was put back.
        harmless = timedelta(seconds=self._harmless)
        return since + harmless < self._ended.get(key, since) <= clock.now()

    def _note(self, key: K) -> None:
        self._began.setdefault(key, clock.monotonic())
        self._tried[key] = clock.now()

    def _close(self, key: K, end: datetime) -> None:
        if self._lasting(key):
            self._ended[key] = end
        self._began.pop(key, None)
        self._tried.pop(key, None)
        self._failed.discard(key)

    def _lasting(self, key: K) -> bool:
        return key in self._began and clock.monotonic() - self._began[key] > self._harmless


class Outages:
    def __init__(self) -> None:
        self.shard_count = 1
        self._shards = Gaps[int](_BRIEF_RECONNECTION_SECONDS)
        self.requests = Gaps[int](_SLOW_REQUEST_SECONDS)
        """By server: from a request that gets no answer, to the next that gets one."""
        self.turns = Gaps[tuple[int, int]](_SLOW_REQUEST_SECONDS)
        """By table and person: while their hand can't be made to show that it is their turn."""
        self.drawing_failed_at: datetime | None = None
        """When the process that draws last failed while pictures were waiting for it."""

    def begin(self, shard: int) -> None:
        self._shards.fail(shard)

    def end(self, shard: int) -> None:
        self._shards.end(shard)

    def interrupted(self, guild_id: int, since: datetime) -> bool:
        """Tell whether a server has been out of reach at some time since then."""
        shard = shard_of(guild_id, self.shard_count)
        offline = self._shards.failing(shard) or self._shards.any_since(shard, since)
        return offline or self.requests.any_since(guild_id, since)

    def cut_off(self, venue: Venue, since: datetime) -> bool:
        """Tell the same of a venue, drawing included. All requests outside servers count as one."""
        outside = venue.tokens_only and self.requests.any_since(NO_SERVER, since)
        undrawn = self.drawing_failed_at and since <= self.drawing_failed_at <= clock.now()
        return bool(outside or undrawn or self.interrupted(venue.guild_id, since))

    def turn_hidden(self, table_id: int, user_id: int, since: datetime) -> bool:
        """Tell whether failing requests have kept a person's turn from them since then."""
        return self.turns.any_since((table_id, user_id), since)
