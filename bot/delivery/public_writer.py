"""Keeping a table's public message current, and in sight."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from bot import clock
from bot.delivery.rate_limits import edit_window
from bot.delivery.sender import nonce_of
from bot.delivery.writer import Feed, Writer, WriterServices
from bot.messages.message import Message
from bot.runtime.pool import Urgency
from bot.runtime.registry import ChannelLost
from bot.store.addresses import Post
from bot.table.terms import Obstacle, Stage
from render.style import Style

log = logging.getLogger(__name__)

BURIED_BY = 10
# In a busy channel, a table that kept jumping to the bottom would be a nuisance.
_SETTLING_SECONDS = 30
# Discord slows the edits of a message that is over an hour old, and a table may idle ten minutes.
_OLD_SECONDS = 45 * 60
# An unknown message, an archived thread: a new message mends both.
_POST_AFRESH = (10008, 50083)
_CHANNEL_LOST = {
    10003: Obstacle.GONE,
    50001: Obstacle.NO_ACCESS,
    50013: Obstacle.NO_PERMISSION,
    160005: Obstacle.LOCKED,
}


class PublicWriter(Writer):
    def __init__(self, services: WriterServices, feed: Feed, post: Post | None) -> None:
        super().__init__(services, f"table {feed.state.id}")
        self._feed = feed
        self._post = post
        self._posted_at = clock.monotonic() - (_age(post) if post else 0)
        self._stored = post is not None
        self._opening = False
        self._chatter = 0
        self._misplaced = False
        self._lost: int | None = None
        self._unsure = True
        """A post may have got through unheard of, before a restart or a failure."""
        self._window = edit_window(self._services.pauses)

    async def open(self, send: Callable[[Message], Awaitable[Post]]) -> None:
        """Send a new table's first frame. Any change meanwhile waits for it."""
        self._opening = True
        try:
            message = await self._services.painters.run(self._compose)
            self._adopt(await send(message))
        finally:
            self._opening = False
        self._shown, self._unsure = hash(message), False
        if self._due:
            self.touch(self._due)

    def chatter(self, message_id: int) -> None:
        if self._post and message_id > self._post.message_id:
            self._chatter += 1
            if self._buried():
                self._redraw()

    def deleted(self, message_id: int) -> None:
        if self._post and message_id == self._post.message_id:
            self._redraw()

    def bring_back(self) -> None:
        """Post the next frame afresh, where the players now are."""
        self._misplaced, self._lost, self._shown = True, None, None

    def lose(self) -> None:
        """Send nothing more to this channel: each refusal would count against the host."""
        self._lost = self._feed.state.venue.channel_id

    def _redraw(self) -> None:
        self._shown = None
        self.touch(Urgency.TABLE)

    def _wanted(self) -> bool:
        state = self._feed.state
        if self._opening or self._lost == state.venue.channel_id:
            return False
        return self._post is not None or state.stage.open

    async def _wait_turn(self, urgency: Urgency) -> None:
        await asyncio.sleep(self._window.wait())
        await asyncio.sleep(self._services.budget.reserve())

    def _compose(self) -> Message:
        state = self._feed.state
        say = self._services.preferences.public_language(state.scope, state.venue.locale)
        message = self._feed.presenter.public(self._feed.view_for(None), Style(say))
        return self._services.illustrator.illustrate(message, state.venue.channel_id)

    async def _send(self, message: Message) -> None:
        self._window.spend()
        channel_id = self._feed.state.venue.channel_id
        try:
            if await self._edited(message):
                return
            if self._feed.state.stage.open or self._feed.state.stage is Stage.FINISHED:
                await self._post_afresh(message)
        except discord.HTTPException as error:
            if error.code not in _CHANNEL_LOST:
                raise
            log.info("%s: its channel is out of reach (%d)", self._name, error.code)
            lost = ChannelLost(self._feed.state.id, channel_id, _CHANNEL_LOST[error.code])
            await self._services.events.emit(lost)
            self._lost = channel_id

    def _when_idle(self) -> None:
        if self._stored and self._feed.state.over:
            self._stored = False
            self._note_address(self._services.addresses.drop_post(self._feed.state.id))

    def _buried(self) -> bool:
        settled = clock.monotonic() - self._posted_at >= self._services.pauses.of(_SETTLING_SECONDS)
        return self._chatter >= BURIED_BY and settled

    async def _edited(self, message: Message) -> bool:
        """Edit the message in place, unless it is time for a new one."""
        post, state = self._post, self._feed.state
        if post is None or post.channel_id != state.venue.channel_id:
            return False
        old = clock.monotonic() - self._posted_at > _OLD_SECONDS
        if state.stage.open and (old or self._misplaced or self._buried()):
            return False
        try:
            await self._services.sender.edit_post(post, message)
        except discord.HTTPException as error:
            if error.code not in _POST_AFRESH:
                raise
            return False
        return True

    async def _post_afresh(self, message: Message) -> None:
        state, old, unsure = self._feed.state, self._post, self._unsure
        # The same until it works, over a restart too, so that Discord keeps only one copy.
        nonce = nonce_of(f"{state.id} {state.venue.channel_id} {old}")
        self._unsure = True
        self._adopt(await self._services.sender.post(state.venue.channel_id, message, nonce))
        self._unsure = False
        if unsure:
            # That one copy may be of an earlier frame.
            self._redraw()
        if old:
            await self._services.sender.delete_post(old)

    def _adopt(self, post: Post) -> None:
        self._post, self._posted_at = post, clock.monotonic()
        self._chatter, self._misplaced, self._stored = 0, False, True
        self._note_address(self._services.addresses.save_post(self._feed.state.id, post))


def _age(post: Post) -> float:
    return max((clock.now() - discord.utils.snowflake_time(post.message_id)).total_seconds(), 0)
