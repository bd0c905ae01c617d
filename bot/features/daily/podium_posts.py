"""Posting each podium that is owed.

One stays owed until Discord has taken it, so a kill loses none. Every try has the same nonce, so
Discord keeps one copy of a post whose answer was never heard.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

import discord

from bot.delivery.backlog import Backlog, loaded_guild
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.illustrator import Illustrator
from bot.delivery.sender import Sender, nonce_of
from bot.features.daily.board_lines import MOST_LEVEL
from bot.features.daily.day_store import DayStore
from bot.features.daily.period_boards import dated_board
from bot.features.daily.periods import Period
from bot.features.daily.podium_messages import final_podium, podium_message
from bot.features.daily.podium_store import PERIODS, Podium, PodiumKey, PodiumStore
from bot.features.rankings.members import Members
from bot.features.rankings.standing_store import Standing, StandingStore
from bot.messages.message import Message
from bot.runtime.pool import Urgency
from bot.runtime.scheduler import Scheduler
from bot.store.preferences import Preferences
from render.style import Style

log = logging.getLogger(__name__)

Compose = Callable[[], Message]
PreparePodium = Callable[[discord.Guild, str, Style], Awaitable[Compose | None]]
"""Takes a board's `at`, and reads what its podium shows. Returns None if it has no podium."""


@dataclass
class PodiumPosts:
    client: discord.Client
    days: DayStore
    store: PodiumStore
    standings: StandingStore
    members: Members
    preferences: Preferences
    illustrator: Illustrator
    sender: Sender
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self.kinds: dict[str, PreparePodium] = {
            one: partial(self._prepare_dated, one) for one in PERIODS
        }
        """A feature adds its own as the bot starts."""
        self.backlog = Backlog("posting podiums", self.scheduler, self._post_owed)
        """Of servers."""
        self._locks = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._sent: set[PodiumKey] = set()
        """Posted, though the database has yet to take note."""

    async def post_again(self, guild: discord.Guild, podium: Podium, channel_id: int) -> None:
        """Post a podium that was lost, unless it has been since."""
        if await self.store.owe_again(podium.key, channel_id):
            await self.backlog.attempt(guild.id)

    async def top(self, guild: discord.Guild, board: str) -> tuple[tuple[Standing, ...], int]:
        """Return a board's best lines, under present names, and how many are on it."""
        await self.members.check(guild, board)
        best = await self.standings.standings(guild.id, board, 0, MOST_LEVEL)
        return best, await self.standings.players(guild.id, board)

    async def _post_owed(self, scope: int) -> bool:
        async with self._locks[scope]:
            for key, own_channel in (await self.store.owed(scope)).items():
                guild = loaded_guild(self.client, scope)
                channel_id = own_channel or self.preferences.server(scope).results_channel
                # Only one that a manager has asked for has a channel of its own.
                urgency = Urgency.AWAITED if own_channel else Urgency.LEISURE
                try:
                    if guild and channel_id and key not in self._sent:
                        await self._post(guild, key, channel_id, urgency)
                except FAILURES as error:
                    if is_temporary(error):
                        raise
                    log.warning("server %d: its podium was refused (%s)", scope, describe(error))
                    await self.store.mark_lost(key)
                else:
                    self._sent.add(key)
                    await self.store.drop(key)
                    self._sent.remove(key)
        return True

    async def _post(
        self, guild: discord.Guild, key: PodiumKey, channel_id: int, urgency: Urgency
    ) -> None:
        say = self.preferences.public_language(guild.id, str(guild.preferred_locale))
        if compose := await self.kinds[key.kind](guild, key.at, Style(say)):
            message = await self.illustrator.draw(compose, urgency, channel_id)
            nonce = nonce_of(f"podium {key.kind} {key.at} {channel_id}")
            await self.sender.post(channel_id, message, nonce)

    async def _prepare_dated(
        self, period: Period, guild: discord.Guild, at: str, style: Style
    ) -> Compose | None:
        """A week or a month with nobody on its board has no podium."""
        day, say = date.fromisoformat(at), style.say
        best, players = await self.top(guild, period.board(day))
        if period is Period.TODAY:
            rules = await self.days.rules(guild.id, day)
            change = await self.days.next_game(guild.id, day)
            return partial(podium_message, day, rules, change, best, players, style)
        heading = say("podium-week" if period is Period.WEEK else "podium-month")
        board = dated_board(say, period, day)
        return partial(final_podium, board, heading, best, players, style) if best else None
