"""Closing challenges of duplicate deals when they are due, later by any time that was lost."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.reconciling import LOADED_SOON
from bot.features.challenges.attempts import Attempts
from bot.features.challenges.challenge import Challenge
from bot.features.challenges.posts import ChallengePosts
from bot.features.challenges.store import ChallengeStore
from bot.runtime.background import AFTER_FAILURE, Scheduler
from bot.runtime.outages import Outages
from bot.runtime.registry import Tables
from bot.settings import Shards
from bot.table import play
from bot.table.state import TableState

log = logging.getLogger(__name__)

CHECKED_EVERY = timedelta(minutes=5)
"""An outage is measured from the check before it to the one after, so is never underestimated."""
_MINUTE = timedelta(minutes=1)
_JOB = "closing challenges"

Close = Callable[[Challenge], Awaitable[bool]]
"""Closes a challenge whose attempts have all ended, unless it has changed since it was read."""


@dataclass
class ChallengeSchedule:
    client: discord.Client
    store: ChallengeStore
    attempts: Attempts
    posts: ChallengePosts
    tables: Tables
    scheduler: Scheduler
    shards: Shards
    outages: Outages

    def __post_init__(self) -> None:
        self.kinds: dict[str, Close] = {}
        """By kind of challenge. Each feature adds its own as the bot starts."""
        self._up_since = clock.now()

    def start(self) -> None:
        self._up_since = clock.now()
        self.posts.backlog.begin(())
        self.scheduler.repeat(_JOB, self._run, CHECKED_EVERY)

    def wake(self) -> None:
        """Act on a change to a challenge, which has been committed."""
        self.scheduler.run_by(_JOB, clock.now())

    async def _run(self) -> datetime | None:
        now, served, wake_times = clock.now(), [], []
        # The host's clock may have been put back.
        self._up_since = min(self._up_since, now)
        for challenge, served_at, complete in await self.store.still_open(self.kinds):
            guild_id = challenge.venue.guild_id
            if not self.shards.owns(guild_id):
                continue
            guild = self.client.get_guild(challenge.scope)
            if (guild and guild.unavailable) or self.outages.interrupted(guild_id, now):
                wake_times.append(now + LOADED_SOON)
            elif (
                not complete and served_at < challenge.closes_at and self._lost(guild_id, served_at)
            ):
                wake_times.append(await self._extend(challenge, now - served_at))
            elif complete or now >= challenge.closes_at:
                wake_times.append(await self._close_or_log(challenge))
            else:
                served += [challenge.id] * (abs(now - served_at) >= _MINUTE)
                wake_times.append(challenge.closes_at)
        if served:
            await self.store.mark_served(served, now)
        shown_here = (key for key, scope in await self.store.unshown() if self.shards.owns(scope))
        for key in (*shown_here, *self.posts.tokens):
            self.posts.backlog.add(key)
        return min(wake_times, default=None)

    def _lost(self, guild_id: int, since: datetime) -> bool:
        """Tell whether the bot has been down or cut off since then."""
        overdue = clock.now() - since > CHECKED_EVERY + 2 * _MINUTE
        return overdue or since < self._up_since or self.outages.interrupted(guild_id, since)

    async def _extend(self, challenge: Challenge, lost: timedelta) -> datetime:
        closes_at = challenge.closes_at + _MINUTE * -(-lost // _MINUTE)
        await self.store.extend(challenge.id, closes_at, clock.now())
        await self.attempts.refresh_all(lambda one: one.challenge.id == challenge.id)
        return closes_at

    async def _close_or_log(self, challenge: Challenge) -> datetime:
        """Return when to look again: at once, as closing one may open another."""
        try:
            await self._close(challenge)
        except Exception:
            log.exception("challenge %d: it could not be closed", challenge.id)
            return clock.now() + AFTER_FAILURE
        return clock.now()

    async def _close(self, challenge: Challenge) -> None:
        # First, so that a crash from here on is not taken for time that its players lost.
        await self.store.mark_served([challenge.id], clock.now())
        for table_id in await self.store.under_way(challenge.id):
            if table := await self.tables.get_unless_damaged(table_id):
                await table.change(_stop)
            else:
                await self.store.end_unplayable(table_id)
        latest = await self.store.get(challenge.id)
        if latest and await self.kinds[latest.kind](latest):
            await self.attempts.refresh_all(lambda one: one.challenge.id == challenge.id)


def _stop(state: TableState) -> TableState:
    return state if state.stage.ended else play.stop(state, None)
