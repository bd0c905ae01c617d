"""All of the tournaments' SQL. This module loads and saves whole tournaments.

Every step reads the stored tournament, so no process holds an outdated copy.
"""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from operator import itemgetter

from bot.errors import Refusal
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store import rows
from bot.store.database import Database, Read, Statement, Transaction
from bot.store.personal_data import StoredData
from bot.store.rows import insert

STORED_DATA = StoredData(
    person_tables=("tournament_panels", "tournament_prizes", "tournament_people"),
    # The other tables' rows are deleted with their tournament's.
    server_tables=(("tournament_prizes", "role_id, user_id"), ("tournaments", "id")),
    server_ids=("SELECT DISTINCT guild_id FROM tournaments",),
)


_PARTS = {
    "people": "entrant user_id name username unranked",
    "entrants": "entrant presence partner invites first_round reassigned counted",
    "rounds": "round seed started_at ends_at overtime_at ended_at",
    "tables": "round number seating table_id result cut_short voided",
}
_COMPUTED_COLUMNS = {
    "seed": "hex(seed)",
    "unranked": "EXISTS (SELECT 1 FROM absentees"
    " WHERE guild_id = whole.guild_id AND user_id = part.user_id AND removed)",
    # They had a rank when the finished tournament was last counted.
    "counted": "EXISTS (SELECT 1 FROM season_tournaments WHERE tournament_id = whole.id"
    " AND part.entrant NOT IN (SELECT value FROM json_each(left_out)))"
    " OR json_extract(whole.plan, '$.friendly') AND EXISTS (SELECT 1 FROM tournament_placings"
    " WHERE tournament_id = whole.id AND entrant = part.entrant)",
}
_FIRST = "coalesce(whole.series_id, whole.id)"
_SERIES = f"FROM tournaments WHERE (id = {_FIRST} OR series_id = {_FIRST})"
_DAYS_TAKEN = (
    f"(SELECT json_group_array(date(usual_start)) {_SERIES}"
    " AND usual_start > coalesce(whole.usual_start, ''))"
)
_PAIRS_KEPT_FOR = 8
"""Tournaments of a series, so that a pair can miss a few weeks."""
_REGULARS = (
    "(SELECT json_group_array(json_array(past.ended_at, past.id, -entry.entrant,"
    " json_array(one.user_id, one.name, one.username),"
    " json_array(other.user_id, other.name, other.username)))"
    f" FROM (SELECT id, ended_at {_SERIES} AND whole.status = 'sign-up' AND ended_at IS NOT NULL"
    f" ORDER BY ended_at DESC LIMIT {_PAIRS_KEPT_FOR}) AS past"
    " JOIN tournament_entrants AS entry ON entry.tournament_id = past.id"
    " JOIN tournament_people AS one ON (one.tournament_id, one.entrant) = (past.id, entry.entrant)"
    " JOIN tournament_people AS other ON (other.tournament_id, other.entrant) = (past.id, partner)"
    " WHERE entry.entrant < partner)"
)


def _part(name: str) -> str:
    values = (
        f"'{one}', {_COMPUTED_COLUMNS.get(one, f'part.{one}')}" for one in _PARTS[name].split()
    )
    return (
        f"(SELECT json_group_array(json_object({', '.join(values)}))"
        f" FROM tournament_{name} AS part WHERE tournament_id = whole.id) AS its_{name}"
    )


# One statement, so that no commit can come between its parts.
_WHOLE = (
    f"SELECT *, {', '.join(map(_part, _PARTS))}, {_DAYS_TAKEN} AS days_taken,"
    f" {_REGULARS} AS regulars FROM tournaments AS whole"
    " LEFT JOIN withheld_prizes ON tournament_id = id WHERE id = ?"
)
_OF_TABLE = "SELECT tournament_id FROM tournament_tables WHERE table_id = ?"


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, tournament_id: int) -> Tournament | None:
        return await load(self._database.read, tournament_id)

    async def find(self, tournament_id: int, scope: int) -> Tournament:
        """Return a tournament of this scope, or refuse."""
        tournament = await self.get(tournament_id)
        if tournament is None or tournament.scope != scope:
            raise Refusal("refuse-tournament-unknown")
        return tournament

    async def open_in(self, scope: int) -> list[Tournament]:
        """Return a scope's tournaments that have not ended, soonest first."""
        return await self._where("guild_id = ? AND ended_at IS NULL ORDER BY starts_at, id", scope)

    async def ended_in(self, scope: int, most: int) -> list[Tournament]:
        """Return a scope's last tournaments to have ended, newest first."""
        newest = "guild_id = ? AND ended_at IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?"
        return await self._where(newest, scope, most)

    async def unended(self, owns: Callable[[int], bool]) -> list[Tournament]:
        """Return the tournaments that have not ended, in the servers that pass a test."""
        found = await self._database.read(
            "SELECT id, venue_guild_id FROM tournaments WHERE ended_at IS NULL"
        )
        return await self._each([key for key, guild_id in found if owns(guild_id)])

    async def unended_or_stale(self, owns: Callable[[int], bool]) -> list[sqlite3.Row]:
        """Return a few columns of those that are unended or stale, without loading them whole."""
        found = await self._database.read(
            "SELECT id, venue_guild_id, status, starts_at, served_at, stale,"
            " json_extract(plan, '$.friendly') AS friendly FROM tournaments"
            " WHERE ended_at IS NULL OR stale ORDER BY id"
        )
        return [row for row in found if owns(row["venue_guild_id"])]

    async def _where(self, condition: str, *values: int) -> list[Tournament]:
        found = await self._database.read(f"SELECT id FROM tournaments WHERE {condition}", values)
        return await self._each([row["id"] for row in found])

    async def _each(self, ids: list[int]) -> list[Tournament]:
        return [tournament for key in ids if (tournament := await self.get(key))]


async def load(read: Read, tournament_id: int) -> Tournament | None:
    if not (found := await read(_WHOLE, (tournament_id,))):
        return None
    people, entrants, rounds, tables = (json.loads(found[0][f"its_{name}"]) for name in _PARTS)
    entrants.sort(key=itemgetter("entrant"))
    rounds.sort(key=itemgetter("round"))
    tables.sort(key=itemgetter("number"))
    return rows.read_tournament(dict(found[0]), people, entrants, rows.read_rounds(rounds, tables))


async def load_for_table(read: Read, table_id: int) -> Tournament | None:
    found = await read(_OF_TABLE, (table_id,))
    return await load(read, found[0][0]) if found else None


async def add(transaction: Transaction, tournament: Tournament) -> Tournament:
    """Store a new tournament, which has no entrant yet, and return it with its id."""
    await transaction.run(*insert("tournaments", rows.tournament_row(tournament)))
    [(key,)] = await transaction.run("SELECT last_insert_rowid()")
    if not tournament.organiser.forgotten:
        organiser = rows.person_row(key, rows.ORGANISER, tournament.organiser)
        await transaction.run(*insert("tournament_people", organiser))
    return replace(tournament, id=key)


async def save(transaction: Transaction, before: Tournament, after: Tournament) -> None:
    statements = list(rows.changes(before, after))
    await transaction.call(lambda connection: [connection.execute(*one) for one in statements])


async def mark_stale(transaction: Transaction, tournament_id: int, stale: bool = True) -> None:
    """Note whether a tournament has changed without a `TournamentChanged` being emitted."""
    marking = "UPDATE tournaments SET stale = :stale WHERE id = :id AND stale != :stale"
    await transaction.run(marking, {"stale": stale, "id": tournament_id})


async def mark_open_stale(transaction: Transaction, scope: int) -> None:
    marking = "UPDATE tournaments SET stale = 1 WHERE guild_id = ? AND ended_at IS NULL"
    await transaction.run(marking, (scope,))


async def mark_series_stale(transaction: Transaction, tournament: Tournament) -> None:
    """Mark the sign-ups of a tournament's series, which list its pairs once it has ended."""
    await transaction.run(
        "UPDATE tournaments SET stale = 1"
        " WHERE (id = ?1 OR series_id = ?1) AND id != ?2 AND status = 'sign-up'",
        (tournament.series_id or tournament.id, tournament.id),
    )


async def link_table(
    transaction: Transaction, tournament_id: int, round_number: int, number: int, table_id: int
) -> None:
    await transaction.run(
        "UPDATE tournament_tables SET table_id = ?"
        " WHERE (tournament_id, round, number) = (?, ?, ?)",
        (table_id, tournament_id, round_number, number),
    )


def set_served_at(tournament_id: int, now: datetime) -> Statement:
    """Note that the bot was up at this time. Downtime is measured from the last such note."""
    noting = "UPDATE tournaments SET served_at = ? WHERE id = ?"
    return Statement(noting, (now.timestamp(), tournament_id))


async def playing_elsewhere(read: Read, tournament: Tournament) -> set[int]:
    """Return the people who are in another of its scope's running tournaments.

    A pause frees them, from the end of the round in play.
    """
    found = await read(
        "SELECT user_id FROM tournaments JOIN tournament_entrants ON tournament_id = id"
        " JOIN tournament_people USING (tournament_id, entrant) WHERE guild_id = ?"
        " AND ended_at IS NULL AND status = 'playing' AND id != ? AND presence = 'in'"
        " AND (NOT paused OR EXISTS (SELECT 1 FROM tournament_rounds AS its"
        " WHERE its.tournament_id = id AND its.ended_at IS NULL))",
        (tournament.scope, tournament.id),
    )
    return {row["user_id"] for row in found}


async def open_like(read: Read, tournament: Tournament) -> list[sqlite3.Row]:
    """Return a few columns of its scope's unended tournaments: the friendly ones, or the others."""
    return await read(
        "SELECT coalesce(series_id, id) AS series, starts_at, user_id AS organiser FROM tournaments"
        " LEFT JOIN tournament_people ON tournament_id = id AND entrant = ?"
        " WHERE guild_id = ? AND ended_at IS NULL"
        " AND coalesce(json_extract(plan, '$.friendly'), 0) = ?",
        (rows.ORGANISER, tournament.scope, tournament.plan.friendly),
    )


async def count_tables_in_play(read: Read, owns: Callable[[int], bool]) -> int:
    found = await read(
        "SELECT venue_guild_id, count(*) FROM tournaments JOIN tournament_tables"
        " ON tournament_id = id WHERE ended_at IS NULL AND result IS NULL GROUP BY id",
        (),
    )
    return sum(count for guild_id, count in found if owns(guild_id))
