"""Finding a table its place: the permissions it needs, and a thread when the channel is taken."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.delivery import threads
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.delivery.failures import describe, passing

log = logging.getLogger(__name__)

PERMISSION_NAMES = (
    "view_channel",
    "send_messages",
    "attach_files",
    "send_messages_in_threads",
    "create_public_threads",
)
PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
"""All that the bot asks for. Without Attach Files, a match is played in text."""

_TOO_MANY_THREADS = (160006, 160007)


def require_postable(request: Request) -> None:
    """Refuse, naming what is missing, unless the bot can show a table in this channel."""
    match request.interaction.channel:
        case discord.Thread(locked=True):
            raise Refusal("refuse-locked")
        case discord.Thread() as thread:
            _require(request, "view_channel", "send_messages_in_threads")
            # Permissions don't show membership, but the gateway tells only of threads in reach.
            if thread.is_private() and not thread.guild.get_thread(thread.id):
                raise Refusal("refuse-private-thread", bot=thread.guild.me.mention)
        case discord.VoiceChannel() | discord.StageChannel():
            _require(request, "view_channel", "connect", "send_messages")
        case _:
            _require(request, "view_channel", "send_messages")


def require_threads(request: Request) -> discord.TextChannel:
    """Return the channel that holds a second table's thread, or refuse."""
    if channel := threads.parent(request):
        return channel
    raise Refusal("refuse-one-table")


async def open_thread(request: Request, name: str | None = None) -> int:
    """Open a thread beside this channel's table, and return its id."""
    channel = require_threads(request)
    _require(request, "view_channel", "create_public_threads", "send_messages_in_threads")
    name = name or request.public_say("thread-name", name=request.person.name)
    try:
        return await threads.create(request, channel, name)
    except discord.HTTPException as error:
        if passing(error):
            raise
        log.warning("channel %d: a thread was refused (%s)", channel.id, describe(error))
        full = error.code in _TOO_MANY_THREADS
        raise Refusal("refuse-many-threads" if full else "refuse-no-thread") from None


@asynccontextmanager
async def closing_if_unused(request: Request, thread_id: int | None) -> AsyncIterator[None]:
    """Archive a thread that was opened for a table, if the table doesn't come."""
    try:
        yield
    except Exception:
        if thread_id:
            await threads.archive(request, thread_id)
        raise


def _require(request: Request, *needed: str) -> None:
    held = request.interaction.app_permissions
    if missing := [name for name in needed if not getattr(held, name)]:
        names = (request.say(f"permission-{name.replace('_', '-')}") for name in missing)
        raise Refusal("refuse-permissions", names=", ".join(names), count=len(missing))
