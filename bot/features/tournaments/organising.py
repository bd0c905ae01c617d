"""What an organiser presses: starting, removing someone, cancelling, ending a series."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments import organiser_message as wording
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.panels import Kind, Panel, Panels, Question, may_organise
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.running.prizes import Prizes, permission_lines, prize_refusal
from bot.messages.message import note
from bot.messages.text import mention

routes = Routes(needs_server=True)


@dataclass
class OrganiserPanels:
    panels: Panels
    prizes: Prizes

    async def find(self, request: Request, tournament_id: int) -> Tournament:
        """Return a tournament that the asker may change. Any change bears on who has its prize."""
        tournament = await self.find_to_read(request, tournament_id)
        if refusal := prize_refusal(request, tournament.plan.role_id):
            raise refusal
        return tournament

    async def find_to_read(self, request: Request, tournament_id: int) -> Tournament:
        tournament = await self.panels.find(request, tournament_id)
        if not may_organise(request, tournament):
            raise Refusal("evening-refuse-not-organiser")
        return tournament

    async def take_over(self, request: Request, tournament: Tournament) -> list[str]:
        """Rest the prize on the asker's right, if its organiser has lost theirs, and say so."""
        guild, role_id = request.interaction.guild, tournament.plan.role_id
        if guild and not prize_refusal(request, role_id):
            with suppress(discord.HTTPException):
                if await self.prizes.take_over(tournament, guild, request.person):
                    return [request.say("prize-taken-over", role=f"<@&{role_id}>")]
        return []

    async def show(
        self,
        request: Request,
        tournament: Tournament,
        question: Question | None = None,
        notes: Sequence[str] = (),
        *,
        in_place: bool = True,
    ) -> None:
        """Show a question for as long as it arises, and otherwise the panel."""
        notes = [*notes, *permission_lines(request, tournament.plan.role_id)]
        allowed = not prize_refusal(request, tournament.plan.role_id)
        panel = Panel(Kind.ORGANISER, allowed, notes, question)
        await self.panels.show(request, tournament, panel, in_place=in_place)

    @asynccontextmanager
    async def acting(self, request: Request, tournament: Tournament) -> AsyncIterator[None]:
        """Leave a panel that was clicked current, whatever happens."""
        try:
            yield
        finally:
            if request.on_private_message:
                await self.show(request, tournament)


@routes.click("tournament-organise")
async def open_panel(request: Request, tournament_id: int, *, panels: OrganiserPanels) -> None:
    tournament = await panels.find_to_read(request, tournament_id)
    notes = await panels.take_over(request, tournament)
    await panels.show(request, tournament, notes=notes, in_place=False)


@routes.click("tournament-panel")
async def back_to_panel(request: Request, tournament_id: int, *, panels: OrganiserPanels) -> None:
    await panels.show(request, await panels.find_to_read(request, tournament_id))


@routes.click("tournament-start")
async def start(
    request: Request, tournament_id: int, *, panels: OrganiserPanels, director: Director
) -> None:
    tournament = await panels.find(request, tournament_id)
    reminder, public = reminder_time(tournament), not request.on_private_message
    # In public it is next to Join, and a slip would start Friday's tournament on Tuesday.
    unannounced = reminder is not None and clock.now() < reminder
    if public and unannounced and wording.start_question(request.say, tournament):
        await panels.show(request, tournament, wording.start_question)
        return
    async with panels.acting(request, tournament):
        await director.start(tournament_id)
        notes = await panels.take_over(request, tournament)
    if notes:
        await request.tell(note(*notes))
    if public and tournament.status is not Status.SIGN_UP:
        await request.tell(note(request.say("evening-already-started")))


@routes.click("tournament-ask-cancel")
async def ask_to_cancel(request: Request, tournament_id: int, *, panels: OrganiserPanels) -> None:
    await panels.show(request, await panels.find(request, tournament_id), wording.cancel_question)


@routes.click("tournament-cancel")
async def cancel(
    request: Request,
    tournament_id: int,
    series: bool,
    *,
    panels: OrganiserPanels,
    director: Director,
) -> None:
    tournament = await panels.find(request, tournament_id)
    async with panels.acting(request, tournament):
        if tournament.status is not Status.CANCELLED:
            await director.cancel(tournament_id, end_series=series)


@routes.click("tournament-ask-last")
async def ask_to_end_series(
    request: Request, tournament_id: int, *, panels: OrganiserPanels
) -> None:
    await panels.show(request, await panels.find(request, tournament_id), wording.last_question)


@routes.click("tournament-last")
async def end_series(
    request: Request, tournament_id: int, *, panels: OrganiserPanels, director: Director
) -> None:
    async with panels.acting(request, await panels.find(request, tournament_id)):
        await director.end_series(tournament_id)


@routes.click("tournament-ask-remove")
async def ask_to_remove(
    request: Request, tournament_id: int, user_id: int, *, panels: OrganiserPanels
) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, partial(wording.removal_question, user_id=user_id))
    if tournament.entrant_of(user_id) not in wording.removable(tournament):
        raise Refusal("refuse-tournament-no-such-entrant", person=mention(user_id))


@routes.click("tournament-remove")
async def remove(
    request: Request,
    tournament_id: int,
    user_id: int,
    *,
    panels: OrganiserPanels,
    director: Director,
) -> None:
    async with panels.acting(request, await panels.find(request, tournament_id)):
        await director.remove(tournament_id, user_id, request.person)
