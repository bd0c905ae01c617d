"""Work that nobody awaits: tasks, the waits between their retries, and recurring jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any, TypeVar

from bot import clock

log = logging.getLogger(__name__)

T = TypeVar("T")

HOURLY = timedelta(hours=1)
AFTER_FAILURE = timedelta(minutes=1)

Job = Callable[[], Awaitable[datetime | None]]
"""Returns when it is next needed, if it knows."""


class Background:
    """Keeps tasks alive, logs their failures, and ends them when the bot stops."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.closed = False

    def start(self, work: Coroutine[Any, Any, T], name: str) -> asyncio.Task[T]:
        """Run work by itself. The name goes in the log if it fails."""
        task = asyncio.create_task(work, name=name)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        if self.closed:
            task.cancel()
        return task

    async def close(self) -> None:
        self.closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("%s failed", task.get_name(), exc_info=error)


class Backoff:
    """Counts failures in a row. The caller waits, so that a click can cut the wait short."""

    LONGEST_SECONDS = 30
    RETRIES = 34
    """About a quarter of an hour in all."""

    def __init__(self) -> None:
        self.failures = 0

    @property
    def exhausted(self) -> bool:
        return self.failures >= self.RETRIES

    def fail(self) -> float:
        """Count a failure, and return the seconds to wait: 1, 2, 4 and so on."""
        self.failures += 1
        return min(1 << (self.failures - 1), self.LONGEST_SECONDS)


class RecurringJob:
    def __init__(self, name: str, job: Job, every: timedelta, background: Background) -> None:
        self._name = name
        self._job = job
        self._every = every
        self._background = background
        self._due_at: datetime | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._between_runs = False
        self._closed = False

    def begin(self) -> None:
        """Run it now."""
        self._stop_timer()
        self._due_at, self._between_runs = None, False
        self._background.start(self._run(), self._name)

    def run_by(self, moment: datetime) -> None:
        """Make sure that it runs by this time, or as soon after it as can be."""
        self._due_at = min(moment, self._due_at or moment)
        if self._between_runs and not self._closed:
            self._stop_timer()
            # Never longer than usual, even if the host's clock has gone back.
            delay = max(0.0, min(self._due_at - clock.now(), self._every).total_seconds())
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
            next_run_at = await self._job()
        except Exception:
            log.exception("%s failed", self._name)
            next_run_at = clock.now() + AFTER_FAILURE
        self._between_runs = True
        latest = clock.now() + self._every
        self.run_by(min(next_run_at or latest, latest))


class Scheduler:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._jobs: dict[str, RecurringJob] = {}

    def repeat(self, name: str, job: Job, every: timedelta) -> None:
        """Run a job now, and then at least this often."""
        self._jobs[name] = RecurringJob(name, job, every, self._background)
        self._jobs[name].begin()

    def run_by(self, name: str, moment: datetime) -> None:
        """Have a job run by this time. Before `repeat`, which runs it at once, do nothing."""
        if name in self._jobs:
            self._jobs[name].run_by(moment)

    def close(self) -> None:
        for job in self._jobs.values():
            job.close()
