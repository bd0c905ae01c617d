"""What all screens share."""

import logging
import sqlite3
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import discord

from bot.languages import Language, language
from bot.runtime.background import Background
from bot.runtime.outages import Outages
from bot.runtime.pool import Pool, Urgency
from bot.messages.message import Message
from bot.messages.pictures import NoPictures, with_pictures, without_pictures
from bot.delivery.rate_limits import Budget
from bot.delivery.sender import Sender
from bot.settings import Settings
from bot.store.addresses import AddressStore
from bot.store.database import Database
from bot.store.preferences import Preferences
from render.style import Style

log = logging.getLogger(__name__)

_PAINTERS = 2
_HANDED_AHEAD = 2


@dataclass(frozen=True)
class Studio:
    sender: Sender
    painters: Pool
    background: Background
    addresses: AddressStore
    preferences: Preferences
    budget: Budget
    outages: Outages
    paced: bool
    """False when the host has removed every pause."""

    @classmethod
    def open(
        cls,
        settings: Settings,
        client: discord.Client,
        database: Database,
        preferences: Preferences,
        background: Background,
        outages: Outages,
    ) -> "Studio":
        budget, paced = Budget(settings.share), settings.pace > 0
        return cls(
            sender=Sender(client, budget if paced else None, outages),
            painters=Pool("paint", _PAINTERS, ahead=_HANDED_AHEAD),
            background=background,
            addresses=AddressStore(database),
            preferences=preferences,
            budget=budget,
            outages=outages,
            paced=paced,
        )

    def note(self, saving: Coroutine[Any, Any, None], name: str) -> None:
        """Store where a message is, without waiting. Only a restart needs it."""

        async def save() -> None:
            try:
                await saving
            except sqlite3.Error as error:
                log.warning("%s: its address could not be saved (%s)", name, error)

        # A task that is cancelled before it starts would leave the coroutine never awaited.
        self.background.start(save(), name).add_done_callback(lambda _: saving.close())

    def illustrate(self, message: Message, channel_id: int, reader: int | None = None) -> Message:
        """Draw a message's pictures, unless its one reader or its channel goes without them."""
        if reader and not self.preferences.player(reader).pictures:
            return without_pictures(message, NoPictures.CHOSEN)
        if reason := self.sender.uploads.obstacle(channel_id):
            return without_pictures(message, reason)
        return with_pictures(message)

    async def draw(
        self,
        compose: Callable[[], Message],
        urgency: Urgency,
        channel_id: int,
        reader: int | None = None,
    ) -> Message:
        """Make and illustrate a message, off the event loop."""
        return await self.painters.run(
            lambda: self.illustrate(compose(), channel_id, reader), urgency
        )

    def public_language(self, guild_id: int, locale: str) -> Language:
        """Return the language of a server's public messages: its choice, else its locale's."""
        return language(self.preferences.server(guild_id).language or locale)

    def private_style(self, user_id: int, locale: str) -> Style:
        """Return a person's language and deck: their choice, else their locale's."""
        chosen = self.preferences.player(user_id)
        return Style(language(chosen.language or locale), chosen.four_colours)
