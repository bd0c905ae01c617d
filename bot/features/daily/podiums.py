"""The end of each day: settling it, and posting its podium once."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

import discord
from tenacity import wait_chain, wait_fixed

from bot import clock
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.illustrator import Illustrator
from bot.delivery.sender import Sender
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_store import DayStore
from bot.features.daily.days import LONGEST_DAY, ONE_DAY, Day
from bot.features.daily.days_off import DaysOffStore
from bot.features.daily.leaderboard_messages import podium_message
from bot.features.daily.periods import Period
from bot.features.daily.streaks import EVENING, DaysOff
from bot.features.rankings.members import Members
from bot.features.rankings.standings import StandingStore
from bot.messages.message import Message
from bot.runtime.background import Background
from bot.runtime.backoff import Backoff
from bot.runtime.pool import Urgency
from bot.runtime.shards import Shards
from bot.store.preferences import Preferences
from render.style import Style

log = logging.getLogger(__name__)

DAY_ENDS = "ending days"
"""The name of its job."""

_MOST_LEVEL = 100
# All within the few minutes for which Discord drops a second message with the same nonce.
_WAITS = wait_chain(wait_fixed(10), wait_fixed(30), wait_fixed(60))


@dataclass
class Podiums:
    client: discord.Client
    shards: Shards
    challenge: Challenge
    days: DayStore
    days_off: DaysOffStore
    standings: StandingStore
    members: Members
    preferences: Preferences
    illustrator: Illustrator
    sender: Sender
    background: Background

    async def end_days(self) -> datetime | None:
        """Settle every day whose scores are final, and return when to look again."""
        running, played, due = set(), set(), []
        for day in await self.days.unsettled():
            if not self.shards.owns(day.scope):
                continue
            if clock.now() < day.ends_at:
                if day.ends_at - clock.now() <= LONGEST_DAY:
                    running.add(day.scope)
                due.append(day.ends_at)
                continue
            await self._excuse_skipped(day)
            if day.seed:
                played.add(day.scope)
            if clock.now() < day.closes_at and await self.days.in_play(day):
                due.append(day.closes_at)
            else:
                # One at a time, so that live tables keep their share of the budget at midnight.
                await self._end(day)
        for guild in self.client.guilds:
            # Where streaks are running, so that a new language in Discord can't skip the day.
            if guild.id not in running and (guild.id in played or self._channel(guild.id)):
                zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
                due.append((await self.days.store_today(guild.id, zone, clock.now())).ends_at)
        return min(due, default=None)

    async def post_again(self, guild: discord.Guild, day: date, channel_id: int) -> None:
        """Post a podium that was lost, unless it has been since."""
        podium = await self._podium(guild, day, channel_id)
        if await self.days.set_podium_lost(guild.id, day, False):
            try:
                await self.sender.post(channel_id, podium, _nonce(guild.id, day))
            except FAILURES:
                await self.days.set_podium_lost(guild.id, day, True)
                raise

    async def _excuse_skipped(self, day: Day) -> None:
        """Note the dates after a day that a change of zone or of clock leaves no time for."""
        if guild := self.client.get_guild(day.scope):
            zone = self.challenge.zone(guild.id, str(guild.preferred_locale))
            following = await self.days.today(guild.id, zone, day.ends_at)
            short = following.ends_at - day.ends_at < EVENING
            off = DaysOff(day.date + ONE_DAY, following.date if short else following.date - ONE_DAY)
            if off.first <= off.last:
                await self.days_off.add(guild.id, [off])

    def _channel(self, guild_id: int) -> int | None:
        return self.preferences.server(guild_id).results_channel

    async def _end(self, day: Day) -> None:
        guild, channel_id = self.client.get_guild(day.scope), self._channel(day.scope)
        if guild is None or channel_id is None:
            await self.days.settle(day)
            return
        try:
            podium = await self._podium(guild, day.date, channel_id)
        except Exception:
            # Left for the next round, so that it holds up no other server's.
            log.exception("server %d: its podium could not be made", day.scope)
            return
        # Settled first: a crash at this instant costs a post, and never repeats one.
        if await self.days.settle(day) and not await self._post(day, channel_id, podium):
            self.background.start(self._retry(day, channel_id, podium), "a podium")

    async def _podium(self, guild: discord.Guild, day: date, channel_id: int) -> Message:
        board = Period.TODAY.board(day)
        await self.members.check(guild, board)
        best = await self.standings.standings(guild.id, board, 0, _MOST_LEVEL)
        players = await self.standings.players(guild.id, board)
        style = Style(self.preferences.public_language(guild.id, str(guild.preferred_locale)))
        rules = await self.days.rules(guild.id, day)
        change = await self.days.next_game(guild.id, day)
        compose = partial(podium_message, day, rules, change, best, players, style)
        return await self.illustrator.draw(compose, Urgency.LEISURE, channel_id)

    async def _post(self, day: Day, channel_id: int, podium: Message) -> bool:
        """Send a podium, and tell whether that is the end of the matter."""
        try:
            await self.sender.post(channel_id, podium, _nonce(day.scope, day.date))
        except FAILURES as error:
            log.warning("server %d: its podium failed (%s)", day.scope, describe(error))
            if is_temporary(error):
                return False
            await self.days.set_podium_lost(day.scope, day.date, True)
        return True

    async def _retry(self, day: Day, channel_id: int, podium: Message) -> None:
        backoff = Backoff(_WAITS, retries=3)
        while not backoff.exhausted:
            await asyncio.sleep(backoff.fail())
            if await self._post(day, channel_id, podium):
                return
        await self.days.set_podium_lost(day.scope, day.date, True)


def _nonce(guild_id: int, day: date) -> str:
    return f"{guild_id:x}-{day:%y%m%d}"
