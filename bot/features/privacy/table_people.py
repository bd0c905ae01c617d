"""What is stored of tables and their people, to tell what has been erased from those in memory."""

import json
from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Database

_OTHERS = (
    "SELECT id, host FROM these",
    "SELECT id, stopped_by FROM these",
    "SELECT id, user_id FROM these JOIN seat_requests ON table_id = id",
    "SELECT id, user_id FROM these JOIN lobby_people ON table_id = id",
)


class TablePeople(NamedTuple):
    seated: set[int]
    others: set[int]


async def stored_people(database: Database, table_ids: Collection[int]) -> dict[int, TablePeople]:
    """Return every id that each of these tables holds. One that is gone holds none."""
    found = await database.read(
        "WITH these AS (SELECT * FROM tables WHERE id IN (SELECT value FROM json_each(?)))"
        " SELECT id, user_id, 1 FROM these JOIN sitters ON table_id = id"
        + "".join(f" UNION ALL SELECT *, 0 FROM ({query})" for query in _OTHERS),
        (json.dumps(list(table_ids)),),
    )
    people = {table_id: TablePeople(set(), set()) for table_id in table_ids}
    for table_id, user_id, seated in found:
        (people[table_id].seated if seated else people[table_id].others).add(user_id)
    return people


async def tables_aside(database: Database, user_id: int) -> list[int]:
    """Return the tables that a person could resume, on any server."""
    found = await database.read(
        "SELECT id FROM sitters CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND stage = 'aside'",
        (user_id,),
    )
    return [row["id"] for row in found]


async def erased_among(database: Database, table_ids: Collection[int]) -> list[int]:
    """Return those of these tables that are no longer stored."""
    found = await database.read(
        "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM tables)",
        (json.dumps(list(table_ids)),),
    )
    return [row[0] for row in found]
