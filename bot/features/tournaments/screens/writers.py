"""All the messages of each tournament, and what puts them out of date."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot import clock
from bot.clock import Expiring
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.delivery.writer import WriterServices
from bot.errors import Refusal
from bot.events import MessagePosted, MessagesDeleted, Ready, Starting
from bot.features.routes import Routes
from bot.features.tournaments.call_writer import CallWriter
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.public_writer import TournamentWriter
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.messages import PostStore
from bot.runtime.background import HOURLY, Scheduler
from bot.runtime.pool import Urgency
from bot.runtime.registry import TableChanged, Tables
from bot.settings import Shards
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from render.presentation import shown_number

routes = Routes()

_REMINDERS = "tournament reminders"
# Longer than a token lasts, and than a writer goes on trying.
_KEPT_SECONDS = 3600


class _Shown(NamedTuple):
    main: TournamentWriter
    calls: CallWriter
    progress: dict[int, int]


@dataclass
class TournamentScreens:
    services: WriterServices
    posts: PostStore
    store: TournamentStore
    director: Director
    answers: LiveAnswers
    tables: Tables
    scheduler: Scheduler
    shards: Shards

    def __post_init__(self) -> None:
        self._open: dict[int, _Shown] = {}
        self._ended = Expiring[int, _Shown](_KEPT_SECONDS)
        self._by_table: dict[int, _Shown] = {}

    def writer(self, tournament: Tournament) -> TournamentWriter:
        """Return the writer of its message, which always has its latest state."""
        return self._of(tournament).main

    def show(self, tournament: Tournament) -> None:
        """Bring every message up to date, after a step."""
        shown = self._of(tournament)
        before, shown.main.tournament = shown.main.tournament, tournament
        if tournament.status.ended:
            self._ended[tournament.id] = self._open.pop(tournament.id, shown)
        self._follow_tables(shown)
        turned = (before.status, len(before.rounds)) != (tournament.status, len(tournament.rounds))
        if turned and shown.main.obstacle:
            shown.main.try_again()
        shown.main.touch(Urgency.TABLE)
        shown.calls.touch()
        self.answers.touch(("tournament", tournament.id))
        self.answers.touch(("tournaments", tournament.scope))
        if (reminder := reminder_time(tournament)) and reminder > clock.now():
            self.scheduler.expect(_REMINDERS, reminder)

    def clicked(self, request: Request, tournament: Tournament) -> None:
        """Write again to a channel that had refused, if a click there shows that it may."""
        main = self.writer(tournament)
        if main.obstacle and request.channel_id == tournament.venue.channel_id:
            with suppress(Refusal):
                require_postable(request)
                main.try_again()

    def in_channel(self, channel_id: int) -> list[TournamentWriter]:
        writers = (shown.main for shown in self._open.values())
        return [one for one in writers if one.tournament.venue.channel_id == channel_id]

    def table_changed(self, state: TableState) -> None:
        shown = self._by_table.get(state.id)
        if shown and shown.progress[state.id] != (deal := _deal(state)):
            shown.progress[state.id] = deal
            shown.main.touch(Urgency.TABLE)

    async def carry_on(self) -> None:
        """Take up the messages that a restart left unfinished."""
        unended = await self.store.unended(self.shards.owns)
        left = set(self.posts.unsettled()) - {one.id for one in unended}
        ended = [one for key in left if (one := await self.store.get(key))]
        for tournament in (*unended, *ended):
            if self.shards.owns(tournament.venue.guild_id):
                self.show(self.writer(tournament).tournament)
        self.scheduler.repeat(_REMINDERS, self._remind, HOURLY)

    async def _remind(self) -> datetime | None:
        coming = []
        for shown in self._open.values():
            if reminder := reminder_time(shown.main.tournament):
                if reminder > clock.now():
                    coming.append(reminder)
                else:
                    shown.calls.touch()
        return min(coming, default=None)

    def _of(self, tournament: Tournament) -> _Shown:
        shown = self._open.get(tournament.id) or self._ended.get(tournament.id)
        if shown is None:
            progress: dict[int, int] = {}
            main = TournamentWriter(self.services, self.posts, tournament, progress, self._lost)
            shown = _Shown(main, CallWriter(self.services, self.posts, main), progress)
        (self._ended if shown.main.tournament.status.ended else self._open)[tournament.id] = shown
        return shown

    def _follow_tables(self, shown: _Shown) -> None:
        played = shown.main.tournament.round
        tables = played.tables if played and not played.over else ()
        live = {one.table_id for one in tables if one.table_id and not one.result}
        for table_id in shown.progress.keys() - live:
            del shown.progress[table_id], self._by_table[table_id]
        if new := live - shown.progress.keys():
            states = {table.state.id: table.state for table in self.tables.loaded}
            for table_id in new:
                shown.progress[table_id] = _deal(states[table_id]) if table_id in states else 0
                self._by_table[table_id] = shown

    async def _lost(self, tournament: Tournament, obstacle: Obstacle) -> None:
        self.answers.touch(("tournament", tournament.id))
        # One that has started plays on: its people find their tables from any other channel.
        if obstacle is Obstacle.GONE and tournament.status is Status.SIGN_UP:
            with suppress(Refusal):
                await self.director.abandon(tournament.id)


def _deal(state: TableState) -> int:
    match = state.match
    return 0 if state.stage is Stage.LOBBY else shown_number(match.rules, match.sheet, match.number)


@routes.on(Starting)
async def load_posts(_: Starting, *, posts: PostStore) -> None:
    await posts.load()


@routes.on(Ready)
async def carry_on(_: Ready, *, screens: TournamentScreens) -> None:
    await screens.carry_on()


@routes.on(TournamentChanged)
async def show_change(event: TournamentChanged, *, screens: TournamentScreens) -> None:
    screens.show(event.tournament)


@routes.on(TableChanged)
async def show_progress(event: TableChanged, *, screens: TournamentScreens) -> None:
    screens.table_changed(event.table.state)


@routes.on(MessagePosted)
async def count_chatter(event: MessagePosted, *, screens: TournamentScreens) -> None:
    for writer in screens.in_channel(event.channel_id):
        writer.chatter(event.message_id)


@routes.on(MessagesDeleted)
async def post_again(event: MessagesDeleted, *, screens: TournamentScreens) -> None:
    for writer in screens.in_channel(event.channel_id):
        for message_id in event.message_ids:
            writer.deleted(message_id)
