"""The log: what each manager has done on a server, what has been undone, and its prizes."""

import json
import sqlite3
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot import clock
from bot.features.tournaments.events import Act, Acted
from bot.features.tournaments.model.tournament import Withheld
from bot.store.database import Read, Transaction
from bot.store.personal_data import LeavingTables, StoredData
from bot.store.rows import Row, insert, moment
from bot.table.people import Person

_FORGET = (
    "UPDATE moderation_log SET {}, reason = NULL WHERE (guild_id, number) IN"
    " (SELECT guild_id, number FROM moderation_log WHERE {} = :user LIMIT :most)"
)
STORED_DATA = StoredData(
    person_batches=(
        _FORGET.format("subject_id = NULL", "subject_id"),
        _FORGET.format("actor_id = NULL, actor_name = NULL", "actor_id"),
    ),
    server_tables=(("moderation_log", "number"),),
    server_ids=("SELECT DISTINCT guild_id FROM moderation_log",),
)


class MeasureKind(StrEnum):
    """These values are stored, and are in button ids."""

    RESULT = "result"
    TOURNAMENT = "tournament"
    REMOVAL = "removal"
    BAR = "bar"
    RESET = "reset"


class Measure(NamedTuple):
    """Something that a manager can do, and undo."""

    kind: MeasureKind
    target: int | bytes
    """A table, a tournament, an era (the ratings between two resets), or a person's keyed hash."""
    subject_id: int | None
    """Whom it is about, or among whose results it was picked."""


class LogEntry(NamedTuple):
    number: int
    """From 1 on each server."""
    measure: Measure
    at: datetime
    actor_name: str | None
    reason: str | None
    undoes: int | None
    undone_by: int | None

    @property
    def in_force(self) -> bool:
        return self.undoes is None and self.undone_by is None


class Report(NamedTuple):
    """An entry that can't be undone: what an organiser did to someone, or a winners' role."""

    number: int
    what: Act | Withheld
    tournament_id: int
    subject_id: int | None
    at: datetime
    actor_name: str | None


async def last_number(read: Read, scope: int) -> int:
    [(number,)] = await read("SELECT max(number) FROM moderation_log WHERE guild_id = ?", (scope,))
    return int(number or 0)


async def read_entries(read: Read, scope: int, last: int, most: int) -> list[LogEntry | Report]:
    """Return the entries from a number down."""
    found = await read(
        "SELECT * FROM moderation_log WHERE guild_id = ? AND number <= ?"
        " ORDER BY number DESC LIMIT ?",
        (scope, last, most),
    )
    return [_entry(row) if row["kind"] in tuple(MeasureKind) else _report(row) for row in found]


async def read_entry(read: Read, scope: int, number: int) -> LogEntry | None:
    found = await read_entries(read, scope, number, 1)
    return next((one for one in found if isinstance(one, LogEntry) and one.number == number), None)


async def latest(read: Read, scope: int, kind: MeasureKind, target: int | bytes) -> LogEntry | None:
    """Return the last thing that was done, or undone, to a target."""
    found = await read(
        "SELECT * FROM moderation_log WHERE target = ? AND guild_id = ? AND kind = ?"
        " ORDER BY number DESC LIMIT 1",
        (target, scope, kind),
    )
    return _entry(found[0]) if found else None


async def record(
    transaction: Transaction,
    scope: int,
    measure: Measure,
    actor: Person,
    at: datetime,
    reason: str | None,
    undoes: int | None,
) -> LogEntry:
    number = await last_number(transaction.run, scope) + 1
    who = {"actor_id": actor.id, "actor_name": actor.name, "reason": reason, "undoes": undoes}
    row = {"guild_id": scope, "number": number, "at": at.timestamp(), **measure._asdict(), **who}
    await transaction.run(*insert("moderation_log", row))
    await transaction.run(
        "UPDATE moderation_log SET undone_by = ? WHERE guild_id = ? AND number = ?",
        (number, scope, undoes),
    )
    return LogEntry(number, measure, at, actor.name, reason, undoes, None)


async def report(event: Acted) -> None:
    transaction, scope, tournament_id, what, subject_id, actor = event
    row: Row = {
        "guild_id": scope,
        "number": await last_number(transaction.run, scope) + 1,
        "kind": what,
        "target": tournament_id,
        "at": clock.now().timestamp(),
        "subject_id": subject_id,
        "actor_id": actor.id if actor else None,
        "actor_name": actor.name if actor else None,
    }
    await transaction.run(*insert("moderation_log", row))


async def forget_reasons(event: LeavingTables) -> None:
    """The reason for voiding a match, or its tournament, may name any of its players."""
    tables = "SELECT value FROM json_each(?2)"
    tournaments = f"SELECT tournament_id FROM tournament_tables WHERE table_id IN ({tables})"
    for kind, targets in ((MeasureKind.RESULT, tables), (MeasureKind.TOURNAMENT, tournaments)):
        await event.transaction.run(
            f"UPDATE moderation_log SET reason = NULL WHERE kind = ?1 AND target IN ({targets})",
            (kind, json.dumps(event.table_ids)),
        )


def _report(row: sqlite3.Row) -> Report:
    what = Act(row["kind"]) if row["kind"] in tuple(Act) else Withheld(row["kind"])
    at, actor_name = moment(row["at"]), row["actor_name"]
    return Report(row["number"], what, row["target"], row["subject_id"], at, actor_name)


def _entry(row: sqlite3.Row) -> LogEntry:
    measure = Measure(MeasureKind(row["kind"]), row["target"], row["subject_id"])
    rest = (row[name] for name in ("actor_name", "reason", "undoes", "undone_by"))
    return LogEntry(row["number"], measure, moment(row["at"]), *rest)
