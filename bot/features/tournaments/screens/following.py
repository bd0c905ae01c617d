"""Watching a tournament's tables. A restart forgets the spectators, until they press Refresh."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from discord.utils import format_dt

from bot import clock
from bot.delivery.pictures import Illustrator
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.table_message import closing_row, log_and_review_buttons
from bot.features.routes import Routes
from bot.features.tournaments.model.tournament import RoundTable, Tournament
from bot.features.tournaments.running.policy import TournamentPolicy
from bot.features.tournaments.screens.hand import fixture_of, table_heading, table_standings_button
from bot.features.tournaments.screens.panels import Panel, PanelKind
from bot.features.tournaments.wording import EntrantNames, heading
from bot.messages.ids import CHOSEN
from bot.messages.message import Button, Menu, MenuOption, Message, lines, message, row, small
from bot.messages.names import Names
from bot.messages.status import over, status
from bot.messages.text import countdown
from bot.messages.text_table import deal_illustration
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.addresses import TOKEN_LIFE
from bot.table.policy import Secret
from bot.table.view import TableView
from render.style import Say, Style
from render.table.pictures import table_picture

if TYPE_CHECKING:
    from bot.features.tournaments.env import Env

routes = Routes(needs_server=True)
# Each spectator costs a picture and an upload for every frame.
MOST_AT_A_TABLE = 12
MOST_OVERALL = 64
_MOST_MENU_OPTIONS, _DETAIL_LENGTH = 25, 50


def watchable(tournament: Tournament) -> list[RoundTable]:
    """Return the tables that an onlooker can follow now."""
    round_ = tournament.round
    if tournament.plan.duplicate or round_ is None or round_.over:
        return []
    return [one for one in round_.tables if one.table_id and not one.result]


def watch_message(say: Say, tournament: Tournament) -> Message:
    names, options = EntrantNames(say, tournament), []
    for table in watchable(tournament):
        teams = " – ".join(" & ".join(map(names.plain, pair)) for pair in table.seating)
        detail = teams if len(teams) <= _DETAIL_LENGTH else f"{teams[: _DETAIL_LENGTH - 1]}…"
        options.append(
            MenuOption(say("evening-table", table=table.number), str(table.table_id), detail)
        )
    menus = (
        Menu(
            say("evening-choose-table"),
            follow_chosen.id(tournament.id, first, CHOSEN),
            tuple(options[first : first + _MOST_MENU_OPTIONS]),
        )
        for first in range(0, len(options), _MOST_MENU_OPTIONS)
    )
    why_none = say("evening-watch-duplicate" if tournament.plan.duplicate else "evening-watch-none")
    return message(
        lines(heading(say, tournament), say("evening-watch") if options else why_none), *menus
    )


def watch_panel() -> Panel:
    return Panel(PanelKind.WATCH, 0, lambda view: watch_message(view.say, view.tournament))


def follower_message(table: TableView, style: Style, until: datetime) -> Message:
    """Show a table to a spectator. The message is edited until its token expires."""
    say, fixture, view = style.say, fixture_of(table), table.view
    title = table_heading(say, fixture)
    if fixture.cancelled:
        return message(lines(title, say("fixture-cancelled")))
    expiry = small(say("follow-until", time=format_dt(until, "t")))
    tools = row(
        Button(say("button-refresh"), refresh_followed.id(table.id)),
        Button(say("follow-stop"), unfollow.id(table.id)),
    )
    if view is None and table.deadline:
        waiting = say("follow-waiting", countdown=countdown(table.deadline))
        return message(lines(title, waiting), tools, expiry)
    if view is None:
        return message(lines(title, say("match-stopped")))
    picture = deal_illustration(table_picture, table, view, style)
    status_text = status(Names(say, table), table, view)
    if over(table):
        closing = (table_standings_button(say, fixture), *closing_row(say, table))
        return message(title, picture, status_text, closing)
    overtime = say("fixture-overtime") if fixture.overtime else None
    log = log_and_review_buttons(say, table)[0]
    return message(title, picture, lines(status_text, overtime), (*tools, log), expiry)


def unfollowed_message(say: Say, table: TableView) -> Message:
    again = Button(say("follow-again"), refresh_followed.id(table.id))
    return message(lines(table_heading(say, fixture_of(table)), say("follow-stopped")), row(again))


class _Follower(NamedTuple):
    table: Table
    until: datetime


@dataclass
class Followers:
    tables: Tables
    answers: LiveAnswers
    illustrator: Illustrator

    def __post_init__(self) -> None:
        self._by_person: dict[int, _Follower] = {}

    async def follow(self, request: Request, table: Table, *, in_place: bool = False) -> None:
        """Show the asker a table, in place of any that they were following."""
        await self._require_not_playing(request, table)
        self._require_room(request.user_id, table)
        self._drop(request.user_id)
        self._by_person[request.user_id] = _Follower(table, clock.now() + TOKEN_LIFE)
        await self._show(request, table, in_place)

    async def unfollow(self, request: Request, table: Table) -> None:
        _require_followable(table)
        if (follower := self._by_person.get(request.user_id)) and follower.table is table:
            self._drop(request.user_id)
        await self._show(request, table, in_place=True)

    def touch(self, table: Table) -> None:
        self.answers.touch(("followed", table.state.id))

    async def _require_not_playing(self, request: Request, table: Table) -> None:
        _require_followable(table)
        for own in await self.tables.unfinished(request.scope, request.user_id):
            policy, seat = own.state.policy, own.state.seat_of(request.user_id)
            if policy.scheduled and seat and seat not in policy.seating.locked_out:
                raise Refusal("follow-refuse-playing")

    def _require_room(self, user_id: int, table: Table) -> None:
        now = clock.now()
        self._by_person = {key: one for key, one in self._by_person.items() if one.until > now}
        others = (one.table for key, one in self._by_person.items() if key != user_id)
        watched_tables = [one for one in others if not one.state.over]
        if watched_tables.count(table) >= MOST_AT_A_TABLE:
            raise Refusal("follow-refuse-table-full", most=MOST_AT_A_TABLE)
        if len(watched_tables) >= MOST_OVERALL:
            raise Refusal("follow-refuse-full")

    def _drop(self, user_id: int) -> None:
        if follower := self._by_person.pop(user_id, None):
            self.touch(follower.table)

    async def _show(self, request: Request, table: Table, in_place: bool) -> None:
        compose = partial(self._compose, table, request.user_id, request.channel_id, request.style)
        subject = ("followed", table.state.id)
        await self.answers.show(request, subject, "table", compose, in_place=in_place)

    def _compose(self, table: Table, user_id: int, channel_id: int, style: Style) -> Message:
        follower, view = self._by_person.get(user_id), table.view_for(None)
        if follower is None or follower.table is not table:
            return unfollowed_message(style.say, view)
        frame = follower_message(view, style, follower.until)
        return self.illustrator.adapt(frame, channel_id, user_id)


@routes.click("tournament-watch")
async def watch(env: "Env", request: Request, tournament_id: int) -> None:
    tournament = await env.panels.find(request, tournament_id)
    await env.panels.show(request, tournament, watch_panel(), in_place=False)


@routes.click("tournament-follow")
async def follow_chosen(
    env: "Env", request: Request, _tournament_id: int, _menu: int, table: Table
) -> None:
    await env.followers.follow(request, table)


@routes.click("follow")
async def follow(env: "Env", request: Request, table: Table) -> None:
    await env.followers.follow(request, table)


@routes.click("follow-on")
async def refresh_followed(env: "Env", request: Request, table: Table) -> None:
    await env.followers.follow(request, table, in_place=True)


@routes.click("unfollow")
async def unfollow(env: "Env", request: Request, table: Table) -> None:
    await env.followers.unfollow(request, table)


def _require_followable(table: Table) -> None:
    policy = table.state.policy
    if not isinstance(policy, TournamentPolicy):
        raise Refusal("refuse-unknown-button")
    if not table.state.may_see(None, Secret.CURRENT_DEAL):
        raise Refusal("fixture-secret")
