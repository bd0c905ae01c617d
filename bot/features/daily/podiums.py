"""The end of each day, week and month: settling it, and owing its podium."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.backlog import LOADED_SOON
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_store import DayStore
from bot.features.daily.days import LONGEST_DAY, ONE_DAY, Day
from bot.features.daily.days_off import DaysOffStore
from bot.features.daily.periods import Period
from bot.features.daily.podium_posts import PodiumPosts
from bot.features.daily.podium_store import Podium, PodiumStore
from bot.features.daily.streaks import EVENING, DaysOff
from bot.runtime.shards import Shards
from bot.store.preferences import Preferences
from bot.table.terms import NO_SERVER

DAY_ENDS = "ending days"
"""The name of its job."""

_LATEST = timedelta(days=31)
"""How long after its last day a week's or a month's podium is still worth posting."""


@dataclass
class Podiums:
    client: discord.Client
    shards: Shards
    challenge: Challenge
    days: DayStore
    days_off: DaysOffStore
    store: PodiumStore
    posts: PodiumPosts
    preferences: Preferences

    async def end_days(self) -> datetime | None:
        """Settle every day whose scores are final, and return when to look again."""
        # A server that hasn't loaded has discord.py's default language, and so the wrong zone.
        guilds = {guild.id: guild for guild in self.client.guilds if not guild.unavailable}
        unloaded = {guild.id for guild in self.client.guilds} - guilds.keys()
        running, played = set(), set()
        due = [clock.now() + LOADED_SOON] if unloaded else []
        for day in await self.days.unsettled():
            if not self.shards.owns(day.scope) or day.scope in unloaded:
                continue
            if clock.now() < day.ends_at:
                if day.ends_at - clock.now() <= LONGEST_DAY:
                    running.add(day.scope)
                due.append(day.ends_at)
                continue
            if guild := guilds.get(day.scope):
                await self._excuse_skipped(guild, day)
            if day.seed:
                played.add(day.scope)
            if clock.now() < day.closes_at and await self.days.in_play(day):
                due.append(day.closes_at)
            else:
                await self._end(day)
        for guild in guilds.values():
            # Where streaks are running, so that a new language in Discord can't skip the day.
            if guild.id not in running and (guild.id in played or self._channel(guild.id)):
                zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
                due.append((await self.days.store_today(guild.id, zone, clock.now())).ends_at)
        await self._end_periods(guilds)
        return min(due, default=None)

    async def _excuse_skipped(self, guild: discord.Guild, day: Day) -> None:
        """Note the dates after a day that a change of zone or of clock leaves no time for."""
        zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
        following = await self.days.today(guild.id, zone, day.ends_at)
        short = following.ends_at - day.ends_at < EVENING
        off = DaysOff(day.date + ONE_DAY, following.date if short else following.date - ONE_DAY)
        if off.first <= off.last:
            await self.days_off.add(guild.id, [off])

    def _channel(self, guild_id: int) -> int | None:
        return self.preferences.server(guild_id).results_channel

    async def _end(self, day: Day) -> None:
        # The worldwide daily has no channel, and so no podium.
        if day.scope != NO_SERVER:
            await self.store.expect(day)
        await self._settle(Podium(day.scope, Period.TODAY, day.date))

    async def _end_periods(self, guilds: Mapping[int, discord.Guild]) -> None:
        """Settle every week and month whose days are all over."""
        # No zone is more than a day ahead of UTC.
        for podium in await self.store.waiting(clock.now().date() + ONE_DAY):
            guild = guilds.get(podium.scope)
            if guild is None or not self.shards.owns(podium.scope):
                continue
            today = (await self.challenge.today(guild.id, str(guild.preferred_locale))).date
            if today - podium.last_day > _LATEST:
                await self.store.settle(podium, posted=False)
            elif today > podium.last_day:
                await self._settle(podium)

    async def _settle(self, podium: Podium) -> None:
        posted = self._channel(podium.scope) is not None
        await self.store.settle(podium, posted)
        if posted:
            # One at a time, so that live tables keep their share of the budget at midnight.
            await self.posts.backlog.attempt(podium.scope)
