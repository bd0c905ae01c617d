"""How the bot is added to a server, and refusing a server that has only its commands."""

import discord

from bot.delivery.request import Request
from bot.delivery.venues import PERMISSIONS
from bot.errors import Refusal
from bot.messages.ids import read_id

# Commands and buttons that store nothing of a server, and that a person is owed anywhere.
_WITHOUT_BOT = {"help", "rules", "privacy", "report", "forget", "erase", "keep-data"}


def invite_link(application_id: int) -> str:
    """Return the address that adds the bot, with its commands, to a server."""
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def require_bot(request: Request) -> None:
    """Refuse where the bot is no member: whatever was stored would be erased as a leaver's."""
    interaction = request.interaction
    if interaction.client.get_guild(request.venue.guild_id):
        return
    clicked, _ = read_id(request.custom_id) or ("", [])
    if (interaction.command.name if interaction.command else clicked) not in _WITHOUT_BOT:
        raise Refusal("refuse-no-bot", link=invite_link(interaction.application_id))
