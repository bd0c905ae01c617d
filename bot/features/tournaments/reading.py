"""What anyone can read of a tournament: the list, the standings, past rounds, the export."""

from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.list_message import list_message
from bot.features.tournaments.panels import Kind, Panel, Panels
from bot.features.tournaments.rounds_message import LAST_ROUND
from bot.features.tournaments.standings_csv import standings_csv
from bot.features.tournaments.standings_message import OWN_PAGE
from bot.features.tournaments.store.messages import PostStore
from bot.features.tournaments.wording import EntrantNames, heading, title
from bot.messages.message import Message, message

routes = Routes(needs_server=True)

_ENDED_LISTED = 4


@routes.command("tournament list")
async def list_tournaments(request: Request, *, panels: Panels, posts: PostStore) -> None:
    store, say = panels.store, request.say
    found = await store.open_in(request.scope) + await store.ended_in(request.scope, _ENDED_LISTED)
    if not found:
        raise Refusal("evening-refuse-none")
    writers = [panels.screens.writer(one) for one in found]
    for tournament in found:
        panels.screens.clicked(request, tournament)

    def compose() -> Message:
        return list_message(
            say, [(one.tournament, posts.main(one.tournament.id)) for one in writers]
        )

    subject = ("tournaments", request.scope)
    await panels.answers.show(request, subject, "list", compose, in_place=False)


@routes.click("tournament-open")
async def open_listed(request: Request, tournament_id: int, *, panels: Panels) -> None:
    await panels.show_place(request, await panels.find(request, tournament_id), in_place=False)


@routes.click("tournament-standings")
async def open_standings(request: Request, tournament_id: int, *, panels: Panels) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, Panel(Kind.STANDINGS, OWN_PAGE), in_place=False)


@routes.click("tournament-page")
async def turn_page(request: Request, tournament_id: int, page: int, *, panels: Panels) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, Panel(Kind.STANDINGS, page))


@routes.click("tournament-deals")
async def open_rounds(request: Request, tournament_id: int, *, panels: Panels) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, Panel(Kind.ROUNDS, LAST_ROUND), in_place=False)


@routes.click("tournament-round")
async def choose_round(
    request: Request, tournament_id: int, number: int, *, panels: Panels
) -> None:
    tournament = await panels.find(request, tournament_id)
    await panels.show(request, tournament, Panel(Kind.ROUNDS, number))


@routes.click("tournament-export")
async def export(request: Request, tournament_id: int, *, panels: Panels) -> None:
    tournament, say = await panels.find(request, tournament_id), request.say
    if not tournament.standings:
        raise Refusal("evening-no-standings")
    names = EntrantNames(say, tournament)
    file = standings_csv(say, title(say, tournament), tournament.standings, names.plain)
    await request.tell(message(heading(say, tournament), file))
