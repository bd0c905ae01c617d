"""A bounded pool of threads that does the most pressing work first."""

import asyncio
import heapq
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from itertools import count
from typing import TypeVar

T = TypeVar("T")

# The delay is a running mean over about a hundred jobs, and means nothing once they stop coming.
_SMOOTHING = 0.01
_STALE_SECONDS = 5


class Urgency(Enum):
    """How many seconds a job can wait. Jobs run in order of their due time, so none starves."""

    AWAITED = 0.0
    """Somebody is waiting for it."""
    HAND = 30.0
    TABLE = 35.0
    LEISURE = 60.0
    """Work that gives way to tables where people play."""


_Queue = list[tuple[float, int, asyncio.Future[None]]]


class Pool:
    """Jobs that nobody is waiting for get one thread at most."""

    def __init__(self, name: str, threads: int, ahead: int = 0) -> None:
        """`ahead` more jobs are handed over early, so that no thread waits for the event loop."""
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._free = threads + ahead
        self._ahead = ahead
        self._free_for_others = 1
        self._awaited: _Queue = []
        self._others: _Queue = []
        self._arrivals = count()
        self._delay = 0.0
        self._measured_at = 0.0

    @property
    def delay(self) -> float:
        """The seconds that awaited jobs have lately waited for a thread."""
        return self._delay if time.perf_counter() - self._measured_at < _STALE_SECONDS else 0

    async def run(self, job: Callable[[], T], urgency: Urgency = Urgency.AWAITED) -> T:
        """Run a job off the event loop, when its turn comes."""
        loop, asked_at = asyncio.get_running_loop(), time.perf_counter()
        awaited, turn = urgency is Urgency.AWAITED, loop.create_future()
        entry = (asked_at + urgency.value, next(self._arrivals), turn)
        heapq.heappush(self._awaited if awaited else self._others, entry)
        self._hand_out()
        try:
            await turn
            if awaited:
                self._measure(asked_at)
            return await loop.run_in_executor(self._executor, job)
        finally:
            if not turn.cancelled():
                self._free += 1
                self._free_for_others += not awaited
                self._hand_out()

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _hand_out(self) -> None:
        while self._free:
            others = self._others if self._room_for_another() else []
            if not (queues := [queue for queue in (self._awaited, others) if queue]):
                return
            queue = min(queues, key=lambda one: one[0])
            turn = heapq.heappop(queue)[-1]
            if not turn.cancelled():
                self._free -= 1
                self._free_for_others -= queue is self._others
                turn.set_result(None)

    def _room_for_another(self) -> bool:
        """Tell whether a job that is not awaited may start: on an idle thread, or when overdue."""
        if not (self._others and self._free_for_others):
            return False
        return self._free > self._ahead or self._others[0][0] < time.perf_counter()

    def _measure(self, asked_at: float) -> None:
        now = time.perf_counter()
        self._delay = self.delay + (now - asked_at - self.delay) * _SMOOTHING
        self._measured_at = now


class Thinkers(Pool):
    """The threads in which computers choose their moves."""

    def __init__(self) -> None:
        super().__init__("think", threads=2)


class Painters(Pool):
    """The threads in which messages are worded and drawn."""

    def __init__(self) -> None:
        super().__init__("paint", threads=2, ahead=2)
