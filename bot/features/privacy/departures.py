"""A server's data goes 30 days after the bot is removed from it."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

import discord

from bot import clock
from bot.runtime.registry import Tables
from bot.features.privacy.departure_store import DepartureStore
from bot.store.preferences import Preferences
from bot.features.privacy.forgetting import FLUSH_AGAIN_AFTER

log = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=30)


class Departures:
    def __init__(
        self,
        client: discord.Client,
        owns: Callable[[int], bool],
        store: DepartureStore,
        room: Tables,
        preferences: Preferences,
    ) -> None:
        self._client = client
        self._owns = owns
        self._store = store
        self._room = room
        self._preferences = preferences

    async def left(self, guild_id: int) -> None:
        await self._store.note(guild_id, clock.now())
        await self._room.clear_server(guild_id)

    async def came_back(self, guild_id: int) -> None:
        await self._store.cancel(guild_id)

    async def call_roll(self) -> datetime | None:
        """Catch up on comings and goings, erase what is due, and return when more will be."""
        departed = await self._store.departed()
        for guild_id in await self._store.servers():
            if guild_id not in departed and self._owns(guild_id) and self._gone(guild_id):
                await self.left(guild_id)
        due = []
        for guild_id, left_at in departed.items():
            if not self._owns(guild_id):
                continue
            if not self._gone(guild_id):
                await self.came_back(guild_id)
            elif left_at > clock.now():
                # It was noted while the host's clock was ahead.
                await self._store.cancel(guild_id)
                await self._store.note(guild_id, clock.now())
            elif clock.now() < left_at + KEPT_FOR:
                due.append(left_at + KEPT_FOR)
            else:
                await self._store.erase(guild_id)
                self._preferences.drop_server(guild_id)
                log.info("server %d: erased", guild_id)
        if not await self._store.flush():
            due.append(clock.now() + FLUSH_AGAIN_AFTER)
        return min(due, default=None)

    def _gone(self, guild_id: int) -> bool:
        # A server that is in an outage is still listed, as unavailable.
        return self._client.get_guild(guild_id) is None
