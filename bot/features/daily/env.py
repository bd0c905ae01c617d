"""The daily challenge deals everyone the same cards each day. Its services and subscriptions."""

import asyncio
from dataclasses import dataclass
from functools import partial

import discord

from bot import clock
from bot.delivery.hands import Hands
from bot.events import Events, Ready, Starting
from bot.features.boards.board import Boards
from bot.features.boards.podiums import PodiumPosts
from bot.features.challenges.attempts import Attempts
from bot.features.challenges.posts import ChallengePosts, Poster
from bot.features.challenges.reminders import RemindersDue
from bot.features.daily import playing
from bot.features.daily.attempt_store import (
    STORED_DATA,
    AttemptStore,
    rank_attempt,
    withdraw_attempts,
)
from bot.features.daily.challenge import DailyChallenge
from bot.features.daily.coming_back import remind_of_streaks
from bot.features.daily.day_ends import CHECKED_EVERY, DAY_ENDS, end_days, record_downtime
from bot.features.daily.day_settings import DaySettings
from bot.features.daily.day_store import PERIODS, DaysOffStore, DayStore
from bot.features.daily.days import GRACE, Period
from bot.features.daily.period_boards import find_board, prepare_podium
from bot.features.daily.playing import add_to_stats, finishers_message
from bot.features.daily.policy import DailyPolicy, daily_policy_of
from bot.features.play.opening import TableStarter
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.rankings.standing_store import StandingStore
from bot.features.rankings.stats import StatsAsked
from bot.features.routes import Feature
from bot.features.zones import zones_by_name
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.runtime.outages import Outages
from bot.runtime.registry import TableChanged, TableLoaded, Tables
from bot.settings import Settings, Shards
from bot.store.personal_data import LeavingTables
from bot.store.preferences import Preferences
from bot.store.tables import MatchEnded
from bot.table.terms import NO_SERVER, Stage


@dataclass
class Env:
    challenge: DailyChallenge
    days: DayStore
    attempts: AttemptStore
    days_off: DaysOffStore
    day_settings: DaySettings

    challenges: Attempts
    challenge_posts: ChallengePosts
    preferences: Preferences
    background: Background
    settings: Settings
    tables: Tables
    scheduler: Scheduler
    bars: SanctionStore
    standings: StandingStore
    boards: Boards
    posts: PodiumPosts
    hands: Hands
    starter: TableStarter
    members: MemberChecker
    client: discord.Client
    shards: Shards
    outages: Outages
    events: Events

    def __post_init__(self) -> None:
        self.events.on(MatchEnded, rank_attempt)
        self.events.on(LeavingTables, withdraw_attempts)
        self.events.on(TableLoaded, self._store_implied_zone)
        self.events.on(Starting, self._load_secret_and_zones)
        self.events.on(Ready, self._resume_pars)
        self.events.on(Ready, self._start_timers)
        self.events.on(TableChanged, self._on_attempt_stage_change)
        self.events.on(StatsAsked, partial(add_to_stats, self))
        self.events.on(Starting, self._register_boards)
        self.events.on(RemindersDue, partial(remind_of_streaks, self))
        self.challenge_posts.kinds[DailyPolicy.kind] = Poster(
            partial(finishers_message, self),
            lambda day: self.preferences.server(day.scope).results_channel,
        )

    async def _store_implied_zone(self, event: TableLoaded) -> None:
        """Store a server's implied zone at its first attempt at a daily."""
        state = event.table.state
        if (
            daily_policy_of(state)
            and state.scope != NO_SERVER
            and not self.preferences.server(state.scope).time_zone
        ):
            zone = self.challenge.zone(state.scope, state.venue.locale)
            self.background.start(
                self.preferences.keep_zone(state.scope, zone), f"server {state.scope}: zone"
            )

    async def _load_secret_and_zones(self, _: Starting) -> None:
        await self.challenge.load_secret(self.settings)
        await asyncio.to_thread(zones_by_name)

    async def _resume_pars(self, _: Ready) -> None:
        """Restart the computation of any par that a shutdown interrupted."""
        for table in self.tables.loaded:
            self.challenge.start_computing_par(table.state)

    async def _start_timers(self, _: Ready) -> None:
        self.scheduler.repeat("noting downtime", partial(record_downtime, self), CHECKED_EVERY)
        self.scheduler.repeat(DAY_ENDS, partial(end_days, self), HOURLY)

    async def _on_attempt_stage_change(self, event: TableChanged) -> None:
        state = event.table.state
        if state.stage is event.before.stage or not daily_policy_of(state):
            return
        if state.stage is Stage.FINISHED:
            self.background.start(self.challenge.update(event.table), f"table {state.id}")
            self.challenge.start_computing_par(state)
        # The attempt outlasted its day, whose podium may be waiting for this score.
        if state.expired(clock.now() + GRACE):
            self.scheduler.run_by(DAY_ENDS, clock.now())

    async def _register_boards(self, _: Starting) -> None:
        self.boards.kinds |= {one.value: partial(find_board, self, one) for one in Period}
        self.boards.worldwide += [one.value for one in Period if one is not Period.RATING]
        self.posts.kinds |= {one.value: partial(prepare_podium, self, one) for one in PERIODS}


FEATURE = Feature(
    Env,
    [playing.routes],
    data=STORED_DATA,
    choices={("leaderboard", "period"): [one.value for one in Period]},
)
