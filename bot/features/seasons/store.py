"""The stored seasons and their points. Only a closed season has a row in `seasons`."""

import json
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from bot.errors import Refusal
from bot.features.boards.store import PodiumKey, owe
from bot.features.rankings.standing_store import ADD_TO_LINE
from bot.features.tournaments.model.tournament import Tournament
from bot.store.database import Database, Read, Transaction
from bot.store.personal_data import StoredData
from bot.store.rows import moment

SEASON = "season"
"""Its kind of board, in button ids."""

_EARNED = (
    "FROM season_points LEFT JOIN tournament_people USING (tournament_id, entrant)"
    " LEFT JOIN former_entrants USING (tournament_id, entrant) WHERE tournament_id = :tournament"
)
_LINE = "coalesce(line, user_id)"
"""The `user_id` of an entrant's line on a board. A forgotten person's is a negative number."""
_OWN_ENTRIES = (
    "FROM tournament_people CROSS JOIN season_tournaments USING (tournament_id)"
    " LEFT JOIN former_entrants USING (tournament_id, entrant)"
    " WHERE user_id = :user AND entrant > 0"
)
_REMOVED = "guild_id IN (SELECT guild_id FROM absentees WHERE user_id = :user AND removed)"

# Only `standings` holds user ids here. The other rows are deleted with their tournament.
STORED_DATA = StoredData(
    person_batches=(
        # Record a removal that has yet to be recounted, before its `absentees` row is deleted.
        "UPDATE season_tournaments SET left_out = json_insert(left_out, '$[#]', own.entrant)"
        f" FROM (SELECT tournament_id AS id, entrant {_OWN_ENTRIES} AND {_REMOVED}) AS own"
        " WHERE tournament_id = own.id AND json_type(left_out) = 'array'"
        " AND own.entrant NOT IN (SELECT value FROM json_each(left_out))",
        # Keep their points on an anonymous line, whose id comes from their first entry's.
        "INSERT OR IGNORE INTO former_entrants (tournament_id, entrant, line)"
        " SELECT tournament_id, entrant,"
        " coalesce(max(line) OVER same, -min((tournament_id << 20) + entrant) OVER same)"
        f" {_OWN_ENTRIES} AND NOT {_REMOVED} WINDOW same AS (PARTITION BY guild_id, season)",
        "INSERT INTO standings (guild_id, board, user_id, score, played, wins)"
        " SELECT guild_id, board, line, score, played, wins FROM"
        f" (SELECT DISTINCT guild_id, 'season ' || season AS board, line {_OWN_ENTRIES})"
        f" CROSS JOIN standings USING (guild_id, board) WHERE user_id = :user AND NOT {_REMOVED}"
        f" {ADD_TO_LINE}",
        "DELETE FROM standings WHERE user_id = :user AND board LIKE 'season %'",
    ),
    server_tables=(("seasons", "season"), ("season_tournaments", "tournament_id")),
    server_ids=("SELECT DISTINCT guild_id FROM seasons",),
)


class Season(NamedTuple):
    number: int
    tournaments: int
    """How many of its tournaments gave anyone points, after voids."""
    closed_at: datetime | None

    @property
    def board(self) -> str:
        return stored_board(self.number)


class Earning(NamedTuple):
    entrant: int
    points: int
    won: bool


class SeasonEntry(NamedTuple):
    """Which season a tournament counts towards."""

    season: int
    left_out: list[int] | None
    """The entrants who were not ranked at its last count. None before the first."""


class SeasonStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open_number(self, scope: int) -> int:
        return await open_number(self._database.read, scope)

    async def find(self, scope: int, number: int) -> Season:
        return await _find(self._database.read, scope, number)

    async def under_way(self, scope: int) -> int:
        """Count the tournaments that are being played for a season."""
        query = (
            "SELECT count(*) FROM tournaments WHERE guild_id = ? AND status = 'playing'"
            " AND json_extract(plan, '$.friendly') IS NOT 1"
        )
        return int(await self._database.value(query, (scope,)))

    async def pending_recounts(self) -> dict[int, int]:
        """Return the tournaments to recount, newest first, each with its venue's server."""
        found = await self._database.read(
            "SELECT id, venue_guild_id FROM tournament_recounts"
            " CROSS JOIN tournaments ON id = tournament_id ORDER BY tournament_id DESC"
        )
        return {row[0]: row[1] for row in found}

    async def pending_recounts_of(self, scope: int, season: int) -> list[int]:
        found = await self._database.read(
            "SELECT tournament_id FROM tournament_recounts"
            " JOIN season_tournaments USING (tournament_id) WHERE guild_id = ? AND season = ?",
            (scope, season),
        )
        return [row[0] for row in found]

    async def close(self, scope: int, season: Season, now: datetime, channel_id: int) -> bool:
        """Close a season and queue its podium, unless it closed or changed since it was read."""
        async with self._database.transaction() as transaction:
            if season.closed_at or await _find(transaction.run, scope, season.number) != season:
                return False
            await transaction.run(
                "INSERT INTO seasons (guild_id, season, closed_at) VALUES (?, ?, ?)",
                (scope, season.number, now.timestamp()),
            )
            await owe(transaction, podium_key(scope, season.number), channel_id)
        return True


def podium_key(scope: int, number: int) -> PodiumKey:
    return PodiumKey(scope, SEASON, str(number))


def stored_board(number: int) -> str:
    return f"season {number}"


async def open_number(read: Read, scope: int) -> int:
    [(number,)] = await read("SELECT count(*) + 1 FROM seasons WHERE guild_id = ?", (scope,))
    return int(number)


async def _find(read: Read, scope: int, number: int) -> Season:
    if not 1 <= number <= await open_number(read, scope):
        raise Refusal("refuse-unknown-button")
    [(tournaments, closed_at)] = await read(
        "SELECT count(*), (SELECT closed_at FROM seasons WHERE guild_id = ?1 AND season = ?2)"
        " FROM season_tournaments AS one WHERE guild_id = ?1 AND season = ?2"
        " AND EXISTS (SELECT 1 FROM season_points WHERE tournament_id = one.tournament_id)",
        (scope, number),
    )
    return Season(number, tournaments, None if closed_at is None else moment(closed_at))


async def take_recount(transaction: Transaction, tournament_id: int) -> bool:
    """Take a tournament off the list to recount, and tell whether it was on it."""
    delete = "DELETE FROM tournament_recounts WHERE tournament_id = ?"
    return await transaction.change(delete, (tournament_id,)) > 0


async def add_to_open_season(transaction: Transaction, tournament: Tournament) -> None:
    season = await open_number(transaction.run, tournament.scope)
    await transaction.run(
        "INSERT OR IGNORE INTO season_tournaments (tournament_id, guild_id, season)"
        " VALUES (?, ?, ?)",
        (tournament.id, tournament.scope, season),
    )


async def read_entry(transaction: Transaction, tournament_id: int) -> SeasonEntry | None:
    found = await transaction.run(
        "SELECT season, left_out FROM season_tournaments WHERE tournament_id = ?", (tournament_id,)
    )
    return SeasonEntry(found[0][0], json.loads(found[0][1])) if found else None


async def replace_points(
    transaction: Transaction,
    tournament: Tournament,
    season: int,
    left_out: Collection[int],
    earned: list[Earning],
) -> None:
    """Store a tournament's points in place of its earlier ones, and correct the season's board."""
    await transaction.run(
        "UPDATE season_tournaments SET left_out = ? WHERE tournament_id = ?",
        (json.dumps(sorted(left_out)), tournament.id),
    )
    await _add_to_board(transaction, tournament, season, sign=-1)
    await transaction.run("DELETE FROM season_points WHERE tournament_id = ?", (tournament.id,))
    await transaction.run(
        "INSERT INTO season_points (tournament_id, entrant, points, won) SELECT ?,"
        " json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')"
        " FROM json_each(?)",
        (tournament.id, json.dumps(earned)),
    )
    await _add_to_board(transaction, tournament, season, sign=1)


async def _add_to_board(
    transaction: Transaction, tournament: Tournament, season: int, sign: int
) -> None:
    """Add a tournament's stored points to the board or, with a sign of -1, take them off."""
    key = {"tournament": tournament.id, "guild": tournament.scope, "board": stored_board(season)}
    await transaction.run(
        "INSERT INTO standings (guild_id, board, user_id, score, played, wins)"
        f" SELECT :guild, :board, {_LINE}, :sign * points, :sign, :sign * won"
        f" {_EARNED} AND {_LINE} IS NOT NULL {ADD_TO_LINE}",
        key | {"sign": sign},
    )
    if sign < 0:
        await transaction.run(
            "DELETE FROM standings WHERE guild_id = :guild AND board = :board AND played <= 0"
            f" AND user_id IN (SELECT {_LINE} {_EARNED})",
            key,
        )
    else:
        # Boards read names from `careers`, where someone with no counted match has no row yet.
        await transaction.run(
            "INSERT OR IGNORE INTO careers"
            " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
            f" SELECT :guild, user_id, name, username, 0, 0, 0, 0, 0, 0 {_EARNED} AND {_LINE} > 0",
            key,
        )
