"""A process that draws the pictures, so that a busy bot can use a second core.

It reads pickled jobs on its standard input, and ends with it, however the bot has stopped.
"""

import asyncio
import logging
import pickle
import signal
import sys
from asyncio.subprocess import PIPE
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn, TypeVar

from bot import clock
from bot.languages import CODES, language
from bot.machine import has_memory_to_spare
from bot.runtime.outages import Outages
from render import warming
from render.drawing.cache import tiles
from render.style import Style

log = logging.getLogger(__name__)

T = TypeVar("T")

# About 300 kB of tiles serve a table. With half of that, a move takes a third more CPU.
_TILE_BYTES, _TILE_BYTES_IF_SHORT, _TILE_BYTES_IN_STUDIO = 60e6, 15e6, 150e6
_LENGTH_BYTES = 4
_BUFFER_BYTES = 1 << 20
_START_SECONDS = 30
# Its caches start empty, so its first pictures are slow.
_WARMING_SECONDS = 10
# A picture takes milliseconds.
_JOB_SECONDS = 5
_FIRST_PAUSE_SECONDS = 1
# Longer than any turn clock, which each failure may start afresh.
_LONGEST_PAUSE_SECONDS = 600


class Studio:
    """A process that ends or hangs is replaced. While none is ready, jobs run in this one."""

    def __init__(self, outages: Outages) -> None:
        self.allowed = False
        """The machine has room for it, and the program is `belote` itself."""
        self._outages = outages
        self._supervising: asyncio.Task[None] | None = None
        self._warm_at = float("inf")
        self._first_start = asyncio.Event()
        self._jobs: asyncio.StreamWriter | None = None
        """The process's input, while it is ready."""
        self._deadline: asyncio.Timeout
        self._answers: deque[asyncio.Future[list[Any]]] = deque()
        """Of each job that was sent, in order: its result, or nothing if it failed."""

    @property
    def warming(self) -> bool:
        """Whether it is still to start, or has only just started: a delay will soon fall."""
        return self.allowed and clock.monotonic() < self._warm_at

    def start(self) -> None:
        if self._supervising is None:
            self._warm_at = clock.monotonic() + _WARMING_SECONDS
            self._supervising = asyncio.create_task(self._supervise())

    async def open(self) -> None:
        """Start it, and wait until the first process has warmed up, or has failed to."""
        self.start()
        await self._first_start.wait()

    async def run(self, job: Callable[[], T], quick: bool = False) -> T:
        """Do a job that can be pickled. A `quick` one is not worth a thread."""
        results: list[T] = []
        if self._jobs and not self._jobs.is_closing() and (pickled := _pickled(job)):
            self._jobs.write(pickled)
            self._answers.append(answer := asyncio.get_running_loop().create_future())
            if len(self._answers) == 1:
                self._reset_deadline()
            results = await answer
        elif quick:
            results = [job()]
            # The loop must read and write between pictures, so that the urgent ones can overtake.
            await asyncio.sleep(0)
        # A job that failed there fails again here, where its traceback can be logged.
        return results[0] if results else await asyncio.to_thread(job)

    async def close(self) -> None:
        if self._supervising:
            self._supervising.cancel()
            await asyncio.wait([self._supervising])

    async def _supervise(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        while True:
            started = clock.monotonic()
            try:
                await self._use_process()
            except TimeoutError:
                fate = "stopped answering"
            except (asyncio.IncompleteReadError, ConnectionError):
                fate = "has ended"
            except Exception as error:
                fate = f"failed ({error!r})"
            if clock.monotonic() - started > _LONGEST_PAUSE_SECONDS:
                pause = _FIRST_PAUSE_SECONDS
            log.warning("The process that draws %s: another starts in %g s", fate, pause)
            self._first_start.set()
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)

    async def _use_process(self) -> NoReturn:
        """Start a process and pass on its answers, until it fails."""
        # -P keeps the working directory's files from being imported.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", __name__, stdin=PIPE, stdout=PIPE, limit=_BUFFER_BYTES
        )
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(_START_SECONDS) as self._deadline:
                process.stdin.write(pickle.dumps(_warm_up_studio))
                await _read_answer(process.stdout)
                self._jobs = process.stdin
                self._first_start.set()
                log.info("The process that draws is ready")
                while True:
                    self._reset_deadline()
                    self._answer(await _read_answer(process.stdout))
        finally:
            self._jobs = None
            if self._answers:
                self._outages.drawing_failed_at = clock.now()
            while self._answers:
                self._answer([])
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    def _reset_deadline(self) -> None:
        due = asyncio.get_running_loop().time() + _JOB_SECONDS
        self._deadline.reschedule(due if self._answers else None)

    def _answer(self, results: list[Any]) -> None:
        if not (answer := self._answers.popleft()).cancelled():
            answer.set_result(results)


def _pickled(job: Callable[[], object]) -> bytes | None:
    """Return None if a computer's thread filled a cached property of the job's view meanwhile."""
    try:
        return pickle.dumps(job)
    except RuntimeError:
        return None


async def _read_answer(output: asyncio.StreamReader) -> Any:
    length = int.from_bytes(await output.readexactly(_LENGTH_BYTES))
    return pickle.loads(await output.readexactly(length))


@cache
def warm_up() -> None:
    """Size the largest cache, and do the slow first times now, before anyone is waiting."""
    tiles.maxsize = _TILE_BYTES if has_memory_to_spare() else _TILE_BYTES_IF_SHORT
    warming.warm_up(Style(language(code)) for code in CODES)


def _warm_up_studio() -> None:
    warm_up()
    tiles.maxsize = _TILE_BYTES_IN_STUDIO


def _serve() -> None:
    # A terminal and systemd signal all of the bot's processes, and this one must be the last.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    with suppress(OSError, EOFError, pickle.UnpicklingError), open(1, "wb") as answers:
        while True:
            job, results = pickle.load(sys.stdin.buffer), []
            with suppress(Exception):
                results.append(job())
            data = pickle.dumps(results)
            answers.write(len(data).to_bytes(_LENGTH_BYTES) + data)
            answers.flush()


if __name__ == "__main__":
    _serve()
