"""Watching a tournament's table. A restart forgets who was, until they press Refresh."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from bot import clock
from bot.delivery.pictures import Illustrator
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.routes import Routes
from bot.features.tournaments.follow_message import follower_message, unfollowed_message
from bot.features.tournaments.running.policy import TournamentPolicy
from bot.messages.message import Message
from bot.runtime.registry import TableChanged, Tables
from bot.runtime.table import Table
from bot.store.addresses import TOKEN_LIFE
from render.style import Style

routes = Routes(needs_server=True)

# Each of them costs a picture and an upload for every frame.
MOST_AT_A_TABLE = 12
MOST_OVERALL = 64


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
        await self._require_free(request, table)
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

    async def _require_free(self, request: Request, table: Table) -> None:
        _require_followable(table)
        for own in await self.tables.unfinished(request.scope, request.user_id):
            policy, seat = own.state.policy, own.state.seat_of(request.user_id)
            if policy.scheduled and seat and not policy.keeps_out(seat):
                raise Refusal("follow-refuse-playing")

    def _require_room(self, user_id: int, table: Table) -> None:
        now = clock.now()
        self._by_person = {key: one for key, one in self._by_person.items() if one.until > now}
        others = (one.table for key, one in self._by_person.items() if key != user_id)
        live = [one for one in others if not one.state.over]
        if live.count(table) >= MOST_AT_A_TABLE:
            raise Refusal("follow-refuse-table-full", most=MOST_AT_A_TABLE)
        if len(live) >= MOST_OVERALL:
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
        shown = follower_message(view, style, follower.until)
        return self.illustrator.adapt(shown, channel_id, user_id)


@routes.click("follow")
async def follow(request: Request, table: Table, *, followers: Followers) -> None:
    await followers.follow(request, table)


@routes.click("follow-on")
async def follow_on(request: Request, table: Table, *, followers: Followers) -> None:
    await followers.follow(request, table, in_place=True)


@routes.click("unfollow")
async def unfollow(request: Request, table: Table, *, followers: Followers) -> None:
    await followers.unfollow(request, table)


@routes.on(TableChanged)
async def show_change(event: TableChanged, *, followers: Followers) -> None:
    if isinstance(event.before.policy, TournamentPolicy):
        followers.touch(event.table)


def _require_followable(table: Table) -> None:
    policy = table.state.policy
    if not isinstance(policy, TournamentPolicy):
        raise Refusal("refuse-unknown-button")
    if refusal := policy.secrecy():
        raise refusal
