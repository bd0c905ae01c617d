"""Telling a manager that podiums aren't getting through."""

from datetime import date
from typing import NamedTuple

import discord

from bot.delivery.venues import permission_names
from bot.messages.dates import day_name
from bot.messages.ids import button_id
from bot.messages.message import Button, Tone, lines
from render.style import Say

_TO_POST = ("view_channel", "send_messages")


class ChannelFault(NamedTuple):
    channel_id: int
    missing: tuple[str, ...]
    """The permissions that the bot lacks there. Empty if the channel has been deleted."""


def channel_fault(guild: discord.Guild | None, channel_id: int | None) -> ChannelFault | None:
    """Return what is wrong with a server's results channel, as far as Discord has said."""
    if guild is None or guild.unavailable or channel_id is None:
        return None
    if (channel := guild.get_channel(channel_id)) is None:
        return ChannelFault(channel_id, missing=())
    held = channel.permissions_for(guild.me)
    missing = tuple(name for name in _TO_POST if not getattr(held, name))
    return ChannelFault(channel_id, missing) if missing else None


def podium_trouble(say: Say, fault: ChannelFault | None, lost: date | None) -> str:
    """Say what is wrong with the results channel, and which podium was lost. It may be nothing."""
    return lines(
        _fault(say, fault) if fault else None,
        say("podium-lost", date=day_name(say, lost)) if lost else None,
    )


def repost_button(say: Say, fault: ChannelFault | None, lost: date | None) -> Button | None:
    if fault or not lost:
        return None
    return Button(say("button-post-podium"), button_id("post-podium", str(lost)), Tone.MAIN)


def _fault(say: Say, fault: ChannelFault) -> str:
    if not fault.missing:
        return say("podium-channel-deleted")
    names = permission_names(say, fault.missing)
    return say("podium-channel-forbidden", channel=f"<#{fault.channel_id}>", names=names)
