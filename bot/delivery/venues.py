"""The bot's permissions in a server and a channel, its install links, and threads for tables."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Final

import discord

from bot.delivery.failures import FAILURES, Code, again_if_cut_off, describe, is_temporary
from bot.delivery.pictures import Uploads
from bot.delivery.request import Request
from bot.delivery.sender import Budget
from bot.errors import Refusal
from render.style import Say

log = logging.getLogger(__name__)

_THREAD_NAME_LENGTH = 100
_ARCHIVE_AFTER_MINUTES: Final = 1440

PERMISSION_NAMES = (
    "view_channel",
    "send_messages",
    "attach_files",
    "send_messages_in_threads",
    "create_public_threads",
)
PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
"""All that the bot asks for. Without Attach Files, a match is played in text."""

WITH_OPTIONAL = PERMISSIONS | discord.Permissions(create_events=True, manage_roles=True)
"""With the two that the bot can do without. Both are held server-wide."""
_COSMETIC = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    embed_links=True,
    external_emojis=True,
    external_stickers=True,
    use_external_sounds=True,
)


def invite_link(application_id: int) -> str:
    """Return the address that adds the bot, with its commands, to a server."""
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def user_install_link(application_id: int) -> str:
    """Return the address that adds the commands to a person's account, to play anywhere."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def require_server(request: Request) -> None:
    """Refuse outside the servers that have the bot, and say how to add it."""
    if request.venue.tokens_only:
        key = "refuse-no-bot" if request.venue.guild_id else "refuse-dm"
        raise Refusal(key, link=invite_link(request.interaction.application_id))


def require_postable(request: Request) -> None:
    """Refuse, naming what is missing, unless the bot can show a table in this channel."""
    if request.venue.tokens_only:
        return
    match request.interaction.channel:
        case discord.Thread(locked=True):
            raise Refusal("refuse-locked")
        case discord.Thread() as thread:
            require_permissions(request, "view_channel", "send_messages_in_threads")
            # Permissions don't show membership, but the gateway tells only of threads in reach.
            if thread.is_private() and not thread.guild.get_thread(thread.id):
                raise Refusal("refuse-private-thread", bot=thread.guild.me.mention)
        case discord.VoiceChannel() | discord.StageChannel():
            require_permissions(request, "view_channel", "connect", "send_messages")
        case _:
            require_permissions(request, "view_channel", "send_messages")


def require_permissions(request: Request, *needed: str) -> None:
    granted = request.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        names = permission_names(request.say, missing)
        raise Refusal("refuse-permissions", names=names, count=len(missing))


def permission_names(say: Say, names: Iterable[str]) -> str:
    """List some of discord.py's permissions as Discord's settings word them."""
    return ", ".join(say(f"permission-{name.replace('_', '-')}") for name in names)


def has_powers(role: discord.Role) -> bool:
    """Tell whether a role grants more than cosmetic permissions, as far as the bot can see."""
    return bool(granted_by(role).value & ~_COSMETIC.value)


def granted_by(role: discord.Role) -> discord.Permissions:
    """Return what a role adds to @everyone's permissions, on the server or in any channel.

    A channel that the bot can't view hides its overwrites, so they are not counted.
    """
    everyone = role.guild.default_role
    granted = role.permissions.value & ~everyone.permissions.value
    for channel in role.guild.channels:
        # Even what everyone may do: allowing it cancels another role's denial.
        granted |= channel.overwrites_for(role).pair()[0].value
        # `overwrites_for` drops the permissions that discord.py doesn't know yet.
        granted |= channel.permissions_for(role).value & ~channel.permissions_for(everyone).value
    return discord.Permissions(granted)


def sees_every_channel(guild: discord.Guild) -> bool:
    return all(channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def held_in(guild: discord.Guild | None) -> discord.Permissions:
    """Return the bot's permissions in a server, whatever a channel adds or takes away."""
    return guild.me.guild_permissions if guild and guild.me else discord.Permissions.none()


def granting_link(request: Request) -> str:
    """Return the address that adds the bot to this server again, with the optional permissions."""
    return discord.utils.oauth_url(
        request.interaction.application_id,
        permissions=WITH_OPTIONAL,
        guild=discord.Object(request.venue.guild_id),
    )


def thread_parent(request: Request) -> discord.TextChannel | None:
    """Return where a thread can be opened from here. Voice chats and forums have no plain ones."""
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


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
                name=name[:_THREAD_NAME_LENGTH],
                auto_archive_duration=_ARCHIVE_AFTER_MINUTES,
                type=kinds.news_thread if channel.is_news() else kinds.public_thread,
            )
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("channel %d: a thread was refused (%s)", channel.id, describe(error))
            full = error.code in (Code.TOO_MANY_THREADS, Code.TOO_MANY_ANNOUNCEMENT_THREADS)
            raise Refusal("refuse-many-threads" if full else "refuse-no-thread") from None
        # It has its channel's permissions, and no click has come from it yet to show them.
        self.uploads.note_permission(thread.id, request.interaction.app_permissions.attach_files)
        return thread.id

    @asynccontextmanager
    async def opened_for_table(self, request: Request) -> AsyncIterator[int]:
        """Open a thread, and archive it if the block fails to open a table there."""
        thread_id = await self.open(request)
        try:
            yield thread_id
        except Exception:
            await self.archive(thread_id)
            raise

    async def archive(self, thread_id: int) -> bool:
        """Archive a thread that the bot opened, and tell whether that worked."""

        async def fetch_and_archive() -> None:
            await self.budget.spend()
            # The gateway may not have told of it yet.
            thread = await self.client.fetch_channel(thread_id)
            if isinstance(thread, discord.Thread) and not thread.archived:
                await self.budget.spend()
                # Deleting it would take another permission.
                await thread.edit(archived=True)

        try:
            await again_if_cut_off(fetch_and_archive)
        except FAILURES as error:
            log.warning("thread %d: it could not be archived (%s)", thread_id, describe(error))
            return False
        return True
