"""The running bot's parts, put together."""

import logging
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.features.daily.challenge import Challenge
from bot.runtime.background import Background
from bot.features.check.progress import Checks
from bot.runtime.outages import Outages
from bot.runtime.pool import Pool
from bot.runtime.registry import Tables
from bot.runtime.table import Surroundings
from bot.runtime.thinking import THINKERS
from bot.features.learning.review_queue import ReviewQueue
from bot.delivery.screens import Screens
from bot.delivery.illustrator import Studio
from bot.settings import Settings
from bot.store.database import Database
from bot.features.daily.day_store import DayStore
from bot.store.preferences import Preferences
from bot.store.tables import TableStore
from bot.table.pacing import Timing
from bot.upkeep.schedule import Schedule

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Club:
    settings: Settings
    client: discord.Client
    database: Database
    store: TableStore
    preferences: Preferences
    background: Background
    thinkers: Pool
    studio: Studio
    room: Tables
    challenge: Challenge
    schedule: Schedule
    reviews: ReviewQueue
    checks: Checks = field(default_factory=Checks)

    @classmethod
    async def open(cls, settings: Settings, client: discord.Client) -> "Club":
        database = await Database.open(settings.db)
        store, preferences = TableStore(database), Preferences(database)
        await preferences.load()
        background, thinkers = Background(), Pool("think", THINKERS)
        outages = Outages()
        studio = Studio.open(settings, client, database, preferences, background, outages)
        timing = partial(_timing, settings, preferences)
        around = Surroundings(
            store, thinkers, background, timing, partial(Screens, studio), outages
        )
        room = Tables(around, studio.addresses)
        challenge = Challenge(await _secret(settings, database), database, room, studio, thinkers)
        schedule = Schedule(client, partial(_owns, client), database, room, studio, challenge)
        parts = (store, preferences, background, thinkers, studio, room, challenge, schedule)
        return cls(settings, client, database, *parts, ReviewQueue(thinkers))

    def begin(self) -> None:
        """Start what runs by itself, now that clicks can arrive."""
        self.background.start(self.room.carry_on(), "carrying on")
        self.challenge.carry_on()
        self.schedule.begin()

    async def server_joined(self, guild_id: int) -> None:
        """Note that the bot has been added to a server."""
        log.info("server %d: joined", guild_id)
        await self.schedule.departures.came_back(guild_id)

    async def server_left(self, guild_id: int) -> None:
        """Note that the bot has been removed from a server."""
        log.info("server %d: left", guild_id)
        await self.schedule.departures.left(guild_id)

    def owns(self, guild_id: int) -> bool:
        """Tell whether a server is on one of this process's shards."""
        return _owns(self.client, guild_id)

    async def close(self) -> None:
        """Stop at once. Every move is already committed."""
        self.schedule.close()
        await self.background.close()
        self.room.close()
        self.thinkers.close()
        self.studio.painters.close()
        await self.database.close()


def _owns(client: discord.Client, guild_id: int) -> bool:
    shards = getattr(client, "shard_ids", None)
    return not shards or (guild_id >> 22) % (client.shard_count or 1) in shards


async def _secret(settings: Settings, database: Database) -> bytes:
    if settings.secret:
        return settings.secret.get_secret_value().encode()
    return await DayStore(database).secret()


def _timing(settings: Settings, preferences: Preferences, guild_id: int) -> Timing:
    server = preferences.server(guild_id)
    pace = server.pace if settings.pace and server.pace else settings.pace
    return Timing(pace, server.clock)
