"""Getting a message through without its pictures or its emojis, when Discord refuses them."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot import clock
from bot.delivery.components import Emojis
from bot.delivery.failures import describe
from bot.delivery.uploads import Uploads, upload_refusal
from bot.messages.message import Message, illustrated, without_pictures
from bot.runtime.painters import Painters

log = logging.getLogger(__name__)

T = TypeVar("T")
Attempt = Callable[[Message, Emojis], Awaitable[T]]

_BAD_PAYLOAD = 50035
_SECONDS_BETWEEN_WARNINGS = 60


class Fallbacks:
    def __init__(self, uploads: Uploads, painters: Painters) -> None:
        self.emojis: dict[str, discord.PartialEmoji] = {}
        self.uploads = uploads
        self._painters = painters
        self._quiet_until = float("-inf")

    async def deliver(self, attempt: Attempt[T], message: Message, channel_id: int) -> T:
        """Send a message with its pictures if the channel takes them, and else in words."""
        if not illustrated(message):
            return await self._with_emojis(attempt, message)
        if reason := self.uploads.obstacle(channel_id):
            return await self._with_emojis(attempt, without_pictures(message, reason))
        try:
            return await self._with_emojis(attempt, await self._painters.with_pictures(message))
        except discord.HTTPException as error:
            if (reason := upload_refusal(error)) is None:
                raise
            refusal = describe(error)
        answer = await self._with_emojis(attempt, without_pictures(message, reason))
        # Only now is it known that the file was the cause, and not another missing permission.
        if self.uploads.obstacle(channel_id) is None:
            log.warning("channel %d: no pictures for a while (%s)", channel_id, refusal)
        self.uploads.note_refusal(channel_id, reason)
        return answer

    async def _with_emojis(self, attempt: Attempt[T], message: Message) -> T:
        """Try again with plain signs if Discord rejects an emoji, as it may a valid one."""
        adorned = bool(self.emojis)
        try:
            return await attempt(message, self.emojis)
        except discord.HTTPException as error:
            if not (adorned and error.code == _BAD_PAYLOAD and "emoji" in error.text.lower()):
                raise
        if clock.monotonic() >= self._quiet_until:
            self._quiet_until = clock.monotonic() + _SECONDS_BETWEEN_WARNINGS
            log.warning("Discord rejected a suit's emoji, so a message shows plain signs")
        return await attempt(message, {})
