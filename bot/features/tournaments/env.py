"""Tournaments, from sign-up to podium: their services, then shared ones, and subscriptions."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot import clock
from bot.delivery.private_answers import LiveAnswers
from bot.errors import Refusal
from bot.events import Events, MessagePosted, MessagesDeleted, Ready, ServerLeft, Starting
from bot.features.gathering.store import PingCooldownStore
from bot.features.learning.past import Archive
from bot.features.play.opening import TableStarter
from bot.features.rankings.results import ResultsChanged
from bot.features.routes import Feature
from bot.features.tournaments import store
from bot.features.tournaments.events import TournamentChanged, TournamentEnded
from bot.features.tournaments.model.tournament import Status
from bot.features.tournaments.running.commits import SCHEDULE, Commits
from bot.features.tournaments.running.director import Director, entry_refusal, refresh_names
from bot.features.tournaments.running.policy import TournamentPolicy
from bot.features.tournaments.running.prizes import Prizes
from bot.features.tournaments.running.rounds import RoundRunner
from bot.features.tournaments.running.schedule import Schedule
from bot.features.tournaments.running.server_events import ServerEvents
from bot.features.tournaments.screens import (
    comparison,
    entry,
    following,
    hand,
    organiser,
    planning,
    public,
    rules,
    standings,
)
from bot.features.tournaments.screens.following import Followers
from bot.features.tournaments.screens.panels import PanelKind, TournamentPanels
from bot.features.tournaments.screens.pings import current_pings
from bot.features.tournaments.screens.public import public_message, saved_panel
from bot.features.tournaments.screens.writers import REMINDERS, Composers, TournamentScreens
from bot.features.tournaments.store import STORED_DATA, TournamentStore
from bot.features.tournaments.store.messages import PanelStore, PostStore, ServerEventStore
from bot.features.tournaments.store.prizes import Prize, PrizeStore
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.runtime.registry import TableChanged, Tables
from bot.settings import Shards
from bot.store.database import Database
from bot.store.personal_data import PeopleErased
from bot.store.preferences import Preferences
from bot.store.tables import MatchEnded


@dataclass
class Env:
    director: Director
    prizes: Prizes
    schedule: Schedule
    rounds: RoundRunner
    tournaments: TournamentStore
    server_events: ServerEvents
    panels: TournamentPanels
    followers: Followers
    posts: PostStore
    screens: TournamentScreens
    commits: Commits
    prize_store: PrizeStore
    server_event_store: ServerEventStore
    panel_store: PanelStore

    client: discord.Client
    background: Background
    shards: Shards
    scheduler: Scheduler
    answers: LiveAnswers
    archive: Archive
    cooldowns: PingCooldownStore
    database: Database
    preferences: Preferences
    tables: Tables
    starter: TableStarter
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Starting, self._load_messages)
        self.events.on(Ready, self._start)
        self.events.on(TournamentChanged, self._propagate_change)
        self.events.on(TournamentEnded, self._look_up_names)
        self.events.on(TableChanged, self._show_table)
        self.events.on(MatchEnded, self._record_result)
        self.events.on(ResultsChanged, self._mark_stale)
        self.events.on(PeopleErased, self._run_schedule_now)
        self.events.on(ServerLeft, self._abandon)
        self.events.on(MessagePosted, self._note_message_posted)
        self.events.on(MessagesDeleted, self._repost_deleted)

    async def _load_messages(self, _: Starting) -> None:
        await self.screens.prepare(Composers(public_message, current_pings))

    async def _start(self, _: Ready) -> None:
        """Start the timers, and carry on with whatever a restart interrupted."""
        await self.prizes.begin(self.shards)
        self.schedule.note_start()
        self.scheduler.repeat(SCHEDULE, self.schedule.run, HOURLY)
        self.background.start(self.rounds.unseal_due(), "unsealing duplicate rounds")
        await self.server_events.begin(self.shards)
        await self._resume_panels()
        self.scheduler.repeat(
            "dropping expired panels", lambda: self.panel_store.drop_expired(clock.now()), HOURLY
        )
        await self.screens.resume()
        self.scheduler.repeat(REMINDERS, self.screens.remind, HOURLY)

    async def _resume_panels(self) -> None:
        for tournament_id, kind, number, address in await self.panel_store.editable(clock.now()):
            tournament = await self.tournaments.get(tournament_id)
            if tournament and self.shards.owns(tournament.venue.guild_id):
                refusal = await entry_refusal(self.database.read, tournament, address.user_id)
                panel = saved_panel(PanelKind(kind), number, refusal)
                self.panels.resume(tournament, panel, address)

    async def _propagate_change(self, event: TournamentChanged) -> None:
        """Bring a tournament's prize, tables, scheduled event and messages up to date."""
        tournament, task = event.tournament, f"tournament {event.tournament.id}"
        if tournament.plan.role_id and tournament.status.ended:
            self.prizes.backlog.add(Prize(tournament.scope, tournament.plan.role_id))
        elif tournament.plan.role_id and (tournament.prize_withheld or not tournament.entrants):
            self.prizes.promises.add(tournament.id)
        if tournament.plan.duplicate and any(one.over for one in tournament.rounds):
            self.background.start(self.rounds.unseal_due(), task)
        if tournament.rounds:
            self.background.start(self.rounds.update_tables(tournament), task)
        self.server_events.on_change(tournament)
        self.screens.show(tournament)

    async def _look_up_names(self, event: TournamentEnded) -> None:
        if guild := self.client.get_guild(event.tournament.venue.guild_id):
            work = refresh_names(guild, event.tournament, self.director)
            self.background.start(work, f"tournament {event.tournament.id}: names")

    async def _show_table(self, event: TableChanged) -> None:
        if isinstance(event.before.policy, TournamentPolicy):
            self.followers.touch(event.table)
        self.screens.table_changed(event.table.state)

    async def _record_result(self, event: MatchEnded) -> None:
        transaction, state = event
        in_tournament = isinstance(state.policy, TournamentPolicy)
        if in_tournament and await self.rounds.settle(transaction, state.id, state.stage):
            self.background.start(self.schedule.run_after_commit(), SCHEDULE)

    async def _mark_stale(self, event: ResultsChanged) -> None:
        """Mark the open tournaments as stale. Ended ones are queued in `tournament_recounts`."""
        await store.mark_open_stale(event.transaction, event.scope)
        self.background.start(self.schedule.run_after_commit(), SCHEDULE)

    async def _run_schedule_now(self, _: PeopleErased) -> None:
        self.scheduler.run_by(SCHEDULE, clock.now())

    async def _abandon(self, event: ServerLeft) -> None:
        for tournament in await self.tournaments.unended(
            lambda guild_id: guild_id == event.guild_id
        ):
            # It may have ended this very moment.
            with suppress(Refusal):
                await self.director.abandon(tournament.id)

    async def _note_message_posted(self, event: MessagePosted) -> None:
        for writer in self.screens.in_channel(event.channel_id):
            # Or a channel's sign-ups would bury each other, and be reposted without end.
            if not (event.fills_screen and writer.tournament.status is Status.SIGN_UP):
                writer.target.on_message_posted(event.message_id)

    async def _repost_deleted(self, event: MessagesDeleted) -> None:
        for writer in self.screens.in_channel(event.channel_id):
            writer.target.on_messages_deleted(event.message_ids)


FEATURE = Feature(
    Env,
    [
        comparison.routes,
        following.routes,
        hand.routes,
        organiser.routes,
        planning.routes,
        rules.routes,
        entry.routes,
        public.routes,
        standings.routes,
    ],
    data=STORED_DATA,
)
