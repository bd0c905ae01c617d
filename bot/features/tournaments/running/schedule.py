"""When tournaments act: on a timer, from what is stored and the clock alone, and on events."""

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
from bot.events import Events
from bot.features.tournaments import store
from bot.features.tournaments.events import PlacingsChanged
from bot.features.tournaments.model import progress
from bot.features.tournaments.model.tournament import EarlyEnd, Status, Tournament
from bot.features.tournaments.running.commits import SCHEDULE, Commits
from bot.features.tournaments.running.director import Director
from bot.features.tournaments.running.rounds import BotFull, RoundRunner, TooFew
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.results import store_placings
from bot.runtime.background import Scheduler
from bot.runtime.outages import Outages
from bot.settings import Shards
from bot.store.database import Database, Transaction
from bot.store.rows import moment

log = logging.getLogger(__name__)

CHECKED_EVERY = timedelta(seconds=15)
"""While a tournament runs. A restart extends its deadlines by the downtime, plus at most this."""


@dataclass
class Schedule:
    client: discord.Client
    database: Database
    tournaments: TournamentStore
    commits: Commits
    director: Director
    rounds: RoundRunner
    scheduler: Scheduler
    shards: Shards
    outages: Outages
    events: Events
    _up_since: datetime = field(init=False)
    _write_failed_at: dict[int, datetime] = field(init=False, default_factory=dict)
    """By tournament: when the database last refused to write for it."""

    def note_start(self) -> None:
        self._up_since = clock.now()

    async def run_after_commit(self) -> None:
        """Run again, once the transaction under way has ended."""
        await self.database.committed()
        self.scheduler.run_by(SCHEDULE, clock.now())

    async def run(self) -> datetime | None:
        """Do what is due in each tournament, and return when to run next."""
        # The host's clock may have been put back.
        self._up_since = min(self._up_since, clock.now())
        rows = await self.tournaments.unended_or_stale(self.shards.owns)
        return min(filter(None, await asyncio.gather(*map(self._run_or_log, rows))), default=None)

    async def _run_or_log(self, row: sqlite3.Row) -> datetime | None:
        try:
            # A refusal means that the tournament was cancelled or erased meanwhile.
            with suppress(Refusal):
                return await self._run_due_steps(row)
        except Exception as error:
            log.exception("tournament %d: a scheduled step failed", row["id"])
            if isinstance(error, sqlite3.OperationalError):
                self._write_failed_at[row["id"]] = clock.now()
        return clock.now() + CHECKED_EVERY

    async def _run_due_steps(self, row: sqlite3.Row) -> datetime | None:
        if self._write_failed(row["id"], moment(row["served_at"] or 0)):
            await self.rounds.restart_waiting(row["id"])
        if row["stale"]:
            await self.commits.change_with(row["id"], self._refresh_stale, always_emit=True)
        guild = self.client.get_guild(row["venue_guild_id"])
        starts_at = moment(row["starts_at"]) if row["starts_at"] else None
        waiting = clock.now() < starts_at if starts_at else not row["friendly"]
        if guild and row["status"] == Status.SIGN_UP and waiting:
            return starts_at
        if (tournament := await self.tournaments.get(row["id"])) is None or tournament.status.ended:
            return None
        if guild is None:
            await self.director.abandon(tournament.id)
            return None
        cut_off = guild.unavailable or self.outages.interrupted(guild.id, clock.now())
        if tournament.round:
            served_at = moment(row["served_at"] or tournament.round.started_at.timestamp())
            tournament = await self._allow_for_downtime(tournament, served_at, cut_off)
        if not cut_off:
            tournament = await self._advance(tournament)
        tournament = await self.rounds.open_tables(tournament)
        await self.rounds.settle_broken_tables(tournament)
        return _next_run(tournament, clock.now())

    async def _refresh_stale(self, transaction: Transaction, tournament: Tournament) -> Tournament:
        """Apply what has changed outside a step: a result, an erasure, a bar."""
        await store.mark_stale(transaction, tournament.id, stale=False)
        if tournament.status is Status.SIGN_UP:
            return await self.rounds.without_barred(tournament)
        if await store_placings(transaction, tournament):
            await self.events.emit(PlacingsChanged(transaction, tournament))
        return tournament

    async def _allow_for_downtime(
        self, tournament: Tournament, served_at: datetime, cut_off: bool
    ) -> Tournament:
        now = clock.now()
        if not (cut_off or now < served_at or self._interrupted(tournament, served_at)):
            await self.database.write(store.set_served_at(tournament.id, now))
            return tournament

        async def step(transaction: Transaction, latest: Tournament) -> Tournament:
            await transaction.run(*store.set_served_at(latest.id, now))
            return progress.extend_deadlines(latest, now - served_at, now)

        return await self.commits.change_with(tournament.id, step)

    def _interrupted(self, tournament: Tournament, since: datetime) -> bool:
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
        if progress.lapses_at(tournament):
            return await self.commits.change(tournament.id, partial(progress.lapse, now=now))
        if tournament.round is None:
            return await self._start(tournament, due)
        if tournament.round.over:
            return await self._next_round(tournament)
        return await self.commits.change(tournament.id, partial(progress.start_overtime, now=now))

    async def _start(self, tournament: Tournament, due: datetime) -> Tournament:
        now = clock.now()
        postpone = partial(progress.postpone, zone=self.commits.zone(tournament), now=now)
        if now - due > progress.LATEST_START:
            return await self.commits.change(tournament.id, postpone)
        try:
            return await self.rounds.start_round(tournament.id, 1, if_due=True)
        except BotFull:
            return tournament
        except TooFew:
            # If the bot was away, people may have tried to join.
            step = postpone if self._interrupted(tournament, due) else _cancel_for_too_few
            return await self.commits.change(tournament.id, step)

    async def _next_round(self, tournament: Tournament) -> Tournament:
        if tournament.playing:
            tournament = await self.rounds.start_round(tournament.id, len(tournament.rounds) + 1)
        if tournament.playing:
            return tournament
        step = partial(progress.wait_for_anybody, now=clock.now())
        return await self.commits.change(tournament.id, step)


def _next_run(tournament: Tournament, now: datetime) -> datetime | None:
    if tournament.status.ended:
        return None
    due, soon = progress.due_at(tournament), now + CHECKED_EVERY
    # An overdue step is waiting for Discord to come back, or for the bot to have a free table.
    return due if due and now < due and (due < soon or not tournament.round) else soon


def _cancel_for_too_few(tournament: Tournament) -> Tournament:
    # The organiser may have started it, or moved it, this very moment.
    if not tournament.start_is_due(clock.now()):
        return tournament
    return progress.cancel(tournament, EarlyEnd.TOO_FEW, clock.now())
