"""A chore that comes round again and again. Between rounds there is only a timer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot import clock
from bot.runtime.background import Background

log = logging.getLogger(__name__)

_AFTER_FAILURE = timedelta(minutes=1)

Chore = Callable[[], Awaitable[datetime | None]]
"""Returns when it is next needed, if it knows."""


class Rounds:
    def __init__(self, name: str, chore: Chore, every: timedelta, background: Background) -> None:
        self._name = name
        self._chore = chore
        self._every = every
        self._background = background
        self._due: datetime | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._waiting = False
        """Between rounds: not before the first, during one, or once closed."""
        self._closed = False

    def begin(self) -> None:
        """Do a round now."""
        self._stop_timer()
        self._due, self._waiting = None, False
        self._background.start(self._round(), self._name)

    def expect(self, moment: datetime) -> None:
        """Make sure that a round begins by this time, or as soon after it as can be."""
        self._due = min(moment, self._due or moment)
        if self._waiting and not self._closed:
            self._stop_timer()
            # Never longer than usual, even if the host's clock has gone back.
            delay = max(0.0, min(self._due - clock.now(), self._every).total_seconds())
            self._timer = asyncio.get_running_loop().call_later(delay, self.begin)

    def close(self) -> None:
        self._closed = True
        self._stop_timer()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _round(self) -> None:
        try:
            wanted = await self._chore()
        except Exception:
            log.exception("%s failed", self._name)
            wanted = clock.now() + _AFTER_FAILURE
        self._waiting = True
        latest = clock.now() + self._every
        self.expect(min(wanted or latest, latest))
