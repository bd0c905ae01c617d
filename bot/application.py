"""The running bot: its services, and how they start and stop."""

import asyncio

import discord

from bot.delivery.avatars import Avatars
from bot.delivery.hands import Hands
from bot.delivery.live_message import WriterServices
from bot.delivery.pictures import Fallbacks, Illustrator, Uploads
from bot.delivery.private_answers import LiveAnswers, OpenQuestions
from bot.delivery.screens import Chatter, Opener, Screens
from bot.delivery.sender import Budget, ChannelWindows, Sender
from bot.delivery.table_messages import Presenters
from bot.delivery.venues import Threads
from bot.events import Events, Ready, Starting
from bot.features.boards.env import FEATURE as BOARDS
from bot.features.challenges.env import FEATURE as CHALLENGES
from bot.features.check.env import FEATURE as CHECK
from bot.features.course.env import FEATURE as COURSE
from bot.features.daily.env import FEATURE as DAILY
from bot.features.duels.env import FEATURE as DUELS
from bot.features.gathering.env import FEATURE as GATHERING
from bot.features.help.env import FEATURE as HELP
from bot.features.league.env import FEATURE as LEAGUE
from bot.features.learning.env import FEATURE as LEARNING
from bot.features.moderation.env import FEATURE as MODERATION
from bot.features.play.env import FEATURE as PLAY
from bot.features.privacy.env import FEATURE as PRIVACY
from bot.features.puzzles.env import FEATURE as PUZZLES
from bot.features.rankings.env import FEATURE as RANKINGS
from bot.features.routes import Router
from bot.features.seasons.env import FEATURE as SEASONS
from bot.features.settings.env import FEATURE as SETTINGS
from bot.features.tournaments.env import FEATURE as TOURNAMENTS
from bot.features.watch.env import FEATURE as WATCH
from bot.runtime.background import Background, Scheduler
from bot.runtime.compiler import Compiler
from bot.runtime.outages import Outages
from bot.runtime.pool import Painters, Thinkers
from bot.runtime.rate_limiter import RequestLimiter
from bot.runtime.registry import Tables
from bot.runtime.services import Services
from bot.runtime.studio import Studio
from bot.runtime.table import TableServices
from bot.runtime.timings import Pauses, Timings
from bot.settings import Settings, Shards
from bot.store.addresses import AddressStore, NoticeStore
from bot.store.database import Database
from bot.store.personal_data import DataInventory
from bot.store.preferences import Preferences
from bot.store.tables import TableKinds, TableStore

# The handlers of an event run in this order, after those of the shared services.
FEATURES = (
    BOARDS,
    CHECK,
    COURSE,
    DAILY,
    CHALLENGES,
    DUELS,
    GATHERING,
    HELP,
    LEAGUE,
    LEARNING,
    MODERATION,
    PLAY,
    PRIVACY,
    PUZZLES,
    RANKINGS,
    SEASONS,
    SETTINGS,
    TOURNAMENTS,
    WATCH,
)
SHARED_SERVICES = (
    # First, so that it is the first to hear of a change.
    Screens,
    AddressStore,
    Avatars,
    Background,
    Budget,
    ChannelWindows,
    Chatter,
    Compiler,
    DataInventory,
    Events,
    Fallbacks,
    Hands,
    Illustrator,
    LiveAnswers,
    NoticeStore,
    OpenQuestions,
    Opener,
    Outages,
    Painters,
    Pauses,
    Preferences,
    Presenters,
    RequestLimiter,
    Scheduler,
    Sender,
    Shards,
    Studio,
    TableKinds,
    TableServices,
    TableStore,
    Tables,
    Thinkers,
    Threads,
    Timings,
    Uploads,
    WriterServices,
)


def wire(settings: Settings, client: discord.Client, database: Database) -> Services:
    """Make every service, or raise WiringError."""
    router = Router(FEATURES)
    given = {Settings: settings, discord.Client: client, Database: database}
    services = Services(given, (*SHARED_SERVICES, *router.services))
    for kind in SHARED_SERVICES:
        services[kind]
    router.install(services)
    return services


class Application:
    def __init__(self, settings: Settings, client: discord.Client, database: Database) -> None:
        self.services = wire(settings, client, database)
        self.events = self.services[Events]
        self.background = self.services[Background]
        self.tables = self.services[Tables]
        self.screens = self.services[Screens]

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
        await self.services[Compiler].close()
        self.services[Thinkers].close()
        self.services[Painters].close()
        await self.services[Studio].close()
        await self.services[Database].close()
