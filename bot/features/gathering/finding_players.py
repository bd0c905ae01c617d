"""How members find a table: the role that lobbies ping, and `/belote tables`."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

import discord

from bot.delivery.failures import Code
from bot.delivery.request import Request
from bot.delivery.sender import Budget
from bot.delivery.venues import granted_by, granting_link, held_in, sees_every_channel
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.message import Button, Row, Tone, lines, message, row, small
from bot.messages.names import ShortNames
from bot.messages.terms import main_terms
from bot.runtime.table import Table
from bot.store.preferences import Preferences
from bot.table import lobby
from bot.table.state import TableState
from bot.table.terms import Stage
from render.style import Say

if TYPE_CHECKING:
    from bot.features.gathering.env import Env

routes = Routes(needs_server=True)

_GATEWAY_SECONDS = 5
MOST_LISTED = 10


class PingRoleManager:
    """Creates, checks and hands out the role that a server's lobbies ping for players."""

    def __init__(self, client: discord.Client, preferences: Preferences, budget: Budget) -> None:
        self._client = client
        self._preferences = preferences
        self._budget = budget
        self._creating: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._two_factor_refused: set[int] = set()
        """The servers where the last change to a role needed two-factor authentication."""

    async def own_role(self, request: Request) -> discord.Role:
        """Return the role that the bot made, or make one if it is gone or can't be handed out."""
        guild = _require_role_manager(request).guild
        async with self._creating[guild.id]:
            role = guild.get_role(request.server.own_call_role or 0)
            if role and not _unsafe_refusal(request, role):
                return role
            if not held_in(guild).manage_roles:
                raise Refusal("refuse-call-role-create", link=granting_link(request))
            async with self._changing_roles(guild):
                role = await guild.create_role(
                    name=request.public_say("call-role-name"),
                    permissions=discord.Permissions.none(),
                    mentionable=True,
                )
            await self._preferences.change_server(guild.id, own_call_role=role.id)
            # discord.py caches a new role only when the gateway announces it.
            if guild.get_role(role.id) is None:
                with suppress(TimeoutError):
                    await self._client.wait_for("guild_role_create", timeout=_GATEWAY_SECONDS)
            return role

    async def give_or_take(self, member: discord.Member, role: discord.Role, give: bool) -> None:
        async with self._changing_roles(role.guild):
            await (member.add_roles if give else member.remove_roles)(role)

    def section(self, request: Request) -> tuple[str, Row]:
        """Tell a manager what prevents pings, with the buttons that change the role."""
        say, role, chosen = request.say, _role(request), request.server.call_role
        faults = [Refusal("refuse-call-role-deleted")] if chosen and not role else []
        if role:
            ungivable = _unsafe_refusal(request, role) or _unassignable_refusal(request, role)
            found = (_unmentionable_refusal(request, role), ungivable, self._two_factor(role.guild))
            faults = [one for one in found if one]
        create = Button(say("button-create-call-role"), ids.CREATE_CALL_ROLE.id())
        stop = Button(say("button-no-call-role"), ids.NO_CALL_ROLE.id())
        return (
            lines(*(f"⚠️ {say(one.key, **one.values)}" for one in faults)),
            row(
                create if not role or _unsafe_refusal(request, role) else None,
                stop if chosen else None,
            ),
        )

    def _two_factor(self, guild: discord.Guild) -> Refusal | None:
        # A bot's `mfa_enabled` follows its owner's. That isn't documented, so refusals count too.
        enabled = self._client.user is not None and self._client.user.mfa_enabled
        required = guild.mfa_level is discord.MFALevel.require_2fa
        if guild.id in self._two_factor_refused or (required and not enabled):
            return Refusal("refuse-call-role-two-factor")
        return None

    @asynccontextmanager
    async def _changing_roles(self, guild: discord.Guild) -> AsyncIterator[None]:
        await self._budget.spend()
        try:
            yield
        except discord.HTTPException as error:
            if error.code == Code.TWO_FACTOR_REQUIRED:
                self._two_factor_refused.add(guild.id)
                raise Refusal("refuse-call-role-two-factor") from None
            if error.code == Code.TOO_MANY_ROLES:
                raise Refusal("refuse-call-role-too-many") from None
            raise
        self._two_factor_refused.discard(guild.id)


def read_ping_role(request: Request, role: discord.Role) -> int:
    """Refuse a role that nobody can opt into, or that the asker couldn't give by hand."""
    if role.is_default():
        raise Refusal("refuse-call-role-everyone")
    if role.managed:
        raise Refusal("refuse-call-role-managed", role=role.mention)
    asker = _require_role_manager(request)
    if asker.id != role.guild.owner_id and asker.top_role <= role:
        raise Refusal("refuse-call-role-too-high", role=role.mention)
    return role.id


def pingable_role(request: Request) -> discord.Role:
    """Return the role, unless a mention of it here would reach nobody, or the wrong people."""
    role, channel = _require_role(request), request.interaction.channel
    # There, Discord would make its members members of the thread.
    if isinstance(channel, discord.Thread) and channel.is_private():
        raise Refusal("refuse-call-private-thread")
    if refusal := _unmentionable_refusal(request, role):
        raise refusal
    return role


@routes.answer(ids.PLAYER_CALLS)
async def switch_pings(env: "Env", request: Request, on: bool | None = None) -> None:
    role, member = _require_role(request), request.interaction.user
    pinged = _asker_has(request, role)
    if on is not None and on != pinged and isinstance(member, discord.Member):
        if refusal := (on and _unsafe_refusal(request, role)) or _unassignable_refusal(
            request, role
        ):
            raise refusal
        await env.roles.give_or_take(member, role, on)
        pinged = on
    text = request.say("calls-on" if pinged else "calls-off", role=role.mention)
    await request.show(message(text, row(_opt_in_button(request, pinged))))


def _opt_in_button(request: Request, pinged: bool) -> Button:
    if pinged:
        return Button(request.say("button-calls-off"), ids.PLAYER_CALLS.id(False))
    return Button(request.say("button-calls-on"), ids.PLAYER_CALLS.id(True), Tone.MAIN)


def _role(request: Request) -> discord.Role | None:
    guild, role_id = request.interaction.guild, request.server.call_role
    return guild.get_role(role_id) if guild and role_id else None


def _require_role(request: Request) -> discord.Role:
    if role := _role(request):
        return role
    raise Refusal("refuse-call-role-deleted" if request.server.call_role else "refuse-no-call-role")


def _asker_has(request: Request, role: discord.Role) -> bool:
    member = request.interaction.user
    return isinstance(member, discord.Member) and member.get_role(role.id) is not None


def _unmentionable_refusal(request: Request, role: discord.Role) -> Refusal | None:
    if role.mentionable or request.interaction.app_permissions.mention_everyone:
        return None
    return Refusal("refuse-call-role-unmentionable", role=role.mention)


def _require_role_manager(request: Request) -> discord.Member:
    asker = request.interaction.user
    if isinstance(asker, discord.Member) and asker.guild_permissions.manage_roles:
        return asker
    raise Refusal("refuse-call-role-not-allowed")


def _unsafe_refusal(request: Request, role: discord.Role) -> Refusal | None:
    """Refuse a role that may grant anything, since any member can ask for it."""
    if granted_by(role).value:
        return Refusal("refuse-call-role-powers", role=role.mention)
    if role.id != request.server.own_call_role and not sees_every_channel(role.guild):
        return Refusal("refuse-call-role-unproven", role=role.mention)
    return None


def _unassignable_refusal(request: Request, role: discord.Role) -> Refusal | None:
    if not held_in(role.guild).manage_roles:
        return Refusal(
            "refuse-call-role-permission", role=role.mention, link=granting_link(request)
        )
    if not role.is_assignable():
        return Refusal("refuse-call-role-above-bot", role=role.mention)
    return None


@routes.command("tables")
async def list_tables(env: "Env", request: Request) -> None:
    say, user_id, role = request.say, request.user_id, _role(request)
    here = (table for table in env.tables.public if table.state.scope == request.scope)
    found = [
        one for one in here if _seats_available(one.state, user_id) and _visible(request, one.state)
    ]
    # Lobbies first, and among them those that are nearest to being dealt.
    found.sort(
        key=lambda one: (one.state.stage is not Stage.LOBBY, _seats_available(one.state, user_id))
    )
    more = len(found[MOST_LISTED:])
    await request.tell(
        message(
            f"### {say('tables-title')}" if found else say("tables-none"),
            lines(*(_entry(say, table, user_id) for table in found[:MOST_LISTED])),
            small(say("tables-more", count=more)) if more else None,
            row(_opt_in_button(request, _asker_has(request, role)) if role else None),
        )
    )


def _seats_available(state: TableState, user_id: int) -> int:
    """Count the seats that someone could take, or ask for."""
    if not state.policy.seating.open or state.seat_of(user_id) or user_id in state.removed:
        return 0
    if state.stage is Stage.LOBBY:
        return len(lobby.free_seats(state)) + (lobby.held_seat(state, user_id) is not None)
    return len(state.open_seats)


def _visible(request: Request, state: TableState) -> bool:
    member, channel_id = request.interaction.user, state.venue.channel_id
    if channel_id == request.channel_id:
        return True
    if not isinstance(member, discord.Member):
        return False
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    allowed = channel.permissions_for(member)
    # Discord doesn't tell the bot who is in a private thread.
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return allowed.view_channel and (allowed.manage_threads or not private)


def _entry(say: Say, table: Table, user_id: int) -> str:
    view, room = table.view_for(None), _seats_available(table.state, user_id)
    names = ShortNames(say, view)
    key = "tables-lobby" if view.stage is Stage.LOBBY else "tables-playing"
    return lines(
        say(key, channel=f"<#{view.venue.channel_id}>", count=room),
        small(
            ", ".join(map(names.seat, view.sitters)),
            *main_terms(say, view.rules)[:2],
            say("terms-friendly") if view.friendly else None,
        ),
    )
