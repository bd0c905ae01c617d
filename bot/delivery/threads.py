"""A thread, for a table whose channel is taken."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.rate_limits import Budget
from bot.delivery.request import Request
from bot.delivery.sender import again_if_cut_off
from bot.delivery.uploads import Uploads
from bot.delivery.venues import require_permissions
from bot.errors import Refusal

log = logging.getLogger(__name__)

_NAME_LENGTH = 100
_TOO_MANY_THREADS = (160006, 160007)


def thread_parent(request: Request) -> discord.TextChannel | None:
    """Return where a thread can be opened from here. Voice chats and forums have no plain ones."""
    channel = request.interaction.channel
    beside = channel.parent if isinstance(channel, discord.Thread) else channel
    return beside if isinstance(beside, discord.TextChannel) else None


def require_threads(request: Request) -> discord.TextChannel:
    """Return the channel that holds a second table's thread, or refuse."""
    if channel := thread_parent(request):
        return channel
    raise Refusal("refuse-one-table")


@dataclass
class Threads:
    client: discord.Client
    budget: Budget
    uploads: Uploads

    async def open(self, request: Request, name: str | None = None) -> int:
        """Open a public thread beside this channel's table, and return its id."""
        channel, kinds = require_threads(request), discord.ChannelType
        require_permissions(
            request, "view_channel", "create_public_threads", "send_messages_in_threads"
        )
        name = name or request.public_say("thread-name", name=request.person.name)
        await self.budget.spend()
        try:
            thread = await channel.create_thread(
                name=name[:_NAME_LENGTH],
                auto_archive_duration=1440,
                type=kinds.news_thread if channel.is_news() else kinds.public_thread,
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("channel %d: a thread was refused (%s)", channel.id, describe(error))
            full = error.code in _TOO_MANY_THREADS
            raise Refusal("refuse-many-threads" if full else "refuse-no-thread") from None
        # It has its channel's permissions, and no click has come from it yet to show them.
        self.uploads.note_permission(thread.id, request.interaction.app_permissions.attach_files)
        return thread.id

    @asynccontextmanager
    async def opened_for_table(self, request: Request) -> AsyncIterator[int]:
        """Open a thread, and archive it if its table doesn't come."""
        thread_id = await self.open(request)
        try:
            yield thread_id
        except Exception:
            await self.archive(thread_id)
            raise

    async def archive(self, thread_id: int) -> bool:
        """Archive a thread that the bot opened, and tell whether that worked."""

        async def attempt() -> None:
            await self.budget.spend()
            # The gateway may not have told of it yet.
            thread = await self.client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await self.budget.spend()
                # Deleting it would take another permission.
                await thread.edit(archived=True)

        try:
            await again_if_cut_off(attempt)
        except FAILURES as error:
            log.warning("thread %d: it could not be archived (%s)", thread_id, describe(error))
            return False
        return True
