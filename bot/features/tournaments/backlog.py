"""Things on Discord that may be out of date, each looked at until it has been put right."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable, Iterable
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from bot import clock
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.runtime.scheduler import HOURLY, Scheduler

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)

_AFTER_FAILURE = timedelta(minutes=1)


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

    async def _run(self) -> datetime | None:
        again = None
        for key in list(self._waiting):
            # First, so that a change that comes meanwhile is not lost.
            self._waiting.discard(key)
            try:
                settled = await self._settle(key)
            except FAILURES as error:
                log.warning("%s: %s failed (%s)", self._name, key, describe(error))
                settled = not is_temporary(error)
                again = again if settled else clock.now() + _AFTER_FAILURE
            except sqlite3.OperationalError as error:
                log.warning("%s: %s was not saved (%s)", self._name, key, error)
                settled, again = False, clock.now() + _AFTER_FAILURE
            if not settled:
                self._waiting.add(key)
        return again
