"""What a member presses to join a tournament, find a partner, leave and come back."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.failures import CUT_OFF
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.events import TournamentEnded
from bot.features.tournaments.model.tournament import Presence, Tournament
from bot.features.tournaments.panels import Panels
from bot.features.tournaments.running.director import Director
from bot.runtime.background import Background
from bot.table.people import Person

routes = Routes(needs_server=True)

_MOST_IN_A_REQUEST = 100


@routes.click("tournament-join")
async def join(request: Request, tournament_id: int, *, panels: Panels, director: Director) -> None:
    async with panels.changing_place(request, tournament_id):
        await director.join(tournament_id, request.person)


@routes.click("tournament-leave")
async def leave(
    request: Request, tournament_id: int, *, panels: Panels, director: Director
) -> None:
    async with panels.changing_place(request, tournament_id) as tournament:
        entrant = tournament.entrant_of(request.user_id)
        if entrant and entrant.presence is Presence.IN:
            await director.leave(tournament_id, request.user_id)


@routes.click("tournament-invite")
async def invite(
    request: Request, tournament_id: int, user_id: int, *, panels: Panels, director: Director
) -> None:
    async with panels.changing_place(request, tournament_id):
        await director.invite(tournament_id, request.person, _chosen_member(request, user_id))


@routes.click("tournament-accept")
async def accept(
    request: Request, tournament_id: int, inviter_id: int, *, panels: Panels, director: Director
) -> None:
    async with panels.changing_place(request, tournament_id):
        await director.accept(tournament_id, request.person, inviter_id)


@routes.click("tournament-decline")
async def decline(
    request: Request, tournament_id: int, inviter_id: int, *, panels: Panels, director: Director
) -> None:
    async with panels.changing_place(request, tournament_id):
        await director.decline(tournament_id, request.user_id, inviter_id)


@routes.click("tournament-alone")
async def go_alone(
    request: Request, tournament_id: int, *, panels: Panels, director: Director
) -> None:
    async with panels.changing_place(request, tournament_id):
        await director.go_alone(tournament_id, request.user_id)


def _chosen_member(request: Request, user_id: int) -> Person:
    data: Mapping[str, Any] = request.interaction.data or {}
    resolved, key = data.get("resolved", {}), str(user_id)
    user, member = resolved.get("users", {}).get(key), resolved.get("members", {}).get(key)
    if user is None or member is None:
        raise Refusal("evening-refuse-not-member")
    if user.get("bot"):
        raise Refusal("evening-refuse-bot")
    name = member.get("nick") or user.get("global_name") or user["username"]
    return Person.named(user_id, name, user["username"])


@routes.on(TournamentEnded)
async def look_up_names(
    event: TournamentEnded, *, client: discord.Client, director: Director, background: Background
) -> None:
    if guild := client.get_guild(event.tournament.venue.guild_id):
        work = _take_present_names(guild, event.tournament, director)
        background.start(work, f"tournament {event.tournament.id}: names")


async def _take_present_names(guild: discord.Guild, ended: Tournament, director: Director) -> None:
    """Only a privileged intent tells of a new nickname, so ask for the final standings."""
    ids = [one.person.id for one in ended.entrants.values() if not one.person.forgotten]
    members = []
    with suppress(discord.DiscordException, *CUT_OFF):
        for batch in discord.utils.as_chunks(ids, _MOST_IN_A_REQUEST):
            members += await guild.query_members(user_ids=batch, limit=len(batch), cache=False)
    await director.rename(
        ended, [Person.named(one.id, one.display_name, one.name) for one in members]
    )
