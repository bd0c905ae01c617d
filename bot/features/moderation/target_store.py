"""What a measure is aimed at (a result, a tournament, a person): reading and voiding it."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from bot.features.daily.attempt_store import count_attempt
from bot.features.moderation.log_store import Measure, MeasureKind, Report
from bot.features.rankings.career_store import add_to_stats
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store import load
from bot.store import results
from bot.store.database import Database, Read, Transaction
from bot.store.rows import moment
from engine.tournament.standings import TableResult

_ROLE = "json_extract(plan, '$.role_id')"
# A weekly one is created as the week before ends, so that date would name the wrong one.
_DATE = (
    "coalesce(ended_at, (SELECT min(started_at) FROM tournament_rounds WHERE tournament_id = id),"
    " starts_at, created_at)"
)
_TOURNAMENTS = f"SELECT id, name, {_DATE}, ended_at, voided, {_ROLE} FROM tournaments"
_ENTERED = "id IN (SELECT tournament_id FROM tournament_people WHERE user_id = ? AND entrant > 0)"
_LATEST_FOR_ITS_ROLE = (
    "status = 'finished' AND NOT voided AND NOT EXISTS (SELECT 1 FROM tournaments AS later"
    " JOIN tournament_placings ON tournament_id = later.id WHERE guild_id = tournaments.guild_id"
    f" AND {_ROLE} = json_extract(tournaments.plan, '$.role_id')"
    " AND (ended_at, id) > (tournaments.ended_at, tournaments.id))"
)


class Member(NamedTuple):
    id: int
    name: str | None
    """Known only for someone who has played."""


class TournamentTarget(NamedTuple):
    id: int
    name: str | None
    at: datetime
    ended: bool
    voided: bool
    role_id: int | None


class TournamentTable(NamedTuple):
    tournament: TournamentTarget
    round: int
    number: int
    result: TableResult
    whole: Tournament


class ResultTarget(NamedTuple):
    at: datetime
    players: tuple[str, ...]
    """Those for whom it counted, and who are not forgotten."""
    rated: bool
    day: date | None
    """That of a daily attempt."""
    scored: bool
    """It is a daily attempt that was finished in time."""
    table: TournamentTable | None


class ReportTarget(NamedTuple):
    tournament: TournamentTarget | None
    member: Member | None


Target = ResultTarget | TournamentTarget | Member | None
"""None for the ratings, and for whatever has been erased."""


@dataclass
class Targets:
    database: Database

    async def of(self, scope: int, measure: Measure) -> Target:
        kind, target, subject_id = measure
        if isinstance(target, bytes):
            return await self.member(scope, subject_id) if subject_id else None
        if kind is MeasureKind.RESULT:
            return await self._result(scope, target)
        if kind is MeasureKind.TOURNAMENT:
            return next(iter(await self._tournaments(scope, "id = ?", target)), None)
        return None

    async def of_report(self, scope: int, report: Report) -> ReportTarget:
        found = await self._tournaments(scope, "id = ?", report.tournament_id)
        member = await self.member(scope, report.subject_id) if report.subject_id else None
        return ReportTarget(next(iter(found), None), member)

    async def prizes_at_stake(self, scope: int, measure: Measure) -> set[int]:
        """Return the roles whose winners a measure, or its undoing, could change."""
        kind, target, subject_id = measure
        if kind is MeasureKind.RESET:
            return set()
        if kind is MeasureKind.RESULT:
            found = await self.tournaments_of(scope, [int(target)])
        elif kind is MeasureKind.TOURNAMENT:
            found = await self._tournaments(scope, "id = ?", target)
        else:
            # A bar changes no past result.
            past = _LATEST_FOR_ITS_ROLE if kind is MeasureKind.REMOVAL else "0"
            where = f"{_ENTERED} AND (ended_at IS NULL OR {past})"
            found = await self._tournaments(scope, where, subject_id)
        return {one.role_id for one in found if one.role_id}

    async def member(self, scope: int, user_id: int) -> Member:
        query = "SELECT name FROM careers WHERE guild_id = ? AND user_id = ?"
        return Member(user_id, await self.database.value(query, (scope, user_id)))

    async def tournaments_of(
        self, scope: int, table_ids: Collection[int]
    ) -> list[TournamentTarget]:
        """Return the tournaments that these tables were played in, newest first."""
        return await self._tournaments(
            scope,
            "id IN (SELECT tournament_id FROM tournament_tables"
            " WHERE table_id IN (SELECT value FROM json_each(?)))",
            json.dumps(list(table_ids)),
        )

    async def counted_for(self, scope: int, user_id: int, kind: MeasureKind, target: int) -> bool:
        """Tell whether a table, or a tournament that has ended, is among a person's results."""
        query = (
            "SELECT 1 FROM sitters JOIN tables ON id = table_id"
            " WHERE id = ? AND guild_id = ? AND user_id = ? AND won IS NOT NULL"
            if kind is MeasureKind.RESULT
            else "SELECT 1 FROM tournament_people JOIN tournaments ON id = tournament_id"
            " WHERE id = ? AND guild_id = ? AND user_id = ? AND ended_at IS NOT NULL"
        )
        return bool(await self.database.read(query, (target, scope, user_id)))

    async def _result(self, scope: int, table_id: int) -> ResultTarget | None:
        found = await self.database.read(
            "SELECT opened_at, name, rated, attempts.day, score FROM tables"
            " JOIN sitters ON sitters.table_id = id LEFT JOIN attempts ON attempts.table_id = id"
            " WHERE id = ? AND tables.guild_id = ? AND sitters.user_id > 0 AND won IS NOT NULL"
            " ORDER BY instr('SNEW', seat)",
            (table_id, scope),
        )
        if not found:
            return None
        opened_at, _, rated, day, score = found[0]
        return ResultTarget(
            moment(opened_at),
            tuple(row["name"] for row in found),
            bool(rated),
            date.fromisoformat(day) if day else None,
            score is not None,
            await self._tournament_table(scope, table_id),
        )

    async def _tournament_table(self, scope: int, table_id: int) -> TournamentTable | None:
        named = await self.tournaments_of(scope, [table_id])
        if not (named and (whole := await load(self.database.read, named[0].id))):
            return None
        if found := whole.find_table(table_id):
            round_, table = found
            if table.result:
                return TournamentTable(named[0], round_.number, table.number, table.result, whole)
        return None

    async def _tournaments(self, scope: int, where: str, value: object) -> list[TournamentTarget]:
        found = await self.database.read(
            f"{_TOURNAMENTS} WHERE guild_id = ? AND {where} ORDER BY id DESC", (scope, value)
        )
        return [
            TournamentTarget(key, name, moment(at), bool(ended), bool(void), role_id)
            for key, name, at, ended, void, role_id in found
        ]


async def tables_affected(read: Read, measure: Measure) -> list[int]:
    """Return the tables that a measure voids, or that its undoing restores.

    A table is void while it or its tournament is, so neither changes it while the other is void.
    """
    if measure.kind is MeasureKind.RESULT:
        found = await read(
            "SELECT 1 FROM tournament_tables JOIN tournaments ON id = tournament_id"
            " WHERE table_id = ? AND tournaments.voided",
            (measure.target,),
        )
        return [] if found else [int(measure.target)]
    if measure.kind is not MeasureKind.TOURNAMENT:
        return []
    found = await read(
        "SELECT id FROM tournament_tables JOIN tables ON id = table_id"
        " WHERE tournament_id = ? AND NOT tournament_tables.voided"
        " AND EXISTS (SELECT 1 FROM sitters WHERE sitters.table_id = id AND won IS NOT NULL)",
        (measure.target,),
    )
    return [row[0] for row in found]


async def set_voided(transaction: Transaction, measure: Measure, voided: bool) -> None:
    """Void a table or a tournament, or undo that, in all but the ratings and the placings."""
    table, key = ("tournament_tables", "table_id")
    if measure.kind is MeasureKind.TOURNAMENT:
        table, key = ("tournaments", "id")
    await transaction.run(
        f"UPDATE {table} SET voided = ? WHERE {key} = ?", (voided, measure.target)
    )
    sign = -1 if voided else 1
    for table_id in await tables_affected(transaction.run, measure):
        await transaction.run(*results.set_voided(table_id, voided))
        await transaction.call(partial(add_to_stats, table_id=table_id, sign=sign))
        for (won,) in await transaction.run(
            "SELECT won FROM attempts JOIN sitters USING (table_id, user_id) WHERE table_id = ?",
            (table_id,),
        ):
            await count_attempt(transaction, table_id, bool(won), sign)
