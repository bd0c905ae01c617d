"""Posting a tournament's calls, and taking each down once it is no longer true."""

import asyncio
import logging
import sqlite3

from bot import clock
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.sender import nonce_of
from bot.delivery.writer import WriterServices
from bot.features.tournaments.calls import standing_calls
from bot.features.tournaments.public_writer import TournamentWriter
from bot.features.tournaments.store.messages import ENDED, MAIN, PostStore
from bot.messages.message import Message
from bot.runtime.background import Backoff
from bot.store.addresses import Post

log = logging.getLogger(__name__)

_NOT_POSTED = 0
"""The message id of a call that had nobody to mention, or that Discord refused."""


class CallWriter:
    def __init__(self, services: WriterServices, store: PostStore, main: TournamentWriter) -> None:
        self._services = services
        self._store = store
        self._main = main
        self._id = main.tournament.id
        self._task: asyncio.Task[None] | None = None
        self._mentioned: dict[str, tuple[int, ...]] = {}
        """By topic. A restart forgets it, so a call that stands is then rewritten once."""

    def touch(self) -> None:
        """Note that the tournament has changed, or that time has passed."""
        busy = self._task and not self._task.done()
        if not busy and self._out_of_date():
            self._task = self._services.background.start(self._write(), f"tournament {self._id}")

    def _out_of_date(self) -> dict[str, Message | None]:
        """Return the topics to take down, then those to post or rewrite."""
        wanted = standing_calls(self._main.say, self._main.tournament, clock.now())
        posts = self._store.of(self._id)
        due = {
            topic: call
            for topic, call in wanted.items()
            if topic not in posts or self._names_a_stranger(topic, posts[topic])
        }
        return dict.fromkeys(posts.keys() - {MAIN, ENDED} - wanted.keys()) | due

    def _names_a_stranger(self, topic: str, post: Post) -> bool:
        """Tell whether a call may mention someone who has since been forgotten or left the list."""
        if post.message_id == _NOT_POSTED:
            return False
        tournament = self._main.tournament
        known = {one.person.id for one in tournament.entrants.values()}
        known |= {tournament.organiser.id} if tournament.prize_withheld else set()
        return topic not in self._mentioned or not known.issuperset(self._mentioned[topic])

    async def _write(self) -> None:
        backoff = Backoff()
        while due := self._out_of_date():
            try:
                for topic, call in due.items():
                    post = self._store.of(self._id).get(topic)
                    if post is None:
                        await self._post(topic, call)
                    elif call:
                        await self._rewrite(topic, post, call)
                    else:
                        await self._take_down(topic, post)
            except sqlite3.Error as error:
                log.warning("tournament %d: a call's place was not saved (%s)", self._id, error)
            except FAILURES as error:
                log.warning("tournament %d: a call failed (%s)", self._id, describe(error))
                if backoff.exhausted:
                    return
                await asyncio.sleep(backoff.fail())

    async def _post(self, topic: str, call: Message | None) -> None:
        post = Post(self._main.tournament.venue.channel_id, _NOT_POSTED)
        if call and not self._main.obstacle:
            # The same at each try, so that Discord keeps one copy even if an answer was lost.
            nonce = nonce_of(f"tournament {self._id} {topic}")
            try:
                post = await self._services.sender.post(post.channel_id, call, nonce)
                self._mentioned[topic] = call.pings
            except FAILURES as error:
                if is_temporary(error):
                    raise
                log.info("tournament %d: a call was refused (%s)", self._id, describe(error))
        await self._store.save(self._id, topic, post)

    async def _rewrite(self, topic: str, post: Post, call: Message) -> None:
        """An edit notifies nobody."""
        try:
            await self._services.sender.edit_post(post, call)
        except FAILURES as error:
            if is_temporary(error):
                raise
            log.info("tournament %d: a call was not rewritten (%s)", self._id, describe(error))
        self._mentioned[topic] = call.pings

    async def _take_down(self, topic: str, post: Post) -> None:
        if post.message_id != _NOT_POSTED:
            await self._services.sender.delete_post(post)
        self._mentioned.pop(topic, None)
        await self._store.drop(self._id, topic)
