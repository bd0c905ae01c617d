"""Discord's errors, classified in one place, and the two retries that any request may use."""

import logging
import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from enum import IntEnum
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from bot.messages.message import NoPictures
from bot.table.terms import Obstacle

log = logging.getLogger(__name__)

T = TypeVar("T")

CUT_OFF = (aiohttp.ClientError, OSError)
"""No answer came, so the request may have worked or not. A time-out is an OSError."""

FAILURES = (discord.HTTPException, *CUT_OFF)
"""What a request to Discord may raise."""

on_unanswered: ContextVar[Callable[[], None]] = ContextVar("on_unanswered", default=lambda: None)
"""Called for each request of this task that is cut off or gets a 5xx, which discord.py may hide."""


class Code(IntEnum):
    """The JSON error codes that the bot acts on."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    EXPLICIT_CONTENT = 20009
    TOO_MANY_ROLES = 30005
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    INVALID_WEBHOOK_TOKEN = 50027
    INVALID_FORM_BODY = 50035
    FILE_TOO_LARGE = 50045
    INVALID_FILE_UPLOADED = 50046
    THREAD_ARCHIVED = 50083
    INVALID_FILE = 50110
    ENTRY_POINT_LEFT_OUT = 50240
    TWO_FACTOR_REQUIRED = 60003
    """The server requires two-factor authentication, and the bot's owner has none."""
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    TOO_MANY_ANNOUNCEMENT_THREADS = 160007
    BLOCKED_BY_AUTOMOD = 200000
    UPLOADS_LIMITED = 400001


_CHANNEL_OBSTACLES: dict[int, Obstacle] = {
    Code.UNKNOWN_CHANNEL: Obstacle.GONE,
    Code.MISSING_ACCESS: Obstacle.NO_ACCESS,
    Code.MISSING_PERMISSIONS: Obstacle.NO_PERMISSION,
    Code.THREAD_LOCKED: Obstacle.LOCKED,
}
_UPLOAD_REFUSALS: dict[int, NoPictures] = {
    Code.MISSING_PERMISSIONS: NoPictures.FORBIDDEN,
    Code.UPLOADS_LIMITED: NoPictures.LIMITED,
    Code.EXPLICIT_CONTENT: NoPictures.FILTERED,
    Code.FILE_TOO_LARGE: NoPictures.REJECTED,
    Code.INVALID_FILE_UPLOADED: NoPictures.REJECTED,
    Code.INVALID_FILE: NoPictures.REJECTED,
}
# discord.py words each fault of a bad payload as "In components.0.items.0.media: ...".
_FIELD_OF_A_FILE = re.compile(r"^In \S*\b(attachments|files?|items|media)\b", re.MULTILINE)
_LOGGED_CHARACTERS = 200


def is_temporary(error: BaseException) -> bool:
    """Tell whether the same request may work later."""
    if not isinstance(error, discord.HTTPException):
        return True
    status = error.status
    return status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR


def is_dead_token(error: discord.HTTPException) -> bool:
    """Tell whether a token can no longer edit its message, whatever the edit holds.

    Such a token must not be used again: these statuses count towards the invalid-request ban.
    """
    return error.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


def is_unanswerable(error: BaseException) -> bool:
    """Tell whether an interaction has expired, so that not even a new message can answer it."""
    expired = (Code.UNKNOWN_INTERACTION, Code.UNKNOWN_WEBHOOK, Code.INVALID_WEBHOOK_TOKEN)
    return isinstance(error, discord.HTTPException) and error.code in expired


def needs_new_post(error: discord.HTTPException) -> bool:
    """Tell whether a refused edit can be replaced by a new message in the same channel."""
    return error.code in (Code.UNKNOWN_MESSAGE, Code.THREAD_ARCHIVED)


def channel_obstacle(error: discord.HTTPException) -> Obstacle | None:
    """Tell why the bot can't write in a channel, if that is what an error means."""
    return _CHANNEL_OBSTACLES.get(error.code)


def upload_refusal(error: discord.HTTPException) -> NoPictures | None:
    """Tell why a request with a file was refused, if the file may be the cause."""
    # Discord's own 413 has the code 40005, but a proxy's has none.
    if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE or _FIELD_OF_A_FILE.search(error.text):
        return NoPictures.REJECTED
    return _UPLOAD_REFUSALS.get(error.code)


def is_emoji_refusal(error: discord.HTTPException) -> bool:
    return error.code == Code.INVALID_FORM_BODY and "emoji" in error.text.lower()


def describe(error: BaseException) -> str:
    """Name a failure for the log. A network error's own text may quote a URL with a token."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    if not error.code:
        return f"status {error.status}"
    return f"error {error.code}: {' '.join(error.text.split())[:_LOGGED_CHARACTERS]}"


async def again_if_cut_off(request: Callable[[], Awaitable[T]]) -> T:
    """Retry an idempotent request once: a kept-alive connection often turns out to be closed."""
    try:
        return await request()
    except CUT_OFF:
        return await request()


async def try_to_delete(request: Callable[[], Awaitable[object]]) -> None:
    """Make a deletion that nothing depends on, and ignore its failure."""
    try:
        await again_if_cut_off(request)
    except FAILURES as error:
        log.debug("An old message could not be deleted (%s)", describe(error))
