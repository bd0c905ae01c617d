"""Doing whatever is due in this process's tournaments, from what is stored and the clock alone."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import discord

from bot import clock
from bot.errors import Refusal
from bot.events import Events, Ready, ServerLeft
from bot.features.rankings.changes import ResultsChanged
from bot.features.routes import Routes
from bot.features.tournaments import store
from bot.features.tournaments.model import progress
from bot.features.tournaments.model import progress as downtime
from bot.features.tournaments.model.tournament import EarlyEnd, Status, Tournament
from bot.features.tournaments.running.commits import SCHEDULE, Commits
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.running.policy import TournamentPolicy
from bot.features.tournaments.running.rounds import HouseFull, RoundTables, Settler, Starter, TooFew
from bot.features.tournaments.store import TournamentStore, place_again
from bot.runtime.background import Background
from bot.runtime.outages import Outages
from bot.runtime.scheduler import HOURLY, Scheduler
from bot.runtime.shards import Shards
from bot.store.database import Database, Transaction
from bot.store.personal_data import PeopleErased
from bot.store.rows import moment
from bot.store.tables import MatchEnded

log = logging.getLogger(__name__)

CHECKED_EVERY = timedelta(seconds=15)
"""While one is running. A restart gives back at most this much more than it took."""

_TO_TEND = (
    "SELECT id, venue_guild_id, status, starts_at, served_at, stale FROM tournaments"
    " WHERE ended_at IS NULL OR stale ORDER BY id"
)


@dataclass
class Schedule:
    client: discord.Client
    database: Database
    tournaments: TournamentStore
    commits: Commits
    director: Director
    starter: Starter
    round_tables: RoundTables
    scheduler: Scheduler
    shards: Shards
    outages: Outages
    events: Events
    _up_since: datetime = field(init=False)
    _write_failed_at: dict[int, datetime] = field(init=False, default_factory=dict)
    """By tournament: when the database last refused to write for it."""

    def begin(self) -> None:
        self._up_since = clock.now()
        self.scheduler.repeat(SCHEDULE, self.run, HOURLY)

    async def run_after_commit(self) -> None:
        """Look at the tournaments again, once the transaction under way has ended."""
        await self.database.committed()
        self.scheduler.expect(SCHEDULE, clock.now())

    async def run(self) -> datetime | None:
        """Tend each tournament that needs it, and return when one next will."""
        # The host's clock may have been put back.
        self._up_since = min(self._up_since, clock.now())
        found = await self.database.read(_TO_TEND)
        own = (row for row in found if self.shards.owns(row["venue_guild_id"]))
        return min(filter(None, await asyncio.gather(*map(self._try, own))), default=None)

    async def _try(self, row: sqlite3.Row) -> datetime | None:
        try:
            # It was cancelled or erased meanwhile.
            with suppress(Refusal):
                return await self._tend(row)
        except Exception as error:
            log.exception("tournament %d: it could not be tended", row["id"])
            if isinstance(error, sqlite3.OperationalError):
                self._write_failed_at[row["id"]] = clock.now()
        return clock.now() + CHECKED_EVERY

    async def _tend(self, row: sqlite3.Row) -> datetime | None:
        if self._write_failed(row["id"], moment(row["served_at"] or 0)):
            await self.round_tables.wait_afresh(row["id"])
        if row["stale"]:
            await self.commits.change_reading(row["id"], self._take_in, tell_anyway=True)
        guild = self.client.get_guild(row["venue_guild_id"])
        starts_at = moment(row["starts_at"]) if row["starts_at"] else None
        waiting = row["status"] == Status.SIGN_UP and (not starts_at or clock.now() < starts_at)
        if guild and waiting:
            return starts_at
        if (tournament := await self.tournaments.get(row["id"])) is None or tournament.status.ended:
            return None
        if guild is None:
            await self.director.abandon(tournament.id)
            return None
        cut_off = guild.unavailable or self.outages.interrupted(guild.id, clock.now())
        if tournament.round:
            served_at = moment(row["served_at"] or tournament.round.started_at.timestamp())
            tournament = await self._give_back(tournament, served_at, cut_off)
        if not cut_off:
            tournament = await self._advance(tournament)
        tournament = await self.round_tables.open_missing(tournament)
        await self.round_tables.settle_lost(tournament)
        return _next_look(tournament, clock.now())

    async def _take_in(self, transaction: Transaction, tournament: Tournament) -> Tournament:
        """Take in what has changed from outside: a result, an erasure, a bar."""
        await store.mark_stale(transaction, tournament.id, stale=False)
        if tournament.status is Status.SIGN_UP:
            return await self.starter.without_barred(tournament)
        await place_again(transaction, tournament, self.events)
        return tournament

    async def _give_back(
        self, tournament: Tournament, served_at: datetime, cut_off: bool
    ) -> Tournament:
        now = clock.now()
        if not (cut_off or now < served_at or self._missed(tournament, served_at)):
            await self.database.write(store.served(tournament.id, now))
            return tournament

        async def step(transaction: Transaction, latest: Tournament) -> Tournament:
            await transaction.run(*store.served(latest.id, now))
            return downtime.give_back(latest, now - served_at, now)

        return await self.commits.change_reading(tournament.id, step)

    def _missed(self, tournament: Tournament, since: datetime) -> bool:
        """Tell whether the bot has been down, cut off or unable to write since then."""
        return (
            since < self._up_since
            or self._write_failed(tournament.id, since)
            or self.outages.interrupted(tournament.venue.guild_id, since)
        )

    def _write_failed(self, tournament_id: int, since: datetime) -> bool:
        failed_at = self._write_failed_at.get(tournament_id)
        return failed_at is not None and since <= failed_at <= clock.now()

    async def _advance(self, tournament: Tournament) -> Tournament:
        now, due = clock.now(), progress.due_at(tournament)
        if due is None or now < due:
            return tournament
        if tournament.round is None:
            return await self._start(tournament, due)
        if tournament.round.over:
            return await self._next_round(tournament)
        return await self.commits.change(tournament.id, partial(progress.call_time, now=now))

    async def _start(self, tournament: Tournament, due: datetime) -> Tournament:
        now = clock.now()
        postpone = partial(downtime.postpone, zone=self.commits.zone(tournament), now=now)
        if now - due > downtime.BARELY_LATE:
            return await self.commits.change(tournament.id, postpone)
        try:
            return await self.starter.start_round(tournament.id, 1)
        except HouseFull:
            return tournament
        except TooFew:
            # If the bot was away, people may have tried to join.
            step = postpone if self._missed(tournament, due) else _call_off
            return await self.commits.change(tournament.id, step)

    async def _next_round(self, tournament: Tournament) -> Tournament:
        if tournament.playing:
            tournament = await self.starter.start_round(tournament.id, len(tournament.rounds) + 1)
        if tournament.playing:
            return tournament
        step = partial(progress.wait_for_anybody, now=clock.now())
        return await self.commits.change(tournament.id, step)


def _next_look(tournament: Tournament, now: datetime) -> datetime | None:
    if tournament.status.ended:
        return None
    due, soon = progress.due_at(tournament), now + CHECKED_EVERY
    # What is overdue is waiting for Discord, or for room.
    return due if due and now < due < soon else soon


def _call_off(tournament: Tournament) -> Tournament:
    # A second person may have joined, and the organiser pressed Start, this very moment.
    if tournament.status is not Status.SIGN_UP:
        return tournament
    return progress.cancel(tournament, EarlyEnd.TOO_FEW, clock.now())


routes = Routes()


@routes.on(Ready)
async def begin(_: Ready, *, schedule: Schedule) -> None:
    schedule.begin()


@routes.on(MatchEnded)
async def settle(
    event: MatchEnded, *, settler: Settler, schedule: Schedule, background: Background
) -> None:
    transaction, state = event
    ours = isinstance(state.policy, TournamentPolicy)
    if ours and await settler.settle(transaction, state.id, state.stage):
        background.start(schedule.run_after_commit(), SCHEDULE)


@routes.on(ResultsChanged)
async def rank_again(event: ResultsChanged, *, schedule: Schedule, background: Background) -> None:
    """Have the open tournaments looked at. Those that have ended are in `tournament_recounts`."""
    await event.transaction.run(
        "UPDATE tournaments SET stale = 1 WHERE guild_id = ? AND ended_at IS NULL", (event.scope,)
    )
    background.start(schedule.run_after_commit(), SCHEDULE)


@routes.on(PeopleErased)
async def look_again(_: PeopleErased, *, scheduler: Scheduler) -> None:
    scheduler.expect(SCHEDULE, clock.now())


@routes.on(ServerLeft)
async def abandon(event: ServerLeft, *, tournaments: TournamentStore, director: Director) -> None:
    for tournament in await tournaments.unended(lambda guild_id: guild_id == event.guild_id):
        # It may have ended this very moment.
        with suppress(Refusal):
            await director.abandon(tournament.id)
