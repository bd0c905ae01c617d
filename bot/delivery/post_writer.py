"""Keeping one message of a channel current, and in sight."""

import asyncio
import logging
from abc import abstractmethod
from collections.abc import Awaitable, Callable

import discord

from bot import clock
from bot.delivery.sender import nonce_of
from bot.delivery.writer import Writer, WriterServices
from bot.messages.message import Message
from bot.runtime.pool import Urgency
from bot.runtime.rate_limiter import Window
from bot.store.addresses import Post
from bot.table.terms import Obstacle

log = logging.getLogger(__name__)

BURIED_BY = 10
# Discord slows the edits of a message that is over an hour old, and a table may idle ten minutes.
_OLD_SECONDS = 45 * 60
# An unknown message, an archived thread: a new message mends both.
_POST_AFRESH = (10008, 50083)
CHANNEL_LOST = {
    10003: Obstacle.GONE,
    50001: Obstacle.NO_ACCESS,
    50013: Obstacle.NO_PERMISSION,
    160005: Obstacle.LOCKED,
}


class PostWriter(Writer):
    _SETTLING_SECONDS = 30
    """In a busy channel, a message that kept jumping to the bottom would be a nuisance."""

    def __init__(self, services: WriterServices, name: str, post: Post | None) -> None:
        super().__init__(services, name)
        self._post = post
        self._posted_at = clock.monotonic() - (_age(post) if post else 0)
        self._opening = False
        self._chatter = 0
        self._misplaced = False
        self._lost: int | None = None
        self._unsure = True
        """A post may have got through unheard of, before a restart or a failure."""

    @property
    @abstractmethod
    def _channel_id(self) -> int:
        """Where the message belongs now."""

    @property
    @abstractmethod
    def _subject(self) -> str:
        """Tells its posts from those of any other message, over a restart too."""

    @property
    @abstractmethod
    def _follows_chat(self) -> bool:
        """Whether it is posted afresh once it is buried or old."""

    @abstractmethod
    async def _may_post(self) -> bool:
        """Tell whether a new message may be posted, now that one is needed."""

    @abstractmethod
    def _save(self, post: Post) -> None:
        """Note where the message now is, for a restart."""

    @abstractmethod
    async def _when_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        """Act on Discord's refusal of a channel."""

    async def open(self, send: Callable[[Message], Awaitable[Post]]) -> None:
        """Send the first frame. Any change meanwhile waits for it."""
        self._opening = True
        try:
            message = await self._services.painters.paint(self._compose)
            self._adopt(await send(message))
        finally:
            self._opening = False
        self._shown, self._unsure = hash(message), False
        if self._due:
            self.touch(self._due)

    def chatter(self, message_id: int) -> None:
        if self._post and message_id > self._post.message_id:
            self._chatter += 1
            if self._buried() and self._follows_chat:
                self._redraw()

    def deleted(self, message_id: int) -> None:
        if self._post and message_id == self._post.message_id:
            self._redraw()

    def bring_back(self) -> None:
        """Post the next frame afresh, where the players now are."""
        self._misplaced, self._lost, self._shown = True, None, None

    def lose(self) -> None:
        """Send nothing more to this channel: each refusal would count against the host."""
        self._lost = self._channel_id

    def _redraw(self) -> None:
        self._shown = None
        self.touch(Urgency.TABLE)

    def _wanted(self) -> bool:
        return not self._opening and self._lost != self._channel_id

    async def _wait_turn(self, urgency: Urgency) -> None:
        await asyncio.sleep(max(window.wait() for window in self._windows()))
        await asyncio.sleep(self._services.budget.reserve())

    async def _send(self, message: Message) -> None:
        # Another message of the channel may have taken the turn while this frame was drawn.
        if delay := max(window.spend() for window in self._windows()):
            await asyncio.sleep(delay)
        channel_id = self._channel_id
        try:
            if not await self._edited(message) and await self._may_post():
                await self._post_afresh(message)
        except discord.HTTPException as error:
            if error.code not in CHANNEL_LOST:
                raise
            log.info("%s: its channel is out of reach (%d)", self._name, error.code)
            await self._when_lost(channel_id, CHANNEL_LOST[error.code])
            self._lost = channel_id

    def _windows(self) -> list[Window]:
        edits, old_edits = self._services.channels.of(self._channel_id)
        return [edits, old_edits] if self._old() and not self._follows_chat else [edits]

    def _old(self) -> bool:
        return clock.monotonic() - self._posted_at > _OLD_SECONDS

    def _buried(self) -> bool:
        settling = self._services.pauses.of(self._SETTLING_SECONDS)
        return self._chatter >= BURIED_BY and clock.monotonic() - self._posted_at >= settling

    async def _edited(self, message: Message) -> bool:
        """Edit the message in place, unless it is time for a new one."""
        post = self._post
        if post is None or post.channel_id != self._channel_id:
            return False
        if self._follows_chat and (self._old() or self._misplaced or self._buried()):
            return False
        try:
            await self._services.sender.edit_post(post, message)
        except discord.HTTPException as error:
            if error.code not in _POST_AFRESH:
                raise
            return False
        return True

    async def _post_afresh(self, message: Message) -> None:
        channel_id, old, unsure = self._channel_id, self._post, self._unsure
        # The same until it works, over a restart too, so that Discord keeps only one copy.
        nonce = nonce_of(f"{self._subject} {channel_id} {old}")
        self._unsure = True
        self._adopt(await self._services.sender.post(channel_id, message, nonce))
        self._unsure = False
        if unsure:
            # That one copy may be of an earlier frame.
            self._redraw()
        if old:
            await self._services.sender.delete_post(old)

    def _adopt(self, post: Post) -> None:
        self._post, self._posted_at = post, clock.monotonic()
        self._chatter, self._misplaced = 0, False
        self._save(post)


def _age(post: Post) -> float:
    return max((clock.now() - discord.utils.snowflake_time(post.message_id)).total_seconds(), 0)
