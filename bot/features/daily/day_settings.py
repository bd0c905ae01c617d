"""The part of a server's settings that is about its days: their zone, podium and game."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot import clock
from bot.delivery.request import Request
from bot.features.boards.podiums import PodiumPosts, channel_fault
from bot.features.daily.challenge import DailyChallenge
from bot.features.daily.day_ends import DAY_ENDS
from bot.features.daily.day_store import DayStore
from bot.features.daily.days import Day, GameName, end_of
from bot.features.daily.messages import daily_game, game_change, podium_warnings, repost_button
from bot.features.zones import local_time, zone_name
from bot.messages.message import Button, lines, small
from bot.messages.text import countdown, day_name
from bot.runtime.background import Scheduler


class DaySection(NamedTuple):
    """The daily's pieces of the settings message, in order."""

    zone: str
    channel: str
    game: str
    podium_warnings: str
    """What is wrong with the results channel, and which podiums Discord refused."""
    day_end: str
    repost_button: Button | None


@dataclass
class DaySettings:
    challenge: DailyChallenge
    days: DayStore
    posts: PodiumPosts
    scheduler: Scheduler

    async def store_today(self, request: Request) -> Day:
        """Store today's date and end. Otherwise a move to a zone further east could skip a date."""
        zone = self.challenge.zone(request.scope, request.venue.locale)
        return await self.days.store_today(request.scope, zone, clock.now())

    async def store_implied_zone(self, request: Request) -> None:
        """Store the zone that the language implies, before the language changes, unless UTC."""
        zone = self.challenge.zone(request.scope, request.venue.locale)
        if str(zone) != "UTC":
            await self.challenge.preferences.keep_zone(request.scope, zone)

    async def choose_game(self, request: Request, game: GameName) -> None:
        zone = self.challenge.zone(request.scope, request.venue.locale)
        await self.days.choose_game(request.scope, zone, clock.now(), game)

    async def repost_podiums(self, request: Request, day: date) -> None:
        """Post the podiums that Discord refused, unless the button for `day` is out of date."""
        guild, channel_id = request.interaction.guild, request.server.results_channel
        unposted = await self.days.unposted_podiums(request.scope)
        button_is_current = any(one.last_day == day for one in unposted)
        if guild and channel_id and button_is_current and not channel_fault(guild, channel_id):
            for podium in unposted:
                if await self.posts.store.requeue_lost(podium.key, channel_id):
                    await self.posts.backlog.attempt(guild.id)

    async def section(self, request: Request) -> DaySection:
        say, channel_id = request.say, request.server.results_channel
        zone = self.challenge.zone(request.scope, request.venue.locale)
        today = await self.store_today(request)
        self.scheduler.run_by(DAY_ENDS, today.ends_at)
        local = clock.now().astimezone(zone)
        fault = channel_fault(request.interaction.guild, channel_id)
        unposted = await self.days.unposted_podiums(request.scope) if channel_id else []
        channel_exists = channel_id and (not fault or fault.missing_permissions)
        channel = f"<#{channel_id}>" if channel_exists else say("settings-no-channel")
        day_end = say(
            "settings-day-ends", date=day_name(say, today.date), countdown=countdown(today.ends_at)
        )
        at_midnight = today.ends_at == end_of(today.date, zone)
        rules = await self.days.rules(request.scope, today.date)
        change = await self.days.next_game(request.scope, today.date)
        return DaySection(
            lines(
                say("settings-time-zone", value=zone_name(local)),
                small(say("settings-local-time", time=local_time(say, local))),
            ),
            say("settings-channel", value=channel),
            lines(
                say("settings-daily", value=daily_game(say, rules)),
                small(game_change(say, change)) if change else None,
            ),
            podium_warnings(say, fault, unposted),
            small(day_end if at_midnight else f"{day_end} {say('settings-zone-next')}"),
            repost_button(say, fault, unposted),
        )
