"""Noticing the days on which a server could not reach the bot."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.backlog import LOADED_SOON
from bot.features.daily.challenge import Challenge
from bot.features.daily.days_off import DaysOffStore
from bot.features.daily.streaks import DaysOff, days_missed, lost_on
from bot.runtime.outages import Outages
from bot.runtime.shards import Shards
from bot.table.terms import NO_SERVER

CHECKED_EVERY = timedelta(minutes=5)
"""An outage counts from the check before it to the one after, so never as less than it was."""
_LATE = timedelta(minutes=1)
"""How late a check may be with no outage."""
_CLOCK_AHEAD = timedelta(hours=1)


@dataclass
class Downtime:
    client: discord.Client
    challenge: Challenge
    store: DaysOffStore
    outages: Outages
    shards: Shards

    async def check(self) -> datetime | None:
        """Note which servers are within reach, and the days that each missed since it last was."""
        now, served = clock.now(), []
        for guild_id, before in (await self.store.last_served()).items():
            locale = self._locale(guild_id)
            if locale is None or self.outages.interrupted(guild_id, now):
                continue
            served.append(guild_id)
            if before and now - before > CHECKED_EVERY + _LATE:
                await self._excuse(guild_id, locale, before, now)
            elif before and before - now > _CLOCK_AHEAD:
                # The host's clock was ahead, and the days that it jumped over are still to come.
                today = await self.challenge.today(guild_id, locale)
                await self.store.drop_from(guild_id, today.date)
        await self.store.mark_served(served, now)
        # So that a streak is whole again as soon as its server is back.
        return now + LOADED_SOON if any(one.unavailable for one in self.client.guilds) else None

    def _locale(self, scope: int) -> str | None:
        """Return the locale of a scope that this process serves just now."""
        if scope == NO_SERVER:
            # It counts as within reach while the shard that DMs come to is.
            return "" if self.shards.owns(scope) else None
        guild = self.client.get_guild(scope)
        return None if guild is None or guild.unavailable else str(guild.preferred_locale)

    async def _excuse(self, guild_id: int, locale: str, began: datetime, ended: datetime) -> None:
        runs = [DaysOff(day, day) for day in await self.store.cut_short(guild_id, began, ended)]
        zone, earlier = self.challenge.zone(guild_id, locale), await self.store.lost(guild_id)
        if missed := days_missed(began, ended, zone, earlier):
            # A clock that was far behind, and is put right, mends no old streak.
            played = await self.store.latest_played(guild_id, ended)
            first = max(missed.first, played or missed.first)
            runs += [missed._replace(first=first)] if first <= missed.last else []
        await self.store.add(guild_id, runs)
        lost = lost_on(ended.astimezone(zone).date(), began, ended, zone, earlier)
        await self.store.end_outage(guild_id, ended, lost)
