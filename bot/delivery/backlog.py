"""Things on Discord that may be out of date, each looked at until it has been put right."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Iterable
from datetime import timedelta
from typing import Generic, TypeVar

import discord

from bot import clock
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.runtime.background import HOURLY, Scheduler

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)

_AFTER_FAILURE = timedelta(minutes=1)
LOADED_SOON = timedelta(seconds=15)
"""When to look again at a server that has not loaded."""


class NotLoaded(Exception):
    """Discord has named a server, but its language, channels and roles are still to come."""


def loaded_guild(client: discord.Client, guild_id: int) -> discord.Guild | None:
    """Return a server, or None if the bot isn't in it. Raises NotLoaded."""
    guild = client.get_guild(guild_id)
    if guild and guild.unavailable:
        raise NotLoaded
    return guild


class Backlog(Generic[K]):
    """`settle` returns False while it lacks a permission, and is then called at least hourly."""

    def __init__(
        self, name: str, scheduler: Scheduler, settle: Callable[[K], Awaitable[bool]]
    ) -> None:
        self._name = name
        self._scheduler = scheduler
        self._settle = settle
        self._waiting: set[K] = set()

    def begin(self, keys: Iterable[K]) -> None:
        self._waiting.update(keys)
        self._scheduler.repeat(self._name, self._run, HOURLY)

    def add(self, key: K) -> None:
        self._waiting.add(key)
        self._scheduler.expect(self._name, clock.now())

    async def attempt(self, key: K) -> None:
        """Settle one now, or else keep it for later."""
        # First, so that a change that comes meanwhile is not lost.
        self._waiting.discard(key)
        wait = _AFTER_FAILURE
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
        self._waiting.add(key)
        self._scheduler.expect(self._name, clock.now() + wait)

    async def _run(self) -> None:
        for key in list(self._waiting):
            await self.attempt(key)
