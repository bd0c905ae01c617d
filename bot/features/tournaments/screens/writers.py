"""Keeping each tournament's public message and its pings up to date in the channel."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from bot import clock
from bot.clock import Expiring
from bot.delivery.failures import FAILURES, describe, is_temporary
from bot.delivery.post_writer import PostWriter
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.request import Request
from bot.delivery.sender import nonce_of
from bot.delivery.venues import require_postable
from bot.delivery.writer import WriterServices
from bot.errors import Refusal
from bot.events import MessagePosted, MessagesDeleted
from bot.features.routes import Routes
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.messages import ENDED, MAIN, PostStore
from bot.messages.message import Message
from bot.runtime.background import HOURLY, Backoff, Scheduler
from bot.runtime.pool import Urgency
from bot.runtime.registry import TableChanged, Tables
from bot.settings import Shards
from bot.store.addresses import Post
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from render.presentation import shown_number
from render.style import Say, Style

log = logging.getLogger(__name__)
routes = Routes()
# A sign-up with no set time is assumed to start soon, for this long.
_UNTIMED_FOLLOWS_CHAT_FOR = timedelta(minutes=30)
_NOT_POSTED = 0
"""The message id of a ping that had nobody to mention, or that Discord refused."""
_REMINDERS = "tournament reminders"
# Longer than a token lasts, and than a writer goes on trying.
_KEPT_SECONDS = 3600


Progress = Mapping[int, int]
"""By table id: the deal that it is playing, or 0 while it waits for its people."""


class Composers(NamedTuple):
    """What makes the messages. They are handed in, as their buttons' handlers use this module."""

    main: Callable[[Style, Tournament, Progress], Message]
    pings: Callable[[Say, Tournament, datetime], dict[str, Message | None]]


class TournamentWriter(PostWriter):
    """Writes a tournament's main public message."""

    # Its players' hands are in the same channel, and each move of it pushes them up.
    _SETTLING_SECONDS = 120

    def __init__(
        self,
        services: WriterServices,
        store: PostStore,
        composers: Composers,
        tournament: Tournament,
        progress: Progress,
        report_loss: Callable[[Tournament, Obstacle], Awaitable[None]],
    ) -> None:
        super().__init__(services, f"tournament {tournament.id}", store.main(tournament.id))
        self.tournament = tournament
        """The latest state."""
        self.obstacle: Obstacle | None = None
        """Why its channel is out of reach, while it is."""
        self._store = store
        self._composers = composers
        self._progress = progress
        self._report_loss = report_loss
        self._ending_pending = MAIN in store.of(tournament.id) or not tournament.status.ended
        self._end_sent = False

    @property
    def say(self) -> Say:
        tournament = self.tournament
        return self._services.preferences.public_language(tournament.scope, tournament.venue.locale)

    def try_again(self) -> None:
        """Write to a channel that had refused it."""
        self._lost = self.obstacle = None
        self._redraw()

    @property
    def _channel_id(self) -> int:
        return self.tournament.venue.channel_id

    @property
    def _subject(self) -> str:
        return self._name

    @property
    def _follows_chat(self) -> bool:
        tournament, now = self.tournament, clock.now()
        if tournament.status is not Status.SIGN_UP:
            # The podium is an edit, which can be repeated without making two.
            return tournament.status is Status.PLAYING
        reminder = reminder_time(tournament)
        return (
            reminder <= now if reminder else now < tournament.created_at + _UNTIMED_FOLLOWS_CHAT_FOR
        )

    def _compose(self) -> Message:
        message = self._composers.main(Style(self.say), self.tournament, self._progress)
        return self._services.illustrator.adapt(message, self._channel_id)

    async def _send(self, message: Message) -> None:
        # A change since the frame was made has left another one due.
        last = self.tournament.status.ended and self._due is None
        await super()._send(message)
        if last:
            self._end_sent, self._ending_pending = True, False

    async def _may_post(self) -> bool:
        if not self.tournament.status.ended:
            return True
        if not (self._ending_pending and self.tournament.status is Status.FINISHED):
            return False
        # Saved first: after a kill, a podium whose posting wasn't recorded isn't repeated.
        if self._post:
            await self._store.save(self.tournament.id, ENDED, self._post)
        return True

    def _save(self, post: Post) -> None:
        topic = ENDED if ENDED in self._store.of(self.tournament.id) else MAIN
        self._note_address(self._store.save(self.tournament.id, topic, post))

    async def _when_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        self.obstacle = obstacle
        await self._report_loss(self.tournament, obstacle)

    def _when_idle(self) -> None:
        settled = self._end_sent or (self.obstacle and self.tournament.status.ended)
        if settled and self._post:
            self._note_address(self._store.save(self.tournament.id, ENDED, self._post))


class PingWriter:
    """Posts a tournament's pings, and deletes each once it no longer applies."""

    def __init__(
        self,
        services: WriterServices,
        store: PostStore,
        composers: Composers,
        main: TournamentWriter,
    ) -> None:
        self._services = services
        self._store = store
        self._composers = composers
        self._main = main
        self._id = main.tournament.id
        self._task: asyncio.Task[None] | None = None
        self._mentioned: dict[str, tuple[int, ...]] = {}
        """By topic. A restart forgets it, so a posted ping is then rewritten once."""

    def touch(self) -> None:
        """Note that the tournament has changed, or that time has passed."""
        busy = self._task and not self._task.done()
        if not busy and self._out_of_date():
            self._task = self._services.background.start(self._write(), f"tournament {self._id}")

    def _out_of_date(self) -> dict[str, Message | None]:
        """Return the topics to take down, then those to post or rewrite."""
        wanted = self._composers.pings(self._main.say, self._main.tournament, clock.now())
        posts = self._store.of(self._id)
        due = {
            topic: ping
            for topic, ping in wanted.items()
            if topic not in posts or self._mentions_non_entrant(topic, posts[topic])
        }
        return dict.fromkeys(posts.keys() - {MAIN, ENDED} - wanted.keys()) | due

    def _mentions_non_entrant(self, topic: str, post: Post) -> bool:
        """Tell whether a ping may mention someone who has since been forgotten or left the list."""
        if post.message_id == _NOT_POSTED:
            return False
        tournament = self._main.tournament
        known = {one.person.id for one in tournament.entrants.values()}
        known |= {tournament.organiser.id} if tournament.prize_withheld else set()
        return topic not in self._mentioned or not known.issuperset(self._mentioned[topic])

    async def _write(self) -> None:
        backoff = Backoff()
        while due := self._out_of_date():
            try:
                for topic, ping in due.items():
                    post = self._store.of(self._id).get(topic)
                    if post is None:
                        await self._post(topic, ping)
                    elif ping:
                        await self._rewrite(topic, post, ping)
                    else:
                        await self._delete(topic, post)
            except sqlite3.Error as error:
                log.warning("tournament %d: a ping's id was not saved (%s)", self._id, error)
            except FAILURES as error:
                log.warning("tournament %d: a ping failed (%s)", self._id, describe(error))
                if backoff.exhausted:
                    return
                await asyncio.sleep(backoff.fail())

    async def _post(self, topic: str, ping: Message | None) -> None:
        post = Post(self._main.tournament.venue.channel_id, _NOT_POSTED)
        if ping and not self._main.obstacle:
            # The same at each try, so that Discord keeps one copy even if an answer was lost.
            nonce = nonce_of(f"tournament {self._id} {topic}")
            try:
                post = await self._services.sender.post(post.channel_id, ping, nonce)
                self._mentioned[topic] = ping.pings
            except FAILURES as error:
                if is_temporary(error):
                    raise
                log.info("tournament %d: a ping was refused (%s)", self._id, describe(error))
        await self._store.save(self._id, topic, post)

    async def _rewrite(self, topic: str, post: Post, ping: Message) -> None:
        """An edit notifies nobody."""
        try:
            await self._services.sender.edit_post(post, ping)
        except FAILURES as error:
            if is_temporary(error):
                raise
            log.info("tournament %d: a ping was not rewritten (%s)", self._id, describe(error))
        self._mentioned[topic] = ping.pings

    async def _delete(self, topic: str, post: Post) -> None:
        if post.message_id != _NOT_POSTED:
            await self._services.sender.delete_post(post)
        self._mentioned.pop(topic, None)
        await self._store.drop(self._id, topic)


class _Writers(NamedTuple):
    main: TournamentWriter
    pings: PingWriter
    progress: dict[int, int]


@dataclass
class TournamentScreens:
    """Holds each tournament's writers, and tells them when to write."""

    services: WriterServices
    posts: PostStore
    store: TournamentStore
    director: Director
    answers: LiveAnswers
    tables: Tables
    scheduler: Scheduler
    shards: Shards

    def __post_init__(self) -> None:
        self._open: dict[int, _Writers] = {}
        self._ended = Expiring[int, _Writers](_KEPT_SECONDS)
        self._by_table: dict[int, _Writers] = {}

    async def prepare(self, composers: Composers) -> None:
        self._composers = composers
        await self.posts.load()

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
        new_stage = (before.status, len(before.rounds)) != (
            tournament.status,
            len(tournament.rounds),
        )
        if new_stage and shown.main.obstacle:
            shown.main.try_again()
        shown.main.touch(Urgency.TABLE)
        shown.pings.touch()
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

    async def resume(self) -> None:
        """Go on with the messages that a restart left unfinished."""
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
                    shown.pings.touch()
        return min(coming, default=None)

    def _of(self, tournament: Tournament) -> _Writers:
        shown = self._open.get(tournament.id) or self._ended.get(tournament.id)
        if shown is None:
            progress: dict[int, int] = {}
            main = TournamentWriter(
                self.services, self.posts, self._composers, tournament, progress, self._lost
            )
            shown = _Writers(
                main, PingWriter(self.services, self.posts, self._composers, main), progress
            )
        (self._ended if shown.main.tournament.status.ended else self._open)[tournament.id] = shown
        return shown

    def _follow_tables(self, shown: _Writers) -> None:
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
