"""Posting a table's notices, and taking each down once it is no longer true."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable

import discord

from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.post_writer import CHANNEL_LOST
from bot.delivery.sender import nonce_of
from bot.delivery.writer import Feed, WriterServices
from bot.messages.message import Message
from bot.messages.notices import call_to_resume, closing_words, standing_notices
from bot.runtime.background import Backoff
from bot.runtime.registry import ChannelLost
from bot.table.terms import Stage
from render.style import Say

log = logging.getLogger(__name__)


class NoticeWriter:
    def __init__(
        self, services: WriterServices, feed: Feed, has_hand: Callable[[int], bool]
    ) -> None:
        self._services = services
        self._feed = feed
        self._id = feed.state.id
        self._store = services.notices
        self._has_hand = has_hand
        self._task: asyncio.Task[None] | None = None
        self._refused: set[str] = set()
        """Topics that Discord will not take: each refusal counts against the host."""

    def touch(self) -> None:
        """Note that the table has changed."""
        busy = self._task and not self._task.done()
        if not busy and self._out_of_date():
            self._task = self._services.background.start(self._write(), f"table {self._id}")

    @property
    def _say(self) -> Say:
        state = self._feed.state
        return self._services.preferences.public_language(state.scope, state.venue.locale)

    def _wanted(self) -> dict[str, Message]:
        state = self._feed.state
        if state.stage is Stage.ASIDE and state.contested:
            return call_to_resume(self._say, self._feed.view_for(None))
        if state.venue.tokens_only or not (state.policy.public and state.stage.open):
            return {}
        requests = [one for one in state.onlookers.values() if state.awaits_answer(one)]
        handless = [at for at, one in state.present.items() if not self._has_hand(one.person.id)]
        handless += (at for at in state.late if at in state.present)
        news = state.transient.nudged or state.transient.hosted_since or requests or handless
        if not (news or state.stage is Stage.LOBBY):
            return {}
        table = self._feed.view_for(None)
        return standing_notices(self._say, table, state.transient.nudged, requests, handless)

    def _out_of_date(self) -> tuple[str, Message | None] | None:
        """Return a topic to take down, or else one to post with its message."""
        wanted, posted = self._wanted(), self._store.of(self._id)
        stale = ((topic, None) for topic in posted if topic not in wanted)
        new = (one for one in wanted.items() if one[0] not in (*posted, *self._refused))
        return next(stale, None) or next(new, None)

    async def _write(self) -> None:
        backoff = Backoff()
        while due := self._out_of_date():
            topic, message = due
            try:
                await (self._post(topic, message) if message else self._take_down(topic))
            except sqlite3.Error as error:
                log.warning("table %d: a notice's place could not be saved (%s)", self._id, error)
            except FAILURES as error:
                log.warning("table %d: a notice failed (%s)", self._id, describe(error))
                if is_temporary(error) and not backoff.exhausted:
                    await asyncio.sleep(backoff.fail())
                else:
                    self._refused.add(topic)

    async def _post(self, topic: str, message: Message) -> None:
        state = self._feed.state
        # The same at each try, so that Discord keeps one copy even if an answer was lost.
        nonce = nonce_of(f"{self._id} {topic} {state.transient.since}")
        try:
            post = await self._services.sender.post(state.venue.channel_id, message, nonce)
        except discord.HTTPException as error:
            # A table that is aside posts nothing else, and a call that nobody got must not count.
            if state.stage is Stage.ASIDE and (obstacle := CHANNEL_LOST.get(error.code)):
                lost = ChannelLost(self._id, state.venue.channel_id, obstacle)
                await self._services.events.emit(lost)
            raise
        await self._store.add(self._id, topic, post)

    async def _take_down(self, topic: str) -> None:
        post, feed = self._store.of(self._id)[topic], self._feed
        onlookers = feed.state.onlookers.values()
        closing = closing_words(self._say, feed.view_for(None), topic, onlookers)
        sender = self._services.sender
        try:
            await (sender.edit_post(post, closing) if closing else sender.delete_post(post))
        except FAILURES as error:
            if is_temporary(error) and topic not in self._refused:
                raise
        await self._store.drop(self._id, topic)
