"""Erasing a server's data 30 days after the bot is removed from it."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.delivery.screens import Screens
from bot.features.privacy.forgetting import FLUSH_AGAIN_AFTER
from bot.features.privacy.store import DepartureStore, Erasures
from bot.settings import Shards
from bot.store.preferences import Preferences

log = logging.getLogger(__name__)


KEPT_FOR = timedelta(days=30)
"""How long a server's data outlasts the bot's removal from it."""


@dataclass
class Departures:
    client: discord.Client
    shards: Shards
    store: DepartureStore
    erasures: Erasures
    screens: Screens
    preferences: Preferences

    async def note_departure(self, guild_id: int) -> None:
        await self.store.note(guild_id, clock.now())
        await self.screens.lose(lambda venue: venue.scope == guild_id)

    async def check(self) -> datetime | None:
        """Note the servers left or rejoined, erase those due, and return when the next is."""
        departed = await self.store.departed()
        for guild_id in await self.store.servers():
            if (
                guild_id not in departed
                and self.shards.owns(guild_id)
                and self._not_a_member(guild_id)
            ):
                await self.note_departure(guild_id)
        due = []
        for guild_id, left_at in departed.items():
            if not self.shards.owns(guild_id):
                continue
            if not self._not_a_member(guild_id):
                await self.store.cancel(guild_id)
            elif left_at > clock.now():
                # The departure was noted while the host's clock was ahead.
                await self.store.cancel(guild_id)
                await self.store.note(guild_id, clock.now())
            elif clock.now() < left_at + KEPT_FOR:
                due.append(left_at + KEPT_FOR)
            else:
                await self.store.erase(guild_id)
                self.preferences.drop_server(guild_id)
                log.info("server %d: erased", guild_id)
        await self.erasures.vacuum()
        if not await self.erasures.flush():
            due.append(clock.now() + FLUSH_AGAIN_AFTER)
        return min(due, default=None)

    def _not_a_member(self, guild_id: int) -> bool:
        # A server that is in an outage is still listed, as unavailable.
        return self.client.get_guild(guild_id) is None
