"""Jobs that run again and again. Between runs, each has only a timer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from bot import clock
from bot.runtime.background import Background

log = logging.getLogger(__name__)

HOURLY = timedelta(hours=1)
_AFTER_FAILURE = timedelta(minutes=1)

Job = Callable[[], Awaitable[datetime | None]]
"""Returns when it is next needed, if it knows."""


class RecurringJob:
    def __init__(self, name: str, job: Job, every: timedelta, background: Background) -> None:
        self._name = name
        self._job = job
        self._every = every
        self._background = background
        self._due: datetime | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._waiting = False
        """Between runs: not before the first, during one, or once closed."""
        self._closed = False

    def begin(self) -> None:
        """Run it now."""
        self._stop_timer()
        self._due, self._waiting = None, False
        self._background.start(self._run(), self._name)

    def expect(self, moment: datetime) -> None:
        """Make sure that it runs by this time, or as soon after it as can be."""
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

    async def _run(self) -> None:
        try:
            wanted = await self._job()
        except Exception:
            log.exception("%s failed", self._name)
            wanted = clock.now() + _AFTER_FAILURE
        self._waiting = True
        latest = clock.now() + self._every
        self.expect(min(wanted or latest, latest))


class Scheduler:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._jobs: dict[str, RecurringJob] = {}

    def repeat(self, name: str, job: Job, every: timedelta) -> None:
        """Run a job now, and then at least this often."""
        self._jobs[name] = RecurringJob(name, job, every, self._background)
        self._jobs[name].begin()

    def expect(self, name: str, moment: datetime) -> None:
        """Have a job run by this time. One that hasn't begun yet will run as it does."""
        if name in self._jobs:
            self._jobs[name].expect(moment)

    def close(self) -> None:
        for job in self._jobs.values():
            job.close()
