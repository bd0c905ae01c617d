"""Comparing the tables of a duplicate round, deal by deal, once it is over."""

from dataclasses import dataclass, replace

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.log import log_page
from bot.features.learning.past import Archive, Past
from bot.features.routes import Routes
from bot.features.tournaments.comparison_message import Comparison, comparison_message
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.results import read_played_deals
from bot.messages.message import Illustration, Message
from bot.messages.text_table import deal_illustration
from bot.runtime.pool import Urgency
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.database import Database
from engine.game.cards import Card
from render.table.pictures import table_picture

routes = Routes(needs_server=True)


@dataclass
class Comparisons:
    database: Database
    tournaments: TournamentStore
    tables: Tables
    archive: Archive

    async def page(
        self, request: Request, tournament_id: int, number: int, deal: int, page: int | None
    ) -> Message:
        tournament = await self.tournaments.find(tournament_id, request.scope)
        if not (tournament.plan.duplicate and 1 <= number <= len(tournament.rounds)):
            raise Refusal("refuse-unknown-button")
        if not (played := tournament.rounds[number - 1]).over:
            raise Refusal("fixture-secret")
        if not (deal and (played_deals := await read_played_deals(self.database, played, deal))):
            raise Refusal("compare-refuse-unplayed")
        compared = Comparison(tournament, number, deal, played_deals, request.user_id)
        table = await self.tables.get_if_sound(compared.pictured.table_id)
        past = await self.archive.look_back(request, table) if table else None

        def compose() -> Message:
            hands = _hands(request, past, deal) if past else None
            return comparison_message(request.say, compared, hands, page)

        return await request.draw(compose, Urgency.LEISURE)


@routes.click("compare")
async def compare(
    request: Request, tournament_id: int, number: int, *, comparisons: Comparisons
) -> None:
    await request.tell(await comparisons.page(request, tournament_id, number, 1, None))


@routes.click("compare-deal")
async def turn(
    request: Request,
    tournament_id: int,
    number: int,
    deal: int,
    page: int | None = None,
    *,
    comparisons: Comparisons,
) -> None:
    await request.show(await comparisons.page(request, tournament_id, number, deal, page))


@routes.click("compare-log")
async def open_log(request: Request, deal: int, table: Table, *, archive: Archive) -> None:
    await request.tell(log_page(request, await archive.look_back(request, table), deal))


def _hands(request: Request, past: Past, number: int) -> Illustration | None:
    """Show the four hands at the lead or, in a deal that was passed, as they were dealt."""
    deal = past.deal(number)
    if not deal.replayable:
        return None
    lead = next((index for index, move in enumerate(deal.moves) if isinstance(move, Card)), 0)
    table = replace(past.view_for(request.user_id, number, clock.now()), counted=False, authors=())
    view = deal.view(table.seat, lead, face_up=True)
    return deal_illustration(table_picture, table, view, request.style)
