"""What each feature stores of people and servers, and erasing them from the core tables."""

import json
from typing import NamedTuple

from bot.store.database import Transaction
from bot.table.people import NOBODY

_SOME_TABLES = " UNION ".join(
    f"SELECT * FROM ({query} ORDER BY 1 DESC LIMIT :most)"
    for query in (
        "SELECT table_id FROM sitters WHERE user_id = :user",
        "SELECT id FROM tables WHERE host = :user",
        "SELECT id FROM tables WHERE stopped_by = :user",
    )
)
_THESE = "(SELECT value FROM json_each(:tables))"
_OWN_SEAT = "FROM sitters WHERE table_id = id AND user_id = :user"
_OTHERS = "SELECT user_id FROM sitters WHERE table_id = id AND user_id > 0 AND user_id != :user"
# The id that `former_player` gives a forgotten person's seat.
_FORMER = "-instr('NESW', seat)"

# The SQL form of `anonymise`. The process that runs a match makes the person leave it.
_FROM_TABLES = (
    f"DELETE FROM tables WHERE id IN {_THESE} AND NOT scheduled"
    " AND (host = :user AND stage = 'closed'"
    f" OR EXISTS (SELECT 1 {_OWN_SEAT}) AND NOT EXISTS ({_OTHERS}))",
    f"UPDATE tables SET host = coalesce((SELECT {_FORMER} {_OWN_SEAT}"
    f" AND stage IN ('lobby', 'playing', 'aside')), ({_OTHERS} ORDER BY seat), {NOBODY})"
    f" WHERE id IN {_THESE} AND host = :user",
    f"UPDATE tables SET stopped_by = coalesce((SELECT {_FORMER} {_OWN_SEAT}), {NOBODY})"
    f" WHERE id IN {_THESE} AND stopped_by = :user",
    f"UPDATE sitters SET user_id = {_FORMER}, name = '', username = '',"
    " rating = NULL, rating_change = NULL, rating_share = NULL, rating_reason = NULL,"
    " mu_after = NULL, sigma_after = NULL, rating_facts = NULL"
    f" WHERE table_id IN {_THESE} AND user_id = :user",
)


class StoredData(NamedTuple):
    person_batches: tuple[str, ...] = ()
    """Statements that each delete up to `:most` rows of `:user`, run until none is left."""
    person_tables: tuple[str, ...] = ()
    """Tables with few rows of any one `user_id`, which go in the last step."""
    server_tables: tuple[tuple[str, str], ...] = ()
    """Tables with a `guild_id`, each with the rest of its key, in the order of their erasure."""
    server_ids: tuple[str, ...] = ()
    """Queries for the servers that it may hold something of, though they have no table."""


class DataInventory:
    def __init__(self) -> None:
        self.all = StoredData(
            person_tables=(
                "hands",
                "post_tokens",
                "open_questions",
                "seat_requests",
                "lobby_people",
                "players",
            ),
            server_tables=(("servers", "guild_id"),),
            server_ids=("SELECT guild_id FROM servers",),
        )

    def add(self, more: StoredData) -> None:
        self.all = StoredData._make(new + old for new, old in zip(more, self.all, strict=True))


class LeavingTables(NamedTuple):
    """A person is about to be erased from these tables, in this transaction."""

    transaction: Transaction
    user_id: int
    table_ids: list[int]


class PeopleErased:
    """Someone has been erased, by this process or another."""


async def newest_tables_of(transaction: Transaction, user_id: int, most: int) -> list[int]:
    """Return the newest tables at which a person sat, or which they hosted or stopped."""
    found = await transaction.run(_SOME_TABLES, {"user": user_id, "most": most})
    return sorted(row[0] for row in found)[-most:]


async def erase_from_tables(transaction: Transaction, user_id: int, table_ids: list[int]) -> None:
    """Anonymise a person at these tables, and delete those that were theirs alone."""
    for statement in _FROM_TABLES:
        await transaction.run(statement, {"user": user_id, "tables": json.dumps(table_ids)})


async def erase_server_rows(
    transaction: Transaction, guild_id: int, table: str, key: str, most: int
) -> int:
    """Delete some of a server's rows, unless the bot has rejoined it. Return how many."""
    return await transaction.change(
        f"DELETE FROM {table} WHERE guild_id = :guild AND ({key}) IN"
        f" (SELECT {key} FROM {table} WHERE guild_id = :guild LIMIT {most})"
        " AND EXISTS (SELECT 1 FROM departures WHERE guild_id = :guild)",
        {"guild": guild_id},
    )
