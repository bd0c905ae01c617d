"""Staying under Discord's rate limits, instead of running into them."""

import asyncio

from bot.runtime.rate_limiter import Window
from bot.runtime.timings import Pauses
from bot.settings import Settings

# Discord allows 50 requests a second. Public frames leave room for threads, posts and deletions.
_REQUESTS_A_SECOND = 45
_FRAMES_A_SECOND = 36


def edit_window(pauses: Pauses) -> Window:
    """Make the limit on the edits of one channel, or of one token."""
    return Window(5, pauses.of(5.2))


class Budget:
    """This process's share of the requests that the whole bot is allowed."""

    def __init__(self, settings: Settings, pauses: Pauses) -> None:
        share = settings.share
        self._frames = Window(1, pauses.of(1 / (_FRAMES_A_SECOND * share)))
        most = max(int(_REQUESTS_A_SECOND * share), 1)
        self._window = Window(most, pauses.of(max(most / (_REQUESTS_A_SECOND * share), 1)))
        self._queue = asyncio.Lock()

    def reserve(self) -> float:
        """Take the next free moment for a public frame, and return the seconds until it."""
        return self._frames.spend()

    async def spend(self) -> None:
        """Wait until any request can go. Frames bunch up again while they are being drawn."""
        async with self._queue:
            if delay := self._window.wait():
                await asyncio.sleep(delay)
            self._window.spend()
