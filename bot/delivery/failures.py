"""The ways in which a call to Discord fails."""

from collections.abc import Callable
from contextvars import ContextVar

import aiohttp
import discord

CUT_OFF = (aiohttp.ClientError, OSError)
"""No answer came, so the call may have worked or not. A time-out is an OSError."""

FAILURES = (discord.HTTPException, *CUT_OFF)
"""What a call to Discord may raise."""

on_unanswered: ContextVar[Callable[[], None]] = ContextVar("on_unanswered", default=lambda: None)
"""Called for each request of this task that is cut off or gets a 5xx, which discord.py may hide."""

_TEXT_LENGTH = 200


def is_temporary(error: BaseException) -> bool:
    """Tell whether the same call may work later."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status > 499


def describe(error: BaseException) -> str:
    """Name a failed call for the log. A network error's own text may quote a token's address."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    if not error.code:
        return f"status {error.status}"
    return f"error {error.code}: {' '.join(error.text.split())[:_TEXT_LENGTH]}"
