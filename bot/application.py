"""The running bot: its services, and how they start and stop."""

import asyncio

import discord

from bot.delivery.screens import Screens, TokenTables
from bot.events import Events, Ready, Starting
from bot.features.routes import all_routes
from bot.runtime.background import Background, Scheduler
from bot.runtime.pool import Painters, Thinkers
from bot.runtime.registry import Tables
from bot.runtime.services import Services
from bot.runtime.studio import Studio
from bot.settings import Settings
from bot.store.database import Database
from bot.store.preferences import Preferences


class Application:
    def __init__(self, settings: Settings, client: discord.Client, database: Database) -> None:
        self.services = Services({Settings: settings, discord.Client: client, Database: database})
        self.events = self.services[Events]
        self.background = self.services[Background]
        self.tables = self.services[Tables]
        # Before the features, so that the screens are the first to hear of a change.
        self.screens = self.services[Screens]
        self.token_tables = self.services[TokenTables]
        all_routes().install(self.services)

    @classmethod
    async def open(cls, settings: Settings, client: discord.Client) -> "Application":
        app = cls(settings, client, await Database.open(settings.db))
        await app.services[Preferences].load()
        await app.events.emit(Starting())
        return app

    async def begin(self) -> None:
        """Start what runs by itself, now that clicks can arrive."""
        self.background.start(self.tables.carry_on(), "carrying on")
        # As a task, so that a stop can cut it short before the database closes.
        await asyncio.wait([self.background.start(self.events.emit(Ready()), "beginning")])

    async def close(self) -> None:
        """Stop at once. Every move is already committed."""
        self.services[Scheduler].close()
        await self.background.close()
        self.tables.close()
        self.services[Thinkers].close()
        self.services[Painters].close()
        await self.services[Studio].close()
        await self.services[Database].close()
