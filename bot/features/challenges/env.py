"""What every kind of challenge shares: attempts, messages, closing, reminders and the level."""

import asyncio
from dataclasses import dataclass
from functools import partial

from bot.events import Events, Ready
from bot.features.challenges import comparison, reminders
from bot.features.challenges.attempts import Attempts
from bot.features.challenges.challenge import AttemptPolicy, ComparedPolicy
from bot.features.challenges.level import Levels
from bot.features.challenges.posts import ChallengePosts
from bot.features.challenges.record import add_record
from bot.features.challenges.reminders import REMINDED_EVERY, REMINDERS_JOB, Reminders
from bot.features.challenges.schedule import ChallengeSchedule
from bot.features.challenges.store import (
    STORED_DATA,
    ChallengeStore,
    keep_deals,
    spend_attempts,
    touch_open,
)
from bot.features.learning.past import Archive
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.stats import StatsAsked
from bot.features.routes import Feature
from bot.runtime.background import Background, Scheduler
from bot.runtime.pool import Thinkers
from bot.runtime.registry import TableChanged, Tables
from bot.runtime.table import Table
from bot.settings import Shards
from bot.store.database import Database
from bot.store.personal_data import LeavingTables, PeopleErased
from bot.store.preferences import Preferences
from bot.store.tables import MatchEnded, TableStore
from bot.table.terms import NO_SERVER

_MEASURED_AFTER_SECONDS = 120
"""A player who has just finished may want the review, which needs the same threads."""


@dataclass
class Env:
    store: ChallengeStore
    attempts: Attempts
    posts: ChallengePosts
    schedule: ChallengeSchedule
    reminders: Reminders
    levels: Levels

    archive: Archive
    tables: Tables
    table_store: TableStore
    thinkers: Thinkers
    preferences: Preferences
    database: Database
    background: Background
    scheduler: Scheduler
    shards: Shards
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Ready, self._start_timers)
        self.events.on(MatchEnded, keep_deals)
        self.events.on(LeavingTables, spend_attempts)
        self.events.on(ResultsChanged, touch_open)
        self.events.on(ResultsChanged, self._refresh_soon)
        self.events.on(PeopleErased, self._refresh_soon)
        self.events.on(TableChanged, self._on_attempt_end)
        self.events.on(StatsAsked, partial(add_record, self.store))
        self.events.on(StatsAsked, self.levels.add_to_stats)

    async def _start_timers(self, _: Ready) -> None:
        self.schedule.start()
        if self.shards.owns(NO_SERVER):
            self.scheduler.repeat(REMINDERS_JOB, self.reminders.send_due, REMINDED_EVERY)

    async def _refresh_soon(self, _: object) -> None:
        async def refresh() -> None:
            await self.database.committed()
            self.schedule.wake()
            await self.attempts.refresh_all(lambda policy: bool(policy.field))

        self.background.start(refresh(), "refreshing attempts")

    async def _on_attempt_end(self, event: TableChanged) -> None:
        state = event.table.state
        just_ended = state.stage.ended and not event.before.stage.ended
        if just_ended and isinstance(state.policy, AttemptPolicy):
            self.background.start(self._pass_on_result(event.table), f"table {state.id}")
            asyncio.get_running_loop().call_later(
                _MEASURED_AFTER_SECONDS, self.levels.catch_up, state.scope, state.host
            )

    async def _pass_on_result(self, table: Table) -> None:
        self.schedule.wake()
        await self.attempts.refresh(table)
        if isinstance(own := table.state.policy, ComparedPolicy):
            people = {one.person.id for one in own.field}
            await self.attempts.refresh_all(
                lambda other: (
                    other.challenge.id == own.challenge.id
                    and any(one.person.id in people for one in other.field)
                )
            )


FEATURE = Feature(Env, [comparison.routes, reminders.routes], data=STORED_DATA)
