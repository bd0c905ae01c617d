"""Comparing the tables of an ended duplicate round: the four hands and each result, by deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.learning.log import log_page
from bot.features.learning.past import Past
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store.results import PlayedDeal, read_played_deals
from bot.features.tournaments.wording import title
from bot.messages.cards import card_signs, contract_name
from bot.messages.ids import CHOSEN
from bot.messages.message import (
    Button,
    Illustration,
    Menu,
    MenuOption,
    Message,
    Row,
    lines,
    message,
    row,
    small,
)
from bot.messages.names import recalled_names
from bot.messages.text import escape
from bot.messages.text_table import deal_illustration
from bot.runtime.pool import Urgency
from bot.runtime.table import Table
from engine.game.cards import Card
from engine.game.rules import TURNED
from engine.game.seats import Seat, Team
from render.style import Say
from render.table.pictures import table_picture

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)


_TABLES_A_PAGE = 7


@dataclass(frozen=True)
class ComparedDeal:
    """A deal as one reader sees it: for their own team, or else for North–South."""

    tournament: Tournament
    round: int
    deal: int
    played_deals: Sequence[PlayedDeal]
    user_id: int

    @cached_property
    def own(self) -> tuple[PlayedDeal, Seat] | None:
        for played_deal in self.played_deals:
            for seat, person in self.tournament.people_at(played_deal.table).items():
                if person.id == self.user_id:
                    return played_deal, seat
        return None

    @property
    def team(self) -> Team:
        return self.own[1].team if self.own else Team.NS

    @cached_property
    def ranked(self) -> list[PlayedDeal]:
        return sorted(self.played_deals, key=lambda one: (-one.share(self.team), one.table.number))

    @property
    def pictured(self) -> PlayedDeal:
        """The table whose hands are shown. With a turned card, they depend on who took."""
        return self.own[0] if self.own else self.ranked[0]


def comparison_message(
    say: Say, compared: ComparedDeal, hands: Illustration | None, page: int | None
) -> Message:
    """Show one page of the tables, best first: the reader's own page, unless one is named."""
    plan, ranked = compared.tournament.plan, compared.ranked
    last_page = (len(ranked) - 1) // _TABLES_A_PAGE
    page = (
        ranked.index(compared.pictured) // _TABLES_A_PAGE if page is None else min(page, last_page)
    )
    page_deals = ranked[page * _TABLES_A_PAGE :][:_TABLES_A_PAGE]
    name = escape(title(say, compared.tournament))
    hands_vary = hands and plan.rules.variant in TURNED and compared.pictured.count.contract
    options = tuple(
        MenuOption(
            say("compare-table", table=one.table.number),
            str(one.table_id),
            _contract_and_lead(say, compared, one),
        )
        for one in page_deals
    )
    return message(
        lines(
            f"### {say('compare-title', deal=compared.deal, deals=plan.deals)}",
            small(say("history-occasion", name=name, round=compared.round)),
        ),
        hands,
        small(say("compare-hands", table=compared.pictured.table.number)) if hands_vary else None,
        lines(
            say("compare-yours" if compared.own else "compare-north-south", tables=len(ranked)),
            *(_entry(say, compared, one) for one in page_deals),
        ),
        Menu(say("compare-open"), open_log.id(compared.deal, CHOSEN), options),
        _page_buttons(say, compared, page, last_page),
        _deal_buttons(say, compared),
    )


def _entry(say: Say, compared: ComparedDeal, played_deal: PlayedDeal) -> str:
    people = compared.tournament.people_at(played_deal.table)
    names = recalled_names(say, {seat: one.name for seat, one in people.items()})
    pair = " & ".join(names[seat] if seat in people else "🤖" for seat in compared.team.seats)
    score, team = played_deal.count.score, compared.team
    score_line = say(
        "compare-line",
        percent=round(100 * played_deal.share(team)),
        score=f"{score[team]}–{score[team.other]}",
        pair=pair,
    )
    own = compared.own is not None and played_deal is compared.own[0]
    details = small(
        say("compare-table", table=played_deal.table.number),
        _contract_and_lead(say, compared, played_deal),
    )
    return lines(f"👉 {score_line}" if own else score_line, details)


def _contract_and_lead(say: Say, compared: ComparedDeal, played_deal: PlayedDeal) -> str:
    count = played_deal.count
    if count.contract is None or played_deal.lead is None:
        return say("log-passed")
    contract = contract_name(say, compared.tournament.plan.rules, count.contract, signs=True)
    taker = count.contract.taker
    outcome = say(f"log-{count.outcome}", name=say(f"seat-{taker}"), suit=contract)
    if count.capot:
        key = "log-capot" if count.capot is taker.team else "log-capot-against"
        outcome = say(key, outcome=outcome)
    return f"{outcome} · {say('compare-lead', card=card_signs(say, [played_deal.lead]))}"


def _page_buttons(say: Say, compared: ComparedDeal, page: int, last_page: int) -> Row:
    better = Button(say("compare-better"), _id(compared, compared.deal, page - 1))
    worse = Button(say("compare-worse"), _id(compared, compared.deal, page + 1))
    return row(better if page else None, worse if page < last_page else None)


def _deal_buttons(say: Say, compared: ComparedDeal) -> Row:
    def button(key: str, deal: int) -> Button | None:
        exists = 1 <= deal <= compared.tournament.plan.deals
        return Button(say(key, deal=str(deal)), _id(compared, deal)) if exists else None

    return row(
        button("button-deal-before", compared.deal - 1),
        button("button-deal-after", compared.deal + 1),
    )


def _id(compared: ComparedDeal, *deal_and_page: int) -> str:
    return show_deal.id(compared.tournament.id, compared.round, *deal_and_page)


async def _comparison(
    env: "Env", request: Request, tournament_id: int, number: int, deal: int, page: int | None
) -> Message:
    tournament = await env.tournaments.find(tournament_id, request.scope)
    if not (tournament.plan.duplicate and 1 <= number <= len(tournament.rounds)):
        raise Refusal("refuse-unknown-button")
    if not (round_ := tournament.rounds[number - 1]).over:
        raise Refusal("fixture-secret")
    if not (deal and (played_deals := await read_played_deals(env.database, round_, deal))):
        raise Refusal("compare-refuse-unplayed")
    compared = ComparedDeal(tournament, number, deal, played_deals, request.user_id)
    table = await env.tables.get_unless_damaged(compared.pictured.table_id)
    past = await env.archive.look_back(request, table) if table else None

    def compose() -> Message:
        hands = _hands(request, past, deal) if past else None
        return comparison_message(request.say, compared, hands, page)

    return await request.draw(compose, Urgency.LEISURE)


@routes.click("compare")
async def compare(env: "Env", request: Request, tournament_id: int, number: int) -> None:
    await request.tell(await _comparison(env, request, tournament_id, number, 1, None))
    await env.panels.keep(request, await env.tournaments.find(tournament_id, request.scope))


@routes.click("compare-deal")
async def show_deal(
    env: "Env",
    request: Request,
    tournament_id: int,
    number: int,
    deal: int,
    page: int | None = None,
) -> None:
    await request.show(await _comparison(env, request, tournament_id, number, deal, page))


@routes.click("compare-log")
async def open_log(env: "Env", request: Request, deal: int, table: Table) -> None:
    await request.tell(log_page(request, await env.archive.look_back(request, table), deal))


def _hands(request: Request, past: Past, number: int) -> Illustration | None:
    """Show the four hands at the lead or, in a deal that was passed, as they were dealt."""
    deal = past.deal(number)
    if not deal.replayable:
        return None
    lead = next((index for index, move in enumerate(deal.moves) if isinstance(move, Card)), 0)
    table = replace(past.view_for(request.user_id, number, clock.now()), counted=False, authors=())
    view = deal.view(table.seat, lead, face_up=True)
    return deal_illustration(table_picture, table, view, request.style)
