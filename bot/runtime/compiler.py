"""Has a second process compile the computer players, and loads each tier as it is ready."""

import asyncio
import contextvars
import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile

from filelock import Timeout

from bot import clock, player_cache
from bot.events import Events
from bot.runtime.background import Background
from bot.runtime.outages import Outages
from engine.players import Tier

log = logging.getLogger(__name__)

# -P keeps the working directory's files from being imported.
_COMMAND = (sys.executable, "-P", "-m", player_cache.__name__)
_POLL_SECONDS = 0.2
_FIRST_PAUSE_SECONDS = 1
_LONGEST_PAUSE_SECONDS = 600


class TierLoaded:
    """More of the computers can play."""


class Compiler:
    """Until all is loaded, a call of code that isn't compiled raises NotCompiled, in any thread."""

    def __init__(self, events: Events, background: Background, outages: Outages) -> None:
        self._events = events
        self._background = background
        self._outages = outages
        self._missing: tuple[Tier, ...] = ()
        """As the event loop knows them, so that they never change in the middle of a step."""
        self._to_load: list[Tier] = []
        self.fault: str | None = None
        """Why compiling last failed, until it gets any further."""
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None
        self._tell: Callable[[], object] = lambda: None

    @property
    def done(self) -> bool:
        return not self._missing

    def has(self, tier: Tier) -> bool:
        return tier not in self._missing

    async def open(self) -> None:
        """Load what is compiled, and start on the rest. Raises CannotStart."""
        self._to_load = await asyncio.to_thread(player_cache.load_at_start)
        if not self._to_load:
            return
        log.info("Compiling the computer players in the background: tables wait for theirs")
        self._missing = tuple(self._to_load)
        self._outages.compiling = not self.has(Tier.EXPERT)
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        self._tell = lambda: loop.call_soon_threadsafe(self._announce, context=context)
        self._thread = threading.Thread(target=self._supervise, name="compiler", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._closed.set()
        if self._thread:
            await asyncio.to_thread(self._thread.join)

    def _announce(self) -> None:
        self._missing = tuple(self._to_load)
        if self._outages.compiling and self.has(Tier.EXPERT):
            self._outages.compiling, self._outages.compiled_at = False, clock.now()
        self._background.start(self._events.emit(TierLoaded()), "waking tables")

    def _supervise(self) -> None:
        pause = _FIRST_PAUSE_SECONDS
        with player_cache.cache_only():
            while self._to_load and not self._closed.wait(_POLL_SECONDS):
                missing = len(self._to_load)
                try:
                    fault = self._compile()
                except Exception as error:
                    fault = repr(error)
                if fault:
                    self.fault = fault
                    pause = _FIRST_PAUSE_SECONDS if len(self._to_load) < missing else pause
                    log.error("Compiling failed, and starts again in %g s: %s", pause, fault)
                    self._closed.wait(pause)
                    pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
        if not self._to_load:
            log.info("The computer players are compiled")

    def _compile(self) -> str | None:
        """Run a process, unless another bot's is at work. Return what went wrong, if anything."""
        with suppress(Timeout), player_cache.lock().acquire(blocking=False):
            self._load()
            return self._run_process() if self._to_load else None
        self._load()
        return None

    def _run_process(self) -> str | None:
        with (
            TemporaryFile() as errors,
            subprocess.Popen(_COMMAND, stdin=subprocess.PIPE, stderr=errors) as process,
        ):
            try:
                while process.poll() is None:
                    if self._closed.wait(_POLL_SECONDS):
                        return None
                    self._load()
            finally:
                process.kill()
            self._load()
            errors.seek(0)
            last_words = errors.read().decode(errors="replace").strip().splitlines()[-1:]
        if not self._to_load:
            return None
        if process.returncode < 0:
            return f"its process was killed (signal {-process.returncode}), perhaps for memory"
        return last_words[0] if last_words else "its process left the cache incomplete"

    def _load(self) -> None:
        while self._to_load and player_cache.load(self._to_load[0]):
            del self._to_load[0]
            self.fault = None
            if not self._closed.is_set():
                self._tell()
