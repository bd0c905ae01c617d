"""Create Events and Manage Roles, which the bot can do without. Both are held server-wide."""

import discord

from bot.delivery.request import Request
from bot.delivery.venues import PERMISSIONS

WITH_OPTIONAL = PERMISSIONS | discord.Permissions(create_events=True, manage_roles=True)
TWO_FACTOR_REQUIRED = 60003
"""The error when a server requires two-factor authentication, and the bot's owner has none."""

_COSMETIC = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    embed_links=True,
    external_emojis=True,
    external_stickers=True,
    use_external_sounds=True,
)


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
    """Return the address that adds the bot to this server again, with both."""
    return discord.utils.oauth_url(
        request.interaction.application_id,
        permissions=WITH_OPTIONAL,
        guild=discord.Object(request.venue.guild_id),
    )
