"""A measure, or its undoing: forecasting it, applying it once, and updating loaded tables."""

import logging
import sqlite3
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bot import clock
from bot.events import Events
from bot.features.moderation.log_store import (
    LogEntry,
    Measure,
    MeasureKind,
    latest,
    read_entry,
    record,
)
from bot.features.moderation.target_store import Member, Target, set_voided, tables_affected
from bot.features.rankings.rating_store import (
    is_rated,
    read_lines,
    read_rating_changes,
    read_rulings,
    set_reset,
)
from bot.features.rankings.recomputing import Recomputer, StaleReplay
from bot.features.rankings.replay import Rulings
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.sanction_store import Sanction, impose, lift
from bot.store.database import Database, Read, Transaction
from bot.table.people import Person, RatingChange
from bot.table.state import TableState
from engine.game.seats import Seat

if TYPE_CHECKING:
    from bot.features.moderation.env import Env

log = logging.getLogger(__name__)


_MOST_MOVES_NAMED = 6
REPLAYS_JOB = "finishing replays of ratings"


class Decision(NamedTuple):
    """What a manager is asked about, and confirms."""

    measure: Measure
    log_size: int
    """The log's last number when they were asked."""
    undoes: int | None = None


class DecisionResult(NamedTuple):
    entry: LogEntry
    acted: bool
    """If False, nothing changed, and `entry` is the earlier one that made it needless."""


@dataclass
class Moderator:
    database: Database
    recomputer: Recomputer
    events: Events

    async def decide(
        self, scope: int, decision: Decision, actor: Person, reason: str | None = None
    ) -> DecisionResult:
        # A lock in memory is enough: one process gets all of a server's clicks.
        async with self.recomputer.locks[scope]:
            if entry := await superseding_entry(self.database.read, scope, decision):
                return DecisionResult(entry, acted=False)
            while True:
                try:
                    entry = await self._act(scope, decision, actor, reason)
                    return DecisionResult(entry, acted=True)
                except StaleReplay:
                    continue

    async def _act(
        self, scope: int, decision: Decision, actor: Person, reason: str | None
    ) -> LogEntry:
        measure, _, undoes = decision
        rulings = await rulings_after(self.database.read, scope, decision)
        replay = await self.recomputer.begin(scope, rulings) if rulings else None
        async with self.database.transaction() as transaction:
            if undoes and (undone := await read_entry(transaction.run, scope, undoes)):
                # Its subject may have been forgotten since the question.
                measure = undone.measure
            entry = await record(transaction, scope, measure, actor, clock.now(), reason, undoes)
            await _apply(transaction, scope, measure, in_force=undoes is None)
            if replay:
                await self.recomputer.commit(transaction, scope, replay)
            if measure.kind is not MeasureKind.RESET:
                await self.events.emit(ResultsChanged(transaction, scope))
        try:
            if replay:
                await self.recomputer.finish(scope, replay)
        except sqlite3.OperationalError as error:
            log.warning("server %d: its old matches will be corrected later (%s)", scope, error)
        return entry


async def superseding_entry(read: Read, scope: int, decision: Decision) -> LogEntry | None:
    """Return the entry that makes a decision needless, or that came after its question."""
    measure, log_size, undoes = decision
    if undoes:
        entry = await read_entry(read, scope, undoes)
        return await read_entry(read, scope, entry.undone_by) if entry and entry.undone_by else None
    entry = await latest(read, scope, measure.kind, measure.target)
    return entry if entry and (entry.in_force or entry.number > log_size) else None


async def rulings_after(read: Read, scope: int, decision: Decision) -> Rulings | None:
    """Return the rulings that the ratings would follow, unless a decision leaves ratings alone."""
    (kind, target, _), _, undoes = decision
    if not (
        kind is MeasureKind.RESET
        or (kind is MeasureKind.RESULT and await is_rated(read, int(target)))
    ):
        return None
    voided, resets = map(set, await read_rulings(read, scope))
    marked = resets if kind is MeasureKind.RESET else voided
    (marked.discard if undoes else marked.add)(int(target))
    return Rulings(voided, resets)


async def _apply(transaction: Transaction, scope: int, measure: Measure, in_force: bool) -> None:
    kind, target, subject_id = measure
    if kind is MeasureKind.RESET:
        await set_reset(transaction, scope, int(target), undone=not in_force)
    elif isinstance(target, int):
        await set_voided(transaction, measure, in_force)
    elif in_force and subject_id:
        await impose(transaction, Sanction(kind), scope, subject_id)
    else:
        await lift(transaction, Sanction(kind), scope, target)


class RatingMove(NamedTuple):
    member: Member
    before: int | None
    after: int | None
    """None for someone with no rating."""


class Forecast(NamedTuple):
    target: Target
    tables: int
    """How many results it voids, or restores."""
    ratings_moved: int
    largest_moves: list[RatingMove]


async def forecast_of(env: "Env", scope: int, decision: Decision) -> Forecast:
    measure, moves = decision.measure, await _rating_moves(env, scope, decision)
    named = [
        RatingMove(await env.targets.member(scope, user_id), before, after)
        for user_id, before, after in moves[:_MOST_MOVES_NAMED]
    ]
    tables = await tables_affected(env.database.read, measure)
    return Forecast(await env.targets.of(scope, measure), len(tables), len(moves), named)


async def _rating_moves(
    env: "Env", scope: int, decision: Decision
) -> list[tuple[int, int | None, int | None]]:
    if (rulings := await rulings_after(env.database.read, scope, decision)) is None:
        return []
    afresh = decision.measure.kind is MeasureKind.RESET and not decision.undoes
    lines = {} if afresh else (await env.recomputer.replay(scope, rulings)).lines()
    old, new = (
        {user_id: line.rating.shown for user_id, line in each.items()}
        for each in (await read_lines(env.database.read, scope), lines)
    )
    moved = [one for one in sorted(old.keys() | new.keys()) if old.get(one) != new.get(one)]
    moved.sort(key=lambda one: -abs(old.get(one, 0) - new.get(one, 0)))
    return [(one, old.get(one), new.get(one)) for one in moved]


def after_measure(env: "Env", scope: int) -> None:
    """Update the server's loaded tables, in the background."""
    env.background.start(_update_tables(env, scope), f"server {scope}: after a measure")
    # In case the database refused the replay's last writes.
    env.scheduler.run_by(REPLAYS_JOB, clock.now())


async def finish_replays(env: "Env") -> None:
    for scope in filter(env.shards.owns, await env.recomputer.unfinished()):
        await env.recomputer.resume(scope)
        await _update_tables(env, scope)


async def _update_tables(env: "Env", scope: int) -> None:
    async with env.recomputer.locks[scope]:
        for table in env.tables.loaded:
            state = table.state
            if state.scope == scope and state.stage.ended:
                await env.challenge.update(table)
                if state.rated:
                    ratings = await read_rating_changes(env.database.read, state.id)
                    await table.change(partial(_with_ratings, ratings=ratings))


def _with_ratings(state: TableState, ratings: dict[Seat, RatingChange | None]) -> TableState:
    for seat, rating in ratings.items():
        if state.sitters[seat].rating != rating:
            state = state.with_sitter(seat, rating=rating)
    return state
