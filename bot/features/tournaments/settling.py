"""Turning a table's stored match into its result, in the transaction that ends it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from pydantic import ValidationError

from bot import clock
from bot.features.tournaments import entries, progress, store
from bot.features.tournaments.commits import Commits
from bot.features.tournaments.rounds import Round, RoundTable
from bot.features.tournaments.tournament import Tournament
from bot.runtime.timings import Pauses
from bot.store.database import Transaction
from bot.store.rows import read_count
from bot.store.tables import count_choices
from bot.table.terms import Author, Stage
from engine.game.seats import Points
from engine.game.sheet import Sheet
from engine.tournament.results import Moves, TableResult

_LAST_CHOICES = (
    "SELECT seat, author, max(at) FROM moves"
    " WHERE table_id = ? AND had_choice AND at < ? GROUP BY seat"
)


@dataclass
class Settler:
    commits: Commits
    pauses: Pauses

    async def settle(self, transaction: Transaction, table_id: int, stage: Stage | None) -> bool:
        """Keep a table's result, if a round is waiting for it. Tell whether one was."""
        before = await store.load_for_table(transaction.run, table_id)
        if before is None:
            return False
        after = await self.settled(transaction, before, table_id, stage)
        if after is before:
            return False
        await self.commits.save(transaction, before, entries.tidied(after))
        await store.mark_stale(transaction, before.id)
        return True

    async def settled(
        self, transaction: Transaction, tournament: Tournament, table_id: int, stage: Stage | None
    ) -> Tournament:
        """Return a tournament with the result of a table, whose stage is None if it is lost."""
        played = tournament.round
        tables = played.tables if played else ()
        table = next((one for one in tables if one.table_id == table_id), None)
        if played is None or table is None:
            return tournament
        deals, moves = await _deals(transaction, table_id), await _moves(transaction, played, table)
        result = TableResult(table.seating, deals, moves)
        table = replace(table, result=result, cut_short=stage is not Stage.FINISHED)
        pause = timedelta(seconds=self.pauses.of(progress.BREAK.total_seconds()))
        return progress.record(tournament, table, clock.now(), pause)


async def _deals(transaction: Transaction, table_id: int) -> tuple[Points, ...]:
    """Return each deal's score, up to any whose count is damaged."""
    query = "SELECT CAST(count AS BLOB) AS count FROM counts WHERE table_id = ? ORDER BY deal"
    sheet = Sheet()
    with suppress(ValidationError):
        for row in await transaction.run(query, (table_id,)):
            sheet = sheet.add(read_count(row))
    return tuple(line.score for line in sheet.lines)


async def _moves(transaction: Transaction, played: Round, table: RoundTable) -> dict[int, Moves]:
    """Count who made each person's choices. The time limit excuses whoever had made their last."""
    assert table.table_id
    choices = await count_choices(transaction, table.table_id, played.overtime_at)
    if played.overtime_at:
        last = await transaction.run(
            _LAST_CHOICES, (table.table_id, played.overtime_at.timestamp())
        )
        away = {row["seat"] for row in last if row["author"] == Author.STAND_IN}
        choices = [one for one in choices if one.seat not in away]
        choices += [
            one for one in await count_choices(transaction, table.table_id) if one.seat in away
        ]
    return {
        entrant: Moves(
            sum(one.own for one in choices if one.seat is seat),
            sum(one.stand_in for one in choices if one.seat is seat),
        )
        for seat, entrant in table.seating.seats.items()
        if entrant in table.seating.people
    }
