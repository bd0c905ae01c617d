"""Who gets a message's pictures, and sending it without those that Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from threading import Lock
from typing import TypeVar

import discord

from bot import clock
from bot.clock import Expiring
from bot.delivery.components import Emojis
from bot.delivery.failures import describe, is_emoji_refusal, upload_refusal
from bot.messages.message import Message, NoPictures, illustrated, without_pictures
from bot.runtime.pool import Painters, Urgency
from bot.store.addresses import TOKEN_LIFE
from bot.store.preferences import Preferences

log = logging.getLogger(__name__)

PAUSE_SECONDS = 300
"""How long to go without pictures before trying one again."""

_SECONDS_BETWEEN_WARNINGS = 60

T = TypeVar("T")
Send = Callable[[Message, Emojis], Awaitable[T]]


class Uploads:
    """The channels where files can't be uploaded for now, as interactions and refusals show."""

    def __init__(self) -> None:
        self._denied = Expiring[int, NoPictures](PAUSE_SECONDS)
        """Channels whose last interaction showed no Attach Files."""
        self._token_denied = Expiring[int, NoPictures](TOKEN_LIFE.total_seconds())
        """The same outside servers, where it holds for all that the interaction's token sends."""
        self._refused = Expiring[int, NoPictures](PAUSE_SECONDS)
        self._lock = Lock()

    def obstacle(self, channel_id: int) -> NoPictures | None:
        """Tell why a channel gets no pictures, if so. Any thread may ask."""
        with self._lock:
            return (
                self._denied.get(channel_id)
                or self._token_denied.get(channel_id)
                or self._refused.get(channel_id)
            )

    def note_permission(
        self, channel_id: int, allowed: bool, whole_token_life: bool = False
    ) -> None:
        """Note whether an interaction shows Attach Files in its channel."""
        with self._lock:
            if not allowed:
                channels = self._token_denied if whole_token_life else self._denied
                channels[channel_id] = NoPictures.FORBIDDEN
            elif self._token_denied.pop(channel_id, None) or self._denied.pop(channel_id, None):
                # Attach Files has just been granted, so an earlier refusal no longer applies.
                self._refused.pop(channel_id, None)

    def note_refusal(self, channel_id: int, reason: NoPictures) -> None:
        with self._lock:
            self._refused[channel_id] = reason


@dataclass
class Illustrator:
    painters: Painters
    preferences: Preferences
    uploads: Uploads

    def adapt(self, message: Message, channel_id: int, reader: int | None = None) -> Message:
        """Replace a message's pictures by text, if its reader or its channel gets no pictures."""
        if reader and not self.preferences.player(reader).pictures:
            return without_pictures(message, NoPictures.CHOSEN)
        if reason := self.uploads.obstacle(channel_id):
            return without_pictures(message, reason)
        return message

    async def draw(
        self,
        compose: Callable[[], Message],
        urgency: Urgency,
        channel_id: int,
        reader: int | None = None,
    ) -> Message:
        """Make and illustrate a message, off the event loop."""
        return await self.painters.paint(
            lambda: self.adapt(compose(), channel_id, reader), urgency, slow=True
        )


class Fallbacks:
    """Sends a message again without its pictures or its emojis, when Discord refuses them."""

    def __init__(self, uploads: Uploads, painters: Painters) -> None:
        self.emojis: dict[str, discord.PartialEmoji] = {}
        self.uploads = uploads
        self._painters = painters
        self._next_warning_at = float("-inf")

    async def deliver(self, send: Send[T], message: Message, channel_id: int) -> T:
        """Send a message with its pictures if the channel takes them, and else in words."""
        if not illustrated(message):
            return await self._with_emojis(send, message)
        if reason := self.uploads.obstacle(channel_id):
            return await self._with_emojis(send, without_pictures(message, reason))
        try:
            return await self._with_emojis(send, await self._painters.with_pictures(message))
        except discord.HTTPException as error:
            if (reason := upload_refusal(error)) is None:
                raise
            refusal = describe(error)
        answer = await self._with_emojis(send, without_pictures(message, reason))
        # Only now is it known that the file was the cause, and not another missing permission.
        if self.uploads.obstacle(channel_id) is None:
            log.warning("channel %d: no pictures for a while (%s)", channel_id, refusal)
        self.uploads.note_refusal(channel_id, reason)
        return answer

    async def _with_emojis(self, send: Send[T], message: Message) -> T:
        """Try again with plain signs if Discord rejects an emoji, as it may a valid one."""
        with_emojis = bool(self.emojis)
        try:
            return await send(message, self.emojis)
        except discord.HTTPException as error:
            if not (with_emojis and is_emoji_refusal(error)):
                raise
        if clock.monotonic() >= self._next_warning_at:
            self._next_warning_at = clock.monotonic() + _SECONDS_BETWEEN_WARNINGS
            log.warning("Discord rejected a suit's emoji, so a message shows plain signs")
        return await send(message, {})
