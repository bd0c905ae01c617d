"""The calls that open and archive a thread."""

import logging

import discord

from bot.delivery.request import Request
from bot.delivery.sender import again_if_cut_off
from bot.delivery.failures import FAILURES, describe

log = logging.getLogger(__name__)

_NAME_LENGTH = 100


def parent(request: Request) -> discord.TextChannel | None:
    """Return where a thread can be opened from here. Voice chats and forums have no plain ones."""
    channel = request.interaction.channel
    beside = channel.parent if isinstance(channel, discord.Thread) else channel
    return beside if isinstance(beside, discord.TextChannel) else None


async def create(request: Request, channel: discord.TextChannel, name: str) -> int:
    """Open a public thread in a channel, and return its id."""
    kinds = discord.ChannelType
    await _wait_turn(request)
    thread = await channel.create_thread(
        name=name[:_NAME_LENGTH],
        auto_archive_duration=1440,
        type=kinds.news_thread if channel.is_news() else kinds.public_thread,
    )
    # It has its channel's permissions, and no click has come from it yet to show them.
    attaching = request.interaction.app_permissions.attach_files
    request.club.studio.sender.uploads.note_permission(thread.id, attaching)
    return thread.id


async def archive(request: Request, thread_id: int) -> bool:
    """Archive a thread that the bot opened, and tell whether that worked."""

    async def attempt() -> None:
        await _wait_turn(request)
        # The gateway may not have told of it yet.
        thread = await request.club.client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and not thread.archived:
            await _wait_turn(request)
            # Deleting it would take another permission.
            await thread.edit(archived=True)

    try:
        await again_if_cut_off(attempt)
    except FAILURES as error:
        log.warning("thread %d: it could not be archived (%s)", thread_id, describe(error))
        return False
    return True


async def _wait_turn(request: Request) -> None:
    if request.club.studio.paced:
        await request.club.studio.budget.spend()
