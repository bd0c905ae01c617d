"""Timed jobs: settling each day, week and month, and excusing the days lost to an outage.

To *excuse* a day is to store it as a day off, which breaks no streak.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery.reconciling import LOADED_SOON
from bot.features.daily.day_store import Podium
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
from bot.table.terms import NO_SERVER

if TYPE_CHECKING:
    from bot.features.daily.env import Env

DAY_ENDS = "ending days"
"""The scheduler's name for `end_days`."""
_MAX_PODIUM_DELAY = timedelta(days=31)
"""How long after its last day a week's or a month's podium may still be posted."""
CHECKED_EVERY = timedelta(minutes=5)
"""An outage is measured from the check before it to the one after, so is never underestimated."""
_CHECK_TOLERANCE = timedelta(minutes=1)
"""How late a check may run before the gap counts as an outage."""
_CLOCK_AHEAD = timedelta(hours=1)
"""A last check this far in the future means that the host's clock has been set back."""


async def end_days(env: "Env") -> datetime | None:
    """Settle every day whose scores are final, and return when to look again."""
    # A server that hasn't loaded has discord.py's default language, and so the wrong zone.
    guilds = {guild.id: guild for guild in env.client.guilds if not guild.unavailable}
    unloaded = {guild.id for guild in env.client.guilds} - guilds.keys()
    scopes_with_today, scopes_played = set(), set()
    wake_times = [clock.now() + LOADED_SOON] if unloaded else []
    for day in await env.days.unsettled():
        if not env.shards.owns(day.scope) or day.scope in unloaded:
            continue
        if clock.now() < day.ends_at:
            if day.ends_at - clock.now() <= LONGEST_DAY:
                scopes_with_today.add(day.scope)
            wake_times.append(day.ends_at)
            continue
        if guild := guilds.get(day.scope):
            await _excuse_skipped_days(env, guild, day)
        if day.seed:
            scopes_played.add(day.scope)
        if clock.now() < day.closes_at and await env.days.has_unfinished_attempt(day):
            wake_times.append(day.closes_at)
        else:
            await _end_day(env, day)
    for guild in guilds.values():
        # Store today now: a new Discord language could change the zone and skip the date.
        if guild.id not in scopes_with_today and (
            guild.id in scopes_played or _chosen_channel(env, guild.id)
        ):
            zone = env.challenge.zone(guild.id, str(guild.preferred_locale))
            wake_times.append((await env.days.store_today(guild.id, zone, clock.now())).ends_at)
    if NO_SERVER in scopes_played - scopes_with_today:
        # Its streaks' reminders go by the stored day.
        zone = env.challenge.zone(NO_SERVER, "")
        wake_times.append((await env.days.store_today(NO_SERVER, zone, clock.now())).ends_at)
    await _end_periods(env, guilds)
    return min(wake_times, default=None)


async def _excuse_skipped_days(env: "Env", guild: discord.Guild, day: Day) -> None:
    """Mark as days off the dates that a change of zone or clock skipped, or cut very short."""
    zone = env.challenge.zone(guild.id, str(guild.preferred_locale))
    following = await env.days.today(guild.id, zone, day.ends_at)
    short = following.ends_at - day.ends_at < EVENING
    off = DaysOff(day.date + ONE_DAY, following.date if short else following.date - ONE_DAY)
    if off.first <= off.last:
        await env.days_off.add(guild.id, [off])


def _chosen_channel(env: "Env", guild_id: int) -> int | None:
    server = env.preferences.server(guild_id)
    return server.results_channel if server.results_chosen else None


async def _end_day(env: "Env", day: Day) -> None:
    # The worldwide daily has no channel, and so no podium.
    if day.scope != NO_SERVER:
        await env.days.add_unsettled_periods(day)
    # A channel that nobody asked for hears nothing of a day that nobody finished.
    board = Period.TODAY.board(day.date)
    wanted = _chosen_channel(env, day.scope) or await env.standings.players(day.scope, board)
    await _settle(env, Podium(day.scope, Period.TODAY, day.date), bool(wanted))


async def _end_periods(env: "Env", guilds: Mapping[int, discord.Guild]) -> None:
    """Settle every week and month whose days are all over."""
    # No zone is more than a day ahead of UTC.
    for podium in await env.days.periods_to_settle(clock.now().date() + ONE_DAY):
        guild = guilds.get(podium.scope)
        if guild is None or not env.shards.owns(podium.scope):
            continue
        today = (await env.challenge.today(guild.id, str(guild.preferred_locale))).date
        if today - podium.last_day > _MAX_PODIUM_DELAY:
            await env.days.settle(podium, post_podium=False)
        elif today > podium.last_day:
            await _settle(env, podium)


async def _settle(env: "Env", podium: Podium, wanted: bool = True) -> None:
    post_podium = wanted and env.preferences.server(podium.scope).results_channel is not None
    await env.days.settle(podium, post_podium)
    if post_podium:
        # One at a time, so that live tables keep their share of the rate limit at midnight.
        await env.posts.backlog.attempt(podium.scope)


async def record_downtime(env: "Env") -> datetime | None:
    """Record which servers can reach the bot, and excuse the days that each was cut off."""
    now, served = clock.now(), []
    for guild_id, last_served in (await env.days_off.last_served()).items():
        locale = _served_locale(env, guild_id)
        if locale is None or env.outages.interrupted(guild_id, now):
            continue
        served.append(guild_id)
        if last_served and now - last_served > CHECKED_EVERY + _CHECK_TOLERANCE:
            await _excuse_outage(env, guild_id, locale, last_served, now)
        elif last_served and last_served - now > _CLOCK_AHEAD:
            # The host's clock was ahead, and the days that it jumped over are still to come.
            today = await env.challenge.today(guild_id, locale)
            await env.days_off.delete_from(guild_id, today.date)
    await env.days_off.mark_served(served, now)
    # Check again soon, to restore streaks as soon as an unavailable server is back.
    return now + LOADED_SOON if any(one.unavailable for one in env.client.guilds) else None


def _served_locale(env: "Env", scope: int) -> str | None:
    """Return the locale of a scope that this process serves just now."""
    if scope == NO_SERVER:
        # The worldwide daily is served by the shard that receives DMs.
        return "" if env.shards.owns(scope) else None
    guild = env.client.get_guild(scope)
    return None if guild is None or guild.unavailable else str(guild.preferred_locale)


async def _excuse_outage(
    env: "Env", guild_id: int, locale: str, began: datetime, ended: datetime
) -> None:
    runs = [
        DaysOff(day, day)
        for day in await env.days_off.days_with_grace_missed(guild_id, began, ended)
    ]
    zone, earlier = (
        env.challenge.zone(guild_id, locale),
        await env.days_off.last_downtime(guild_id),
    )
    if missed := days_missed(began, ended, zone, earlier):
        # Excuse nothing before the last day played: the gap may be a corrected clock.
        last_played = await env.days_off.latest_played(guild_id, ended)
        first = max(missed.first, last_played or missed.first)
        runs += [missed._replace(first=first)] if first <= missed.last else []
    await env.days_off.add(guild_id, runs)
    lost = downtime_on(ended.astimezone(zone).date(), began, ended, zone, earlier)
    await env.days_off.end_outage(guild_id, ended, lost)
