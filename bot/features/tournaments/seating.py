"""My table, and Watch: from a tournament's message to one of its tables."""

from bot.delivery.request import Request
from bot.features.play.opening import TableStarter
from bot.features.routes import Routes
from bot.features.tournaments.following import Followers
from bot.features.tournaments.model.tournament import Presence
from bot.features.tournaments.panels import Kind, Panel, Panels
from bot.features.tournaments.place_message import table_in_play
from bot.features.tournaments.running.director import Director
from bot.runtime.registry import Tables
from bot.runtime.table import Table

routes = Routes(needs_server=True)


@routes.click("tournament-table")
async def my_table(
    request: Request,
    tournament_id: int,
    on_panel: bool = False,
    *,
    panels: Panels,
    director: Director,
    tables: Tables,
    starter: TableStarter,
) -> None:
    tournament = await panels.find(request, tournament_id)
    entrant = tournament.entrant_of(request.user_id)
    # Someone who missed a round has shown that they are back.
    if entrant and entrant.presence is Presence.DROPPED and tournament.has_next_round:
        tournament = await director.join(tournament_id, request.person)
    seat = table_in_play(tournament, tournament.entrant_of(request.user_id))
    if seat and seat.table_id:
        await starter.rejoin(request, await tables.find(seat.table_id, request.venue))
    else:
        await panels.show_place(request, tournament, in_place=on_panel)


@routes.click("tournament-watch")
async def watch(request: Request, tournament_id: int, *, panels: Panels) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, Panel(Kind.WATCH), in_place=False)


@routes.click("tournament-follow")
async def follow(
    request: Request, _tournament_id: int, _menu: int, table: Table, *, followers: Followers
) -> None:
    await followers.follow(request, table)
