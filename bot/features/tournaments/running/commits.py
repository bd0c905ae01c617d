"""Committing a step with all that follows from it, and then emitting `TournamentChanged`."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import tzinfo

from bot import clock
from bot.errors import Refusal
from bot.events import Events
from bot.features.tournaments import store
from bot.features.tournaments.events import TournamentChanged, TournamentEnded
from bot.features.tournaments.model import entries, progress
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.store.results import store_placings
from bot.features.zones import server_zone
from bot.runtime.background import Scheduler
from bot.store.database import Database, Transaction
from bot.store.preferences import Preferences

log = logging.getLogger(__name__)

SCHEDULE = "running tournaments"

Step = Callable[[Tournament], Tournament]
ReadingStep = Callable[[Transaction, Tournament], Awaitable[Tournament]]
"""A step that also uses the database, inside the transaction that commits it."""


@dataclass
class Commits:
    database: Database
    preferences: Preferences
    scheduler: Scheduler
    events: Events

    async def change(self, tournament_id: int, step: Step) -> Tournament:
        """Take a step, commit it, then emit the change. If it raises, nothing has changed."""

        async def pure(_: Transaction, tournament: Tournament) -> Tournament:
            return step(tournament)

        return await self.change_with(tournament_id, pure)

    async def change_with(
        self, tournament_id: int, step: ReadingStep, *, always_emit: bool = False
    ) -> Tournament:
        async with self.database.transaction() as transaction:
            if (before := await store.load(transaction.run, tournament_id)) is None:
                raise Refusal("refuse-tournament-unknown")
            # Pruned first, as an entrant may have been forgotten since the last step.
            after = await step(transaction, entries.pruned(before))
            after = await self.save(transaction, before, after)
        if always_emit or after != before:
            await self.emit_change(after)
        if after.status.ended and not before.status.ended:
            self.scheduler.run_by(SCHEDULE, clock.now())
        return after

    async def save(
        self, transaction: Transaction, before: Tournament, after: Tournament
    ) -> Tournament:
        """Write a step in a transaction, with its placings and next week's tournament."""
        ends = after.status.ended and not before.status.ended
        following = progress.next_week(after, self.zone(after), clock.now()) if ends else None
        if following:
            await store.add(transaction, following)
        elif ends:
            after = replace(after, plan=replace(after.plan, weekly=False))
        await store.save(transaction, before, after)
        if ends:
            await store.mark_series_stale(transaction, after)
        if ends and after.status is Status.FINISHED:
            await store_placings(transaction, after)
            await self.events.emit(TournamentEnded(transaction, after))
        return after

    async def emit_change(self, tournament: Tournament) -> None:
        """Set the timer and emit `TournamentChanged`, after a commit."""
        if due := progress.due_at(tournament):
            self.scheduler.run_by(SCHEDULE, due)
        try:
            await self.events.emit(TournamentChanged(tournament))
        except Exception:
            log.exception("tournament %d: a change could not be passed on", tournament.id)

    def zone(self, tournament: Tournament) -> tzinfo:
        language = self.preferences.public_language(tournament.scope, tournament.venue.locale)
        return server_zone(self.preferences.server(tournament.scope).time_zone, language.code)
