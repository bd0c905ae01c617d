"""Timed jobs: settling each day, week and month, and excusing the days lost to an outage.

To *excuse* a day is to store it as a day off, which breaks no streak.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.reconciling import LOADED_SOON
from bot.features.boards.podiums import PodiumPosts
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_store import DaysOffStore, DayStore, Podium
from bot.features.daily.days import (
    EVENING,
    LONGEST_DAY,
    ONE_DAY,
    Day,
    DaysOff,
    Period,
    days_missed,
    downtime_on,
)
from bot.runtime.outages import Outages
from bot.settings import Shards
from bot.store.preferences import Preferences
from bot.table.terms import NO_SERVER

DAY_ENDS = "ending days"
"""The scheduler's name for `DayEnds.end_days`."""
_MAX_PODIUM_DELAY = timedelta(days=31)
"""How long after its last day a week's or a month's podium may still be posted."""
CHECKED_EVERY = timedelta(minutes=5)
"""An outage is measured from the check before it to the one after, so is never underestimated."""
_CHECK_TOLERANCE = timedelta(minutes=1)
"""How late a check may run before the gap counts as an outage."""
_CLOCK_AHEAD = timedelta(hours=1)
"""A last check this far in the future means that the host's clock has been set back."""


@dataclass
class DayEnds:
    client: discord.Client
    shards: Shards
    challenge: Challenge
    days: DayStore
    days_off: DaysOffStore
    posts: PodiumPosts
    preferences: Preferences

    async def end_days(self) -> datetime | None:
        """Settle every day whose scores are final, and return when to look again."""
        # A server that hasn't loaded has discord.py's default language, and so the wrong zone.
        guilds = {guild.id: guild for guild in self.client.guilds if not guild.unavailable}
        unloaded = {guild.id for guild in self.client.guilds} - guilds.keys()
        scopes_with_today, scopes_played = set(), set()
        wake_times = [clock.now() + LOADED_SOON] if unloaded else []
        for day in await self.days.unsettled():
            if not self.shards.owns(day.scope) or day.scope in unloaded:
                continue
            if clock.now() < day.ends_at:
                if day.ends_at - clock.now() <= LONGEST_DAY:
                    scopes_with_today.add(day.scope)
                wake_times.append(day.ends_at)
                continue
            if guild := guilds.get(day.scope):
                await self._excuse_skipped(guild, day)
            if day.seed:
                scopes_played.add(day.scope)
            if clock.now() < day.closes_at and await self.days.has_unfinished_attempt(day):
                wake_times.append(day.closes_at)
            else:
                await self._end_day(day)
        for guild in guilds.values():
            # Store today now: a new Discord language could change the zone and skip the date.
            if guild.id not in scopes_with_today and (
                guild.id in scopes_played or self._channel(guild.id)
            ):
                zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
                wake_times.append(
                    (await self.days.store_today(guild.id, zone, clock.now())).ends_at
                )
        await self._end_periods(guilds)
        return min(wake_times, default=None)

    async def _excuse_skipped(self, guild: discord.Guild, day: Day) -> None:
        """Mark as days off the dates that a change of zone or clock skipped, or cut very short."""
        zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
        following = await self.days.today(guild.id, zone, day.ends_at)
        short = following.ends_at - day.ends_at < EVENING
        off = DaysOff(day.date + ONE_DAY, following.date if short else following.date - ONE_DAY)
        if off.first <= off.last:
            await self.days_off.add(guild.id, [off])

    def _channel(self, guild_id: int) -> int | None:
        return self.preferences.server(guild_id).results_channel

    async def _end_day(self, day: Day) -> None:
        # The worldwide daily has no channel, and so no podium.
        if day.scope != NO_SERVER:
            await self.days.add_unsettled_periods(day)
        await self._settle(Podium(day.scope, Period.TODAY, day.date))

    async def _end_periods(self, guilds: Mapping[int, discord.Guild]) -> None:
        """Settle every week and month whose days are all over."""
        # No zone is more than a day ahead of UTC.
        for podium in await self.days.periods_to_settle(clock.now().date() + ONE_DAY):
            guild = guilds.get(podium.scope)
            if guild is None or not self.shards.owns(podium.scope):
                continue
            today = (await self.challenge.today(guild.id, str(guild.preferred_locale))).date
            if today - podium.last_day > _MAX_PODIUM_DELAY:
                await self.days.settle(podium, post_podium=False)
            elif today > podium.last_day:
                await self._settle(podium)

    async def _settle(self, podium: Podium) -> None:
        post_podium = self._channel(podium.scope) is not None
        await self.days.settle(podium, post_podium)
        if post_podium:
            # One at a time, so that live tables keep their share of the rate limit at midnight.
            await self.posts.backlog.attempt(podium.scope)


@dataclass
class Downtime:
    client: discord.Client
    challenge: Challenge
    store: DaysOffStore
    outages: Outages
    shards: Shards

    async def record(self) -> datetime | None:
        """Record which servers can reach the bot, and excuse the days that each was cut off."""
        now, served = clock.now(), []
        for guild_id, last_served in (await self.store.last_served()).items():
            locale = self._locale(guild_id)
            if locale is None or self.outages.interrupted(guild_id, now):
                continue
            served.append(guild_id)
            if last_served and now - last_served > CHECKED_EVERY + _CHECK_TOLERANCE:
                await self._excuse(guild_id, locale, last_served, now)
            elif last_served and last_served - now > _CLOCK_AHEAD:
                # The host's clock was ahead, and the days that it jumped over are still to come.
                today = await self.challenge.today(guild_id, locale)
                await self.store.delete_from(guild_id, today.date)
        await self.store.mark_served(served, now)
        # Check again soon, to restore streaks as soon as an unavailable server is back.
        return now + LOADED_SOON if any(one.unavailable for one in self.client.guilds) else None

    def _locale(self, scope: int) -> str | None:
        """Return the locale of a scope that this process serves just now."""
        if scope == NO_SERVER:
            # The worldwide daily is served by the shard that receives DMs.
            return "" if self.shards.owns(scope) else None
        guild = self.client.get_guild(scope)
        return None if guild is None or guild.unavailable else str(guild.preferred_locale)

    async def _excuse(self, guild_id: int, locale: str, began: datetime, ended: datetime) -> None:
        runs = [
            DaysOff(day, day)
            for day in await self.store.days_with_grace_missed(guild_id, began, ended)
        ]
        zone, earlier = (
            self.challenge.zone(guild_id, locale),
            await self.store.last_downtime(guild_id),
        )
        if missed := days_missed(began, ended, zone, earlier):
            # Excuse nothing before the last day played: the gap may be a corrected clock.
            last_played = await self.store.latest_played(guild_id, ended)
            first = max(missed.first, last_played or missed.first)
            runs += [missed._replace(first=first)] if first <= missed.last else []
        await self.store.add(guild_id, runs)
        lost = downtime_on(ended.astimezone(zone).date(), began, ended, zone, earlier)
        await self.store.end_outage(guild_id, ended, lost)
