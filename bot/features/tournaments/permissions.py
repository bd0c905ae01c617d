"""The two optional permissions, as an organiser meets them: events, and the winners' role."""

import discord

from bot.delivery.optional_permissions import granting_link, has_powers, held_in
from bot.delivery.request import Request
from bot.errors import Refusal


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """Tell whether someone could give a role by hand."""
    owner = member.id == role.guild.owner_id
    return owner or (member.guild_permissions.manage_roles and member.top_role > role)


def prize_refusal(request: Request, role_id: int | None) -> Refusal | None:
    """Refuse to let someone decide who wins a role that they couldn't give by hand."""
    guild, asker = request.interaction.guild, request.interaction.user
    if role_id is None:
        return None
    if guild and not guild.unavailable and isinstance(asker, discord.Member):
        role = guild.get_role(role_id)
        if role is None or may_give(asker, role):
            return None
    return Refusal("refuse-prize-at-stake", role=f"<@&{role_id}>")


def require_givable(request: Request, role_id: int) -> None:
    """Refuse a role that can't be a prize, or that the asker couldn't give by hand."""
    guild, asker = request.interaction.guild, request.interaction.user
    role = guild.get_role(role_id) if guild else None
    if role is None or not isinstance(asker, discord.Member):
        raise Refusal("refuse-prize-unknown")
    if role.is_default():
        raise Refusal("refuse-prize-everyone")
    if role.managed:
        raise Refusal("refuse-prize-managed", role=role.mention)
    if not asker.guild_permissions.manage_roles:
        raise Refusal("refuse-prize-not-allowed")
    if not may_give(asker, role):
        raise Refusal("refuse-prize-too-high", role=role.mention)
    if has_powers(role):
        raise Refusal("refuse-prize-powers", role=role.mention)


def permission_lines(request: Request, role_id: int | None) -> list[str]:
    """Tell the organiser what the bot can't do for this tournament, and how to allow it."""
    say, guild = request.say, request.interaction.guild
    held, role = held_in(guild), guild.get_role(role_id) if guild and role_id else None
    found = [] if held.create_events else [say("optional-no-events")]
    if role and not held.manage_roles:
        found.append(say("optional-no-roles"))
    if found:
        found.append(say("optional-how", link=granting_link(request)))
    if role_id and not role:
        found.append(say("prize-deleted"))
    elif role and has_powers(role):
        found.append(say("refuse-prize-powers", role=role.mention))
    elif role and not role.is_assignable():
        found.append(say("prize-above-bot", role=role.mention))
    return found
