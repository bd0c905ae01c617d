"""A season's board, kept equal to what its tournaments have earned.

After a void, a removal or an erasure, a trigger lists the ended tournaments that it affects.
Each is then recounted in a short transaction of its own, so that no table waits for them all.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, replace

from bot import clock
from bot.features.privacy.store import PAUSE_SECONDS
from bot.features.seasons.store import (
    Earning,
    SeasonStore,
    add_to_open_season,
    read_entry,
    replace_points,
    take_recount,
)
from bot.features.tournaments import store
from bot.features.tournaments.events import PlacingsChanged, TournamentEnded
from bot.features.tournaments.model.tournament import Presence, Tournament
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.store.results import store_placings
from bot.runtime.background import Scheduler
from bot.settings import Shards
from bot.store.database import Database, Transaction

log = logging.getLogger(__name__)


RECOUNTS = "recounting tournaments"


@dataclass
class Recounts:
    database: Database
    seasons: SeasonStore
    commits: Commits
    shards: Shards
    scheduler: Scheduler

    async def run(self) -> None:
        """Recount this process's tournaments, newest first: the open season is the most read."""
        found = await self.seasons.pending_recounts()
        for done, key in enumerate(key for key, guild in found.items() if self.shards.owns(guild)):
            if done:
                await asyncio.sleep(PAUSE_SECONDS)
            try:
                await self._recount(key)
            except sqlite3.OperationalError:
                # A full or busy disk: the scheduler tries again in a minute.
                raise
            except Exception:
                log.exception("tournament %d: it could not be recounted", key)

    async def run_after_commit(self) -> None:
        await self.database.committed()
        self.scheduler.run_by(RECOUNTS, clock.now())

    async def finish_season(self, scope: int, season: int) -> None:
        """Bring one season's board up to date now."""
        for key in await self.seasons.pending_recounts_of(scope, season):
            await self._recount(key)

    async def _recount(self, key: int) -> None:
        async with self.database.transaction() as transaction:
            pending = await take_recount(transaction, key)
            if not (pending and (tournament := await store.load(transaction.run, key))):
                return
            await store_placings(transaction, tournament)
            await _count(transaction, tournament)
        await self.commits.emit_change(tournament)


async def count_tournament(event: TournamentEnded) -> None:
    if not event.tournament.plan.friendly:
        await add_to_open_season(*event)
        await _count(*event)


async def recount_tournament(event: PlacingsChanged) -> None:
    await _count(event.transaction, event.tournament)


async def _count(transaction: Transaction, tournament: Tournament) -> None:
    """Replace what a tournament earned on its season's board, even a closed one."""
    if entry := await read_entry(transaction, tournament.id):
        without = left_out(tournament, entry.left_out)
        earned = earnings(tournament, without)
        await replace_points(transaction, tournament, entry.season, without, earned)


def left_out(tournament: Tournament, before: Collection[int] | None) -> frozenset[int]:
    """Return the entrants who are not ranked. `before` is the last count's answer, if any.

    Someone who is forgotten afterwards stays as they were, so that nobody else's points move.
    """
    removed = (one for one in tournament.entrants.values() if one.presence is Presence.REMOVED)
    return tournament.unranked | {
        one.number
        for one in removed
        if before is None or one.number in before or not one.person.forgotten
    }


def earnings(tournament: Tournament, without: frozenset[int]) -> list[Earning]:
    """Give a point for playing, and one for each person ranked below who played too."""
    if tournament.voided:
        return []
    everyone = {key: replace(one, presence=Presence.IN) for key, one in tournament.entrants.items()}
    lines = replace(tournament, entrants=everyone, unranked=without).standings
    ranks = {one: line.rank for line in lines if not line.away for one in line.people}
    ranked = list(filter(None, ranks.values()))
    return [
        Earning(one, 1 + sum(other > rank for other in ranked if rank), won=rank == 1)
        for one, rank in ranks.items()
    ]
