"""Staying under Discord's rate limits, instead of running into them."""

import asyncio
from collections import deque

from bot import clock
from bot.runtime.timings import Pauses
from bot.settings import Settings

# Discord allows 50 requests a second. Public frames leave room for threads, posts and deletions.
_REQUESTS_A_SECOND = 45
_FRAMES_A_SECOND = 36


class Window:
    """So many requests in so many seconds."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._sent: deque[float] = deque(maxlen=most)

    def wait(self, spare: int = 0) -> float:
        """Return the seconds until one can go, leaving that many for more pressing ones."""
        usable = self._most - spare
        if len(self._sent) < usable:
            return 0
        return max(0, self._sent[-usable] + self._seconds - clock.monotonic())

    def spend(self) -> None:
        self._sent.append(clock.monotonic())


def edit_window(pauses: Pauses) -> Window:
    """Make the limit on the edits of one channel, or of one token."""
    return Window(5, pauses.of(5.2))


class Budget:
    """This process's share of the requests that the whole bot is allowed."""

    def __init__(self, settings: Settings, pauses: Pauses) -> None:
        share = settings.share
        self._gap = pauses.of(1 / (_FRAMES_A_SECOND * share))
        self._next = float("-inf")
        most = max(int(_REQUESTS_A_SECOND * share), 1)
        self._window = Window(most, pauses.of(max(most / (_REQUESTS_A_SECOND * share), 1)))
        self._queue = asyncio.Lock()

    def reserve(self) -> float:
        """Take the next free moment for a public frame, and return the seconds until it."""
        now = clock.monotonic()
        turn = max(self._next, now)
        self._next = turn + self._gap
        return turn - now

    async def spend(self) -> None:
        """Wait until any request can go. Frames bunch up again while they are being drawn."""
        async with self._queue:
            if delay := self._window.wait():
                await asyncio.sleep(delay)
            self._window.spend()
