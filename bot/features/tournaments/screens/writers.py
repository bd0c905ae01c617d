"""Keeping each tournament's public message and its pings up to date in the channel."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot import clock
from bot.clock import Expiring
from bot.delivery.live_message import ChannelTarget, LiveMessage, WriterServices
from bot.delivery.private_answers import LiveAnswers
from bot.delivery.reconciling import Notices
from bot.delivery.request import Request
from bot.delivery.sender import nonce_of
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.tournaments.model.progress import reminder_time
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.messages import ENDED, MAIN, PostStore
from bot.messages.message import Message
from bot.runtime.background import Scheduler
from bot.runtime.pool import Urgency
from bot.runtime.registry import Tables
from bot.settings import Shards
from bot.store.addresses import Post
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from render.presentation import shown_number
from render.style import Say, Style

# For this long, a sign-up with no set time is reposted below new chat, as it may start soon.
_UNTIMED_FOLLOWS_CHAT_FOR = timedelta(minutes=30)
# The players' hands are in the same channel, and each repost pushes them up.
_SECONDS_BETWEEN_POSTS = 120
_NOT_POSTED = 0
"""The message id of a ping that had nobody to mention, or that Discord refused."""
PARTNER = "partner"
"""How the topics of pings about a partner begin."""
REMINDERS = "tournament reminders"
# How long an ended tournament's writer is kept: longer than a token lasts, or than it retries.
_ENDED_WRITER_SECONDS = 3600


Progress = Mapping[int, int]
"""By table id: the deal that it is playing, or 0 while it waits for its people."""


class Composers(NamedTuple):
    """What makes the messages. They are handed in, as their buttons' handlers use this module."""

    main: Callable[[Style, Tournament, Progress], Message]
    pings: Callable[[Say, Tournament, datetime], dict[str, Message | None]]


class TournamentWriter:
    """Writes a tournament's main public message, and holds the writer of its pings."""

    def __init__(
        self,
        services: WriterServices,
        store: PostStore,
        composers: Composers,
        tournament: Tournament,
        report_loss: Callable[[Tournament, Obstacle], Awaitable[None]],
    ) -> None:
        self._services = services
        self.tournament = tournament
        """The latest state."""
        self.obstacle: Obstacle | None = None
        """Why its channel is out of reach, while it is."""
        self._store = store
        self._composers = composers
        self.progress: dict[int, int] = {}
        self._report_loss = report_loss
        self._ending_pending = MAIN in store.of(tournament.id) or not tournament.status.ended
        self._end_sent = False
        name = f"tournament {tournament.id}"
        self.target = ChannelTarget(self, name, store.main(tournament.id), _SECONDS_BETWEEN_POSTS)
        self.live = LiveMessage(
            services, name, self.target, self._compose, send=self._send, on_idle=self._on_idle
        )
        self.pings = PingWriter(services, store, composers, self)

    @property
    def say(self) -> Say:
        tournament = self.tournament
        return self._services.preferences.public_language(tournament.scope, tournament.venue.locale)

    def try_again(self) -> None:
        """Write to a channel that had refused it."""
        self.obstacle = None
        self.target.regain()

    @property
    def channel_id(self) -> int:
        return self.tournament.venue.channel_id

    @property
    def in_use(self) -> bool:
        tournament, now = self.tournament, clock.now()
        if tournament.status is not Status.SIGN_UP:
            # The podium is an edit, which can be repeated without making two.
            return tournament.status is Status.PLAYING
        reminder = reminder_time(tournament)
        return (
            reminder <= now if reminder else now < tournament.created_at + _UNTIMED_FOLLOWS_CHAT_FOR
        )

    def _compose(self) -> Message:
        message = self._composers.main(Style(self.say), self.tournament, self.progress)
        return self._services.illustrator.adapt(message, self.channel_id)

    async def _send(self, message: Message) -> None:
        # If the tournament changed after this frame was composed, another frame is due.
        final_frame = self.tournament.status.ended and self.live.due is None
        await self.target.send(message)
        if final_frame:
            self._end_sent, self._ending_pending = True, False

    async def may_post(self) -> bool:
        if not self.tournament.status.ended:
            return True
        if not (self._ending_pending and self.tournament.status is Status.FINISHED):
            return False
        # Saved first: after a kill, a podium whose posting wasn't recorded isn't repeated.
        if self.target.post:
            await self._store.save(self.tournament.id, ENDED, self.target.post)
        return True

    def save_post(self, post: Post) -> None:
        topic = ENDED if ENDED in self._store.of(self.tournament.id) else MAIN
        self.live.store(self._store.save(self.tournament.id, topic, post))

    async def channel_lost(self, channel_id: int, obstacle: Obstacle) -> None:
        self.obstacle = obstacle
        await self._report_loss(self.tournament, obstacle)

    def _on_idle(self) -> None:
        settled = self._end_sent or (self.obstacle and self.tournament.status.ended)
        if settled and self.target.post:
            self.live.store(self._store.save(self.tournament.id, ENDED, self.target.post))


class PingWriter(Notices):
    """Posts a tournament's pings, and deletes each once it no longer applies."""

    def __init__(
        self,
        services: WriterServices,
        store: PostStore,
        composers: Composers,
        main: TournamentWriter,
    ) -> None:
        super().__init__(services, main.live.name)
        self._store = store
        self._composers = composers
        self._main = main
        self._id = main.tournament.id
        self._shown: dict[str, Message] = {}
        """By topic. A restart forgets it, so a posted ping is then rewritten once."""
        self._latest: dict[str, Message | None] = {}
        self._partner_pings: set[Message] = set()
        self._removals = Counter[str]()
        """By topic. One that comes back needs a new nonce."""

    def _wanted(self) -> dict[str, Message | None]:
        self._latest = self._composers.pings(self._main.say, self._main.tournament, clock.now())
        return self._latest

    def _posted(self) -> dict[str, Post]:
        posts = self._store.of(self._id).items()
        return {topic: post for topic, post in posts if topic not in (MAIN, ENDED)}

    def _needs_rewrite(self, topic: str, post: Post) -> bool:
        """Tell whether a ping's text is outdated, or it mentions someone who is off the list."""
        if post.message_id == _NOT_POSTED:
            return False
        tournament = self._main.tournament
        known = {one.person.id for one in tournament.entrants.values()}
        known |= {tournament.organiser.id} if tournament.prize_withheld else set()
        shown, latest = self._shown.get(topic), self._latest[topic]
        if shown is None or not known.issuperset(shown.pings):
            return True
        return latest is not None and latest.parts[0] != shown.parts[0]

    async def _post(self, topic: str, ping: Message | None) -> None:
        post = Post(self._main.tournament.venue.channel_id, _NOT_POSTED)
        if ping and not self._main.obstacle:
            # The nonce is the same at each try, so Discord keeps one copy if an answer is lost.
            nonce = nonce_of(f"tournament {self._id} {topic} {self._removals[topic]}")
            # Naming the same partner again and again notifies them once.
            sent = replace(ping, pings=()) if ping in self._partner_pings else ping
            posting = self._services.sender.post(post.channel_id, sent, nonce)
            if isinstance(answer := await self._send(posting), Post):
                post, self._shown[topic] = answer, ping
                if topic.startswith(PARTNER):
                    self._partner_pings.add(ping)
        await self._store.save(self._id, topic, post)

    async def _rewrite_or_remove(self, topic: str, post: Post, ping: Message | None) -> None:
        if ping:
            # An edit notifies nobody.
            await self._send(self._services.sender.edit_post(post, ping))
            self._shown[topic] = ping
            return
        if post.message_id != _NOT_POSTED:
            await self._services.sender.delete_post(post)
        self._shown.pop(topic, None)
        self._removals[topic] += 1
        await self._store.drop(self._id, topic)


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
        self._open: dict[int, TournamentWriter] = {}
        self._ended = Expiring[int, TournamentWriter](_ENDED_WRITER_SECONDS)
        self._by_table: dict[int, TournamentWriter] = {}

    async def prepare(self, composers: Composers) -> None:
        self._composers = composers
        await self.posts.load()

    def writer(self, tournament: Tournament) -> TournamentWriter:
        """Return a tournament's writer, made if need be. It holds the latest state shown."""
        writer = self._open.get(tournament.id) or self._ended.get(tournament.id)
        if writer is None:
            writer = TournamentWriter(
                self.services, self.posts, self._composers, tournament, self._on_channel_lost
            )
        (self._ended if writer.tournament.status.ended else self._open)[tournament.id] = writer
        return writer

    def show(self, tournament: Tournament) -> None:
        """Bring every message up to date, after a step."""
        writer = self.writer(tournament)
        before, writer.tournament = writer.tournament, tournament
        if tournament.status.ended:
            self._ended[tournament.id] = self._open.pop(tournament.id, writer)
        self._follow_tables(writer)
        advanced = before.status != tournament.status or len(before.rounds) != len(
            tournament.rounds
        )
        if advanced and writer.obstacle:
            writer.try_again()
        writer.live.touch(Urgency.TABLE)
        writer.pings.touch()
        self.answers.touch(("tournament", tournament.id))
        self.answers.touch(("tournaments", tournament.scope))
        if (reminder := reminder_time(tournament)) and reminder > clock.now():
            self.scheduler.run_by(REMINDERS, reminder)

    def retry_on_click(self, request: Request, tournament: Tournament) -> None:
        """Retry a channel that refused a write, if a click there shows the permissions are back."""
        main = self.writer(tournament)
        if main.obstacle and request.channel_id == tournament.venue.channel_id:
            with suppress(Refusal):
                require_postable(request)
                main.try_again()

    def in_channel(self, channel_id: int) -> list[TournamentWriter]:
        return [one for one in self._open.values() if one.channel_id == channel_id]

    def table_changed(self, state: TableState) -> None:
        writer = self._by_table.get(state.id)
        if writer and writer.progress[state.id] != (deal := _deal(state)):
            writer.progress[state.id] = deal
            writer.live.touch(Urgency.TABLE)

    async def resume(self) -> None:
        """Go on with the messages that a restart left unfinished."""
        unended = await self.store.unended(self.shards.owns)
        ended_ids = set(self.posts.unsettled()) - {one.id for one in unended}
        ended = [one for key in ended_ids if (one := await self.store.get(key))]
        for tournament in (*unended, *ended):
            if self.shards.owns(tournament.venue.guild_id):
                self.show(self.writer(tournament).tournament)

    async def remind(self) -> datetime | None:
        due_times = []
        for writer in self._open.values():
            if reminder := reminder_time(writer.tournament):
                if reminder > clock.now():
                    due_times.append(reminder)
                else:
                    writer.pings.touch()
        return min(due_times, default=None)

    def _follow_tables(self, writer: TournamentWriter) -> None:
        round_ = writer.tournament.round
        tables = round_.tables if round_ and not round_.over else ()
        live = {one.table_id for one in tables if one.table_id and not one.result}
        for table_id in writer.progress.keys() - live:
            del writer.progress[table_id], self._by_table[table_id]
        if new := live - writer.progress.keys():
            states = {table.state.id: table.state for table in self.tables.loaded}
            for table_id in new:
                writer.progress[table_id] = _deal(states[table_id]) if table_id in states else 0
                self._by_table[table_id] = writer

    async def _on_channel_lost(self, tournament: Tournament, obstacle: Obstacle) -> None:
        self.answers.touch(("tournament", tournament.id))
        # A started tournament plays on: its people find their tables from any other channel.
        if obstacle is Obstacle.GONE and tournament.status is Status.SIGN_UP:
            with suppress(Refusal):
                await self.director.abandon(tournament.id)


def _deal(state: TableState) -> int:
    match = state.match
    return 0 if state.stage is Stage.LOBBY else shown_number(match.rules, match.sheet, match.number)
