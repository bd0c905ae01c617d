"""What keeps the bot from posting in a results channel."""

import discord

from bot.features.daily.podium_trouble import ChannelFault

_TO_POST = ("view_channel", "send_messages")


def channel_fault(guild: discord.Guild | None, channel_id: int | None) -> ChannelFault | None:
    """Return what is wrong with a server's results channel, as far as Discord has said."""
    if guild is None or guild.unavailable or channel_id is None:
        return None
    if (channel := guild.get_channel(channel_id)) is None:
        return ChannelFault(channel_id, missing=())
    held = channel.permissions_for(guild.me)
    missing = tuple(name for name in _TO_POST if not getattr(held, name))
    return ChannelFault(channel_id, missing) if missing else None
