"""The bot's connection to Discord."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import discord
import yarl
from discord import app_commands

from bot.application import FEATURES, Application
from bot.client.clicks import route_click
from bot.client.commands import CatalogueTranslator, belote_group, offer_everywhere
from bot.client.connection import point_at, refused, request_deadline
from bot.delivery.components import upload_emojis
from bot.delivery.failures import Code, is_temporary
from bot.delivery.sender import Sender
from bot.delivery.venues import invite_link
from bot.events import MessagePosted, MessagesDeleted, ServerJoined, ServerLeft
from bot.features.routes import Router
from bot.languages import mention_commands
from bot.runtime.compiler import Compiler
from bot.runtime.outages import Outages
from bot.runtime.studio import Studio, warm_up
from bot.settings import Settings
from bot.table.terms import NO_SERVER

log = logging.getLogger(__name__)


class BeloteClient(discord.AutoShardedClient):
    app: Application
    """There from the login on."""

    def __init__(self, settings: Settings, *, studio: bool = False) -> None:
        """With `studio`, a second process draws the pictures once this one is busy."""
        super().__init__(
            # Neither is privileged. Messages are only counted, to tell when a table is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=request_deadline(),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
            # Tables carry on once it is ready, and they need nothing from the servers' details.
            guild_ready_timeout=0.5,
        )
        point_at(settings)
        self.warmed: Callable[[], None] = lambda: None
        """Called after the players and pictures have warmed up, before tables are restored."""
        self._settings = settings
        self._studio = studio
        self._started = False
        self._router = Router(FEATURES)
        self.tree = app_commands.CommandTree(self)
        self._belote = belote_group(self._router, lambda: self.app.services)
        self.tree.add_command(self._belote)

    async def setup_hook(self) -> None:
        self.app = await Application.open(self._settings, self)
        studio = self.app.services[Studio]
        studio.allowed = self._studio
        await asyncio.gather(self.app.services[Compiler].open(), studio.run(warm_up))
        self.warmed()
        await self.app.tables.restore()
        application = self.application or await self.application_info()
        offer_everywhere(self._belote, application)
        try:
            mention_commands(await self._register_command(application.id), self._router.commands)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            raise refused("to register /belote", error) from None
        log.info("Invite the bot to a server with %s", invite_link(application.id))

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        # With an automatic count, discord.py would take the address that Discord advises.
        address = self._settings.gateway_url
        gateway = yarl.URL(address) if address else gateway
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def on_ready(self) -> None:
        # It fires again after a reconnection.
        if self._started:
            return
        self._started = True
        log.info("Ready, in %d servers", len(self.guilds))
        emojis = self.app.services[Sender].emojis
        uploading = upload_emojis(self, emojis, shared=self._settings.share < 1)
        self.app.background.start(uploading, "uploading emojis")
        # Discord doesn't tell of a server that removed the bot while it was down.
        scopes = {NO_SERVER, *(guild.id for guild in self.guilds)}
        await self.app.screens.lose(lambda venue: venue.scope not in scopes)
        await self.app.begin()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.app.services[Outages].shard_count = self.shard_count or 1
        self.app.services[Outages].begin(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        log.info("shard %d: connected", shard_id)
        self.app.services[Outages].end(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.app.services[Outages].end(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("server %d: joined", guild.id)
        await self.app.events.emit(ServerJoined(guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("server %d: left", guild.id)
        await self.app.events.emit(ServerLeft(guild.id))

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._on_channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._on_channel_deleted(event.thread_id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self.app.events.emit(MessagesDeleted(event.channel_id, {event.message_id}))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self.app.events.emit(MessagesDeleted(event.channel_id, event.message_ids))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = discord.InteractionType
        if interaction.type in (kinds.component, kinds.modal_submit):
            await route_click(self.app.services, interaction, self._router)

    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            posted = MessagePosted(message.channel.id, message.id, message.flags.components_v2)
            await self.app.events.emit(posted)

    async def close(self) -> None:
        if hasattr(self, "app") and not self.app.background.closed:
            await self.app.close()
        await super().close()

    async def _register_command(self, application_id: int) -> int:
        """Register `/belote` in place of any other command, and return its id."""
        await self.tree.set_translator(translator := CatalogueTranslator())
        try:
            [belote] = await self.tree.sync()
        except discord.HTTPException as error:
            if error.code != Code.ENTRY_POINT_LEFT_OUT:
                raise
            # Activities add a command that a sync may not remove. The tree can't send just one.
            payload: Any = await self._belote.get_translated_payload(self.tree, translator)
            return int((await self.http.upsert_global_command(application_id, payload))["id"])
        return belote.id

    async def _on_channel_deleted(self, channel_id: int) -> None:
        if self.app.tables.in_channel(channel_id):
            await self.app.screens.lose(lambda venue: venue.channel_id == channel_id)
