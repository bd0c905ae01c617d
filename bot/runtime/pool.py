"""Bounded pools, for messages and for computers, that do the most urgent work first."""

import asyncio
import heapq
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace
from enum import Enum
from itertools import count
from typing import TypeVar

from bot.messages.message import Illustration, Image, Message, Part
from bot.player_cache import NotCompiled
from bot.runtime.compiler import Compiler
from bot.runtime.studio import Studio

T = TypeVar("T")

# The delay is a running mean over about a hundred jobs, and means nothing once they stop coming.
_SMOOTHING = 0.01
_STALE_SECONDS = 5
BUSY_SECONDS = 0.05
"""Up to this delay in drawing, nobody notices, and one process is enough."""
# The second process takes 330 MB until the bot stops, so a passing stall must not start it.
_BUSY_FOR_SECONDS = 5


class Urgency(Enum):
    """How many seconds a job can wait. Jobs run in order of their due time, so none starves."""

    AWAITED = 0.0
    """Somebody is waiting for it."""
    TABLE = 0.2
    """A public message. Those are few, as they share a limit."""
    MOVE = 0.3
    """A move for the channel to see, which may be shown together with the next."""
    HAND = 30.0
    LEISURE = 60.0
    """Work that gives way to tables where people play."""


_Queue = list[tuple[float, int, asyncio.Future[None]]]


class Pool:
    """Jobs that nobody is waiting for get `others` threads at most."""

    def __init__(self, name: str, threads: int, others: int = 1) -> None:
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._free_slots = threads
        self._free_for_others = others
        self._urgent_queue: _Queue = []
        self._other_queue: _Queue = []
        self._arrivals = count()
        self._delay = 0.0
        self._measured_at = 0.0

    @property
    def delay(self) -> float:
        """The seconds that AWAITED jobs have lately waited for a thread."""
        return self._delay if time.perf_counter() - self._measured_at < _STALE_SECONDS else 0

    async def run(self, job: Callable[[], T], urgency: Urgency = Urgency.AWAITED) -> T:
        """Run a job off the event loop, when its turn comes."""
        async with self.turn(urgency):
            return await self.in_thread(job)

    async def in_thread(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, job)

    @asynccontextmanager
    async def turn(self, urgency: Urgency) -> AsyncIterator[None]:
        """Wait until a thread is free for this urgency, and reserve it during the block."""
        loop, asked_at = asyncio.get_running_loop(), time.perf_counter()
        urgent, turn = urgency is Urgency.AWAITED, loop.create_future()
        entry = (asked_at + urgency.value, next(self._arrivals), turn)
        heapq.heappush(self._urgent_queue if urgent else self._other_queue, entry)
        self._grant_slots()
        try:
            await turn
            if urgent:
                self._record_delay(asked_at)
            yield
        finally:
            if not turn.cancelled():
                self._free_slots += 1
                self._free_for_others += not urgent
                self._grant_slots()

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _grant_slots(self) -> None:
        while self._free_slots:
            others = self._other_queue if self._free_for_others else []
            if not (queues := [queue for queue in (self._urgent_queue, others) if queue]):
                return
            queue = min(queues, key=lambda one: one[0])
            turn = heapq.heappop(queue)[-1]
            if not turn.cancelled():
                self._free_slots -= 1
                self._free_for_others -= queue is self._other_queue
                turn.set_result(None)

    def _record_delay(self, asked_at: float) -> None:
        now = time.perf_counter()
        self._delay = self.delay + (now - asked_at - self.delay) * _SMOOTHING
        self._measured_at = now


class Thinkers(Pool):
    """The threads in which computers choose their moves."""

    def __init__(self, compiler: Compiler) -> None:
        super().__init__("think", threads=2)
        self._compiler = compiler

    def require_compiled(self) -> None:
        """Refuse now what a job would refuse too late, once something has been spent on it."""
        if not self._compiler.done:
            raise NotCompiled

    async def until_compiled(self) -> None:
        """Wait until no job can raise NotCompiled. For work that nobody is waiting for."""
        # The demo's simulated Discord can sit out a sleep, but not an event.
        while not self._compiler.done:  # noqa: ASYNC110
            await asyncio.sleep(1)


class Painters(Pool):
    def __init__(self, studio: Studio) -> None:
        # Several at once, so that the studio always has its next picture.
        super().__init__("paint", threads=4, others=3)
        self._studio = studio
        self._calm_at = time.perf_counter()

    @property
    def lasting_delay(self) -> float:
        """The delay, or none while the second process has yet to take over."""
        return 0 if self._studio.warming else self.delay

    async def paint(
        self, compose: Callable[[], Message], urgency: Urgency = Urgency.AWAITED, slow: bool = False
    ) -> Message:
        """Make a message when its turn comes, and draw its illustrations.

        Only a `slow` one is composed in a thread: for a frame, the switch costs more than the work.
        """
        if self.delay <= BUSY_SECONDS:
            self._calm_at = time.perf_counter()
        elif self._studio.allowed and time.perf_counter() - self._calm_at >= _BUSY_FOR_SECONDS:
            self._studio.start()
        async with self.turn(urgency):
            return await self.with_pictures(await self.in_thread(compose) if slow else compose())

    async def with_pictures(self, message: Message) -> Message:
        """Draw the illustrations that are not drawn yet."""
        if not any(isinstance(part, Illustration) for part in message.parts):
            return message
        return replace(message, parts=tuple([await self._drawn(one) for one in message.parts]))

    async def _drawn(self, part: Part) -> Part:
        if not isinstance(part, Illustration):
            return part
        return Image(await self._studio.run(part.draw, part.quick), part.alt, part)
