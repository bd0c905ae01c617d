"""Making Discord match what is wanted, with retries: sets of notices, and backlogs."""

import asyncio
import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from datetime import timedelta
from typing import Generic, TypeVar

import discord

from bot import clock
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.live_message import WriterServices
from bot.messages.message import Message
from bot.runtime.background import AFTER_FAILURE, HOURLY, Backoff, Scheduler
from bot.store.addresses import Post

log = logging.getLogger(__name__)

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

LOADED_SOON = timedelta(seconds=15)
"""When to look again at a server that has not loaded."""


class Notices(ABC):
    """Short posts in a channel. Each is deleted when it is no longer wanted.

    A topic is a notice's key, which says what it is about: there is at most one post per topic.
    """

    def __init__(self, services: WriterServices, name: str) -> None:
        self._services = services
        self._name = name
        self._task: asyncio.Task[None] | None = None

    def touch(self) -> None:
        """Note that the wanted notices may have changed."""
        busy = self._task and not self._task.done()
        if not busy and self._next_change():
            self._task = self._services.background.start(self._write(), self._name)

    @abstractmethod
    def _wanted(self) -> Mapping[str, Message | None]:
        """Return the notices that should be up now, by topic."""

    @abstractmethod
    def _posted(self) -> Mapping[str, Post]:
        """Return the notices that are up, by topic."""

    @abstractmethod
    async def _post(self, topic: str, message: Message | None) -> None:
        """Post a notice with `_send`, and record it or its refusal."""

    @abstractmethod
    async def _rewrite_or_remove(self, topic: str, post: Post, message: Message | None) -> None:
        """Rewrite a notice, or remove it if `message` is None, and record that."""

    def _needs_rewrite(self, topic: str, post: Post) -> bool:
        return False

    async def _send(self, request: Awaitable[T]) -> T | discord.HTTPException:
        """Return Discord's answer or its refusal. A temporary failure is raised, to be retried."""
        try:
            return await request
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("%s: a notice was refused (%s)", self._name, describe(error))
            return error

    def _next_change(self) -> tuple[str, Message | None] | None:
        """Return a topic to take down, or else one to post or rewrite, with its message."""
        wanted, posted = self._wanted(), self._posted()
        for topic in posted:
            if topic not in wanted:
                return topic, None
        for topic, message in wanted.items():
            if topic not in posted or self._needs_rewrite(topic, posted[topic]):
                return topic, message
        return None

    async def _write(self) -> None:
        backoff = Backoff()
        while change := self._next_change():
            topic, message = change
            post = self._posted().get(topic)
            try:
                await (
                    self._rewrite_or_remove(topic, post, message)
                    if post
                    else self._post(topic, message)
                )
            except sqlite3.Error as error:
                log.warning("%s: a notice's address could not be saved (%s)", self._name, error)
            except FAILURES as error:
                log.warning("%s: a notice failed (%s)", self._name, describe(error))
                if backoff.exhausted:
                    # The next change tries again.
                    return
                await asyncio.sleep(backoff.fail())


class NotLoaded(Exception):
    """Discord has named a server, but its language, channels and roles are still to come."""


def loaded_guild(client: discord.Client, guild_id: int) -> discord.Guild | None:
    """Return a server, or None if the bot isn't in it. Raises NotLoaded."""
    guild = client.get_guild(guild_id)
    if guild and guild.unavailable:
        raise NotLoaded
    return guild


class Backlog(Generic[K]):
    """Things on Discord that may be out of date, such as roles. Each is retried until it is right.

    `settle` returns False while it lacks a permission, and is then called at least hourly.
    """

    def __init__(
        self, name: str, scheduler: Scheduler, settle: Callable[[K], Awaitable[bool]]
    ) -> None:
        self._name = name
        self._scheduler = scheduler
        self._settle = settle
        self._pending_keys: set[K] = set()

    def begin(self, keys: Iterable[K]) -> None:
        self._pending_keys.update(keys)
        self._scheduler.repeat(self._name, self._run, HOURLY)

    def add(self, key: K) -> None:
        self._pending_keys.add(key)
        self._scheduler.run_by(self._name, clock.now())

    async def attempt(self, key: K) -> None:
        """Call `settle` for a key now, and schedule a retry if that fails."""
        # Before `settle`, so that an `add` of the same key during it is not lost.
        self._pending_keys.discard(key)
        wait = AFTER_FAILURE
        try:
            if await self._settle(key):
                return
            wait = HOURLY
        except NotLoaded:
            wait = LOADED_SOON
        except FAILURES as error:
            log.warning("%s: %s failed (%s)", self._name, key, describe(error))
            if not is_temporary(error):
                return
        except sqlite3.OperationalError as error:
            log.warning("%s: %s was not saved (%s)", self._name, key, error)
        except Exception:
            # So that it holds up no other key.
            log.exception("%s: %s failed", self._name, key)
        self._pending_keys.add(key)
        self._scheduler.run_by(self._name, clock.now() + wait)

    async def _run(self) -> None:
        for key in list(self._pending_keys):
            await self.attempt(key)
