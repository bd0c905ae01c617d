"""A server's seasons: the open one, which needs no set-up, and those that were closed."""

from datetime import datetime
from typing import NamedTuple

from bot.errors import Refusal
from bot.features.boards.store import PodiumKey, owe
from bot.features.rankings.sanction_store import Read
from bot.features.rankings.standing_store import ADD_TO_LINE
from bot.features.routes import Routes
from bot.store.database import Database
from bot.store.personal_data import StoredData
from bot.store.rows import moment

SEASON = "season"
"""Its kind of board, in button ids."""

_OWN_ENTRIES = (
    "FROM tournament_people CROSS JOIN season_tournaments USING (tournament_id)"
    " LEFT JOIN former_entrants USING (tournament_id, entrant)"
    " WHERE user_id = :user AND entrant > 0"
)
_REMOVED = "guild_id IN (SELECT guild_id FROM absentees WHERE user_id = :user AND removed)"

# People are named only in `standings`, and the rest goes with its tournament.
_DATA = StoredData(
    person_batches=(
        # A removal that has yet to be recounted must outlast the rows that tell of it.
        "UPDATE season_tournaments SET left_out = json_insert(left_out, '$[#]', own.entrant)"
        f" FROM (SELECT tournament_id AS id, entrant {_OWN_ENTRIES} AND {_REMOVED}) AS own"
        " WHERE tournament_id = own.id AND json_type(left_out) = 'array'"
        " AND own.entrant NOT IN (SELECT value FROM json_each(left_out))",
        # The line is numbered after the person's first entry of the season, which is theirs alone.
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
routes = Routes(data=[_DATA])


class Season(NamedTuple):
    number: int
    tournaments: int
    """Those in which someone earned points that stand."""
    closed_at: datetime | None

    @property
    def board(self) -> str:
        return stored_board(self.number)


class SeasonStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open_number(self, scope: int) -> int:
        return await open_number(self._database.read, scope)

    async def find(self, scope: int, number: int) -> Season:
        return await _find(self._database.read, scope, number)

    async def under_way(self, scope: int) -> int:
        """Count the tournaments that are being played."""
        query = "SELECT count(*) FROM tournaments WHERE guild_id = ? AND status = 'playing'"
        return int(await self._database.value(query, (scope,)))

    async def close(self, scope: int, seen: Season, now: datetime, channel_id: int) -> bool:
        """Close a season and owe its podium, unless it has closed or changed since it was seen."""
        async with self._database.transaction() as transaction:
            if seen.closed_at or await _find(transaction.run, scope, seen.number) != seen:
                return False
            await transaction.run(
                "INSERT INTO seasons (guild_id, season, closed_at) VALUES (?, ?, ?)",
                (scope, seen.number, now.timestamp()),
            )
            await owe(transaction, podium_key(scope, seen.number), channel_id)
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
