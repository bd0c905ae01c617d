"""Erasing a person or a server, in transactions short enough not to delay any table."""

import asyncio
import json
import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.events import Events
from bot.store.database import Database, Statement, Transaction
from bot.store.personal_data import (
    DataInventory,
    LeavingTables,
    erase_from_tables,
    erase_server_rows,
    newest_tables_of,
)
from bot.store.rows import moment
from bot.table.terms import NO_SERVER

PAUSE_SECONDS = 0.01
"""Between batches, so that another process can take the write lock, which has no queue."""
TABLES_AT_ONCE = 20
ROWS_AT_ONCE = 200
VACUUM_IN_PLAY_BYTES = 32_000_000
"""The largest file that is rebuilt while a table is open, as every write waits for it."""

_COUNT_ERASURE = Statement("UPDATE club SET erasures = erasures + 1")
"""Tells other processes to drop erased people from memory, and marks the log as unflushed."""


_UNSEATED_IDS = (
    "SELECT id, host FROM these",
    "SELECT id, stopped_by FROM these",
    "SELECT id, user_id FROM these JOIN seat_requests ON table_id = id",
    "SELECT id, user_id FROM these JOIN lobby_people ON table_id = id",
)


@dataclass
class Erasures:
    database: Database
    inventory: DataInventory
    events: Events

    async def erase(self, user_id: int) -> None:
        """Erase a person from every server. Matches that others played in stay, without them."""
        await self.database.run(
            "INSERT OR IGNORE INTO pending_erasures (user_id) VALUES (?)", (user_id,)
        )
        await self.finish(user_id)

    async def pending(self) -> list[int]:
        """Return the people whose erasure has begun and not ended."""
        return [row[0] for row in await self.database.read("SELECT user_id FROM pending_erasures")]

    async def finish(self, user_id: int) -> None:
        """Carry an erasure on to its end. Several tasks or processes may do so at once."""
        while True:
            async with self.database.transaction() as transaction:
                if not await transaction.run(
                    "SELECT 1 FROM pending_erasures WHERE user_id = ?", (user_id,)
                ):
                    return
                await transaction.run(*_COUNT_ERASURE)
                # Seats go first: while one is left, a match that ends can add to the totals.
                erased = await self._erase_from_tables(transaction, user_id)
                erased = erased or await self._erase_totals(transaction, user_id)
                if not erased:
                    for table in (*self.inventory.all.person_tables, "pending_erasures"):
                        await transaction.run(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
                    return
            if erased >= TABLES_AT_ONCE:
                await asyncio.sleep(PAUSE_SECONDS)

    async def flush(self) -> bool:
        """Empty the write-ahead log after an erasure. Return False if a reader prevents it."""
        [(erasures, flushed)] = await self.database.read(
            "SELECT erasures, erasures_flushed FROM club"
        )
        if erasures == flushed:
            return True
        if not await self.database.empty_log():
            return False
        await self.database.run(
            "UPDATE club SET erasures_flushed = max(erasures_flushed, ?)", (erasures,)
        )
        return True

    async def vacuum(self) -> None:
        """Clear the copies of erased rows that SQLite left in pages when it moved them."""
        [(erasures, vacuumed)] = await self.database.read(
            "SELECT erasures, erasures_vacuumed FROM club"
        )
        # With a reader in the way, the log would grow by the size of the file.
        if erasures == vacuumed or not await self.database.empty_log():
            return
        in_play = await self.database.value(
            "SELECT 1 FROM tables WHERE stage IN ('lobby', 'playing') LIMIT 1"
        )
        if await self.database.vacuum(VACUUM_IN_PLAY_BYTES if in_play else math.inf):
            # The old pages stay in the file until the next flush.
            await self.database.run(
                "UPDATE club SET erasures_vacuumed = ?, erasures_flushed = 0", (erasures,)
            )

    async def _erase_from_tables(self, transaction: Transaction, user_id: int) -> int:
        """Take a person out of some of their tables, newest first. Return how many."""
        if newest := await newest_tables_of(transaction, user_id, TABLES_AT_ONCE):
            await self.events.emit(LeavingTables(transaction, user_id, newest))
            await erase_from_tables(transaction, user_id, newest)
        return len(newest)

    async def _erase_totals(self, transaction: Transaction, user_id: int) -> int:
        """Delete some of a person's rows that features keep many of. Return how many."""
        values, batches = {"user": user_id, "most": ROWS_AT_ONCE}, self.inventory.all.person_batches
        return sum([await transaction.change(statement, values) for statement in batches])


class TablePeople(NamedTuple):
    seated: set[int]
    others: set[int]


async def stored_people(database: Database, table_ids: Collection[int]) -> dict[int, TablePeople]:
    """Return every id that each of these tables holds. One that is gone holds none."""
    found = await database.read(
        "WITH these AS (SELECT * FROM tables WHERE id IN (SELECT value FROM json_each(?)))"
        " SELECT id, user_id, 1 FROM these JOIN sitters ON table_id = id"
        + "".join(f" UNION ALL SELECT *, 0 FROM ({query})" for query in _UNSEATED_IDS),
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


class DepartureStore:
    def __init__(self, database: Database, inventory: DataInventory) -> None:
        self._inventory = inventory
        self._database = database

    async def servers(self) -> list[int]:
        """Return every server of which anything is stored."""
        # One seek for each server, instead of a scan of the whole index.
        found = await self._database.read(
            "WITH RECURSIVE seen (guild_id) AS (SELECT min(guild_id) FROM tables UNION ALL"
            " SELECT (SELECT min(guild_id) FROM tables WHERE guild_id > seen.guild_id)"
            " FROM seen WHERE guild_id IS NOT NULL)"
            " SELECT guild_id FROM seen WHERE guild_id IS NOT NULL"
            + "".join(f" UNION {query}" for query in self._inventory.all.server_ids)
        )
        return [row[0] for row in found if row[0] != NO_SERVER]

    async def departed(self) -> dict[int, datetime]:
        """Return when the bot was removed from each server that it has not come back to."""
        found = await self._database.read("SELECT guild_id, left_at FROM departures")
        return {guild_id: moment(left_at) for guild_id, left_at in found}

    async def note(self, guild_id: int, now: datetime) -> None:
        await self._database.run(
            "INSERT OR IGNORE INTO departures VALUES (?, ?)", (guild_id, now.timestamp())
        )

    async def cancel(self, guild_id: int) -> None:
        await self._database.run("DELETE FROM departures WHERE guild_id = ?", (guild_id,))

    async def erase(self, guild_id: int) -> None:
        """Erase a departed server, a little at a time. If cut short, it can be run again."""
        await self._delete(guild_id, "tables", "id", TABLES_AT_ONCE)
        for table, key in self._inventory.all.server_tables:
            await self._delete(guild_id, table, key, ROWS_AT_ONCE)
        await self._database.write(
            Statement("DELETE FROM departures WHERE guild_id = ?", (guild_id,)), _COUNT_ERASURE
        )

    async def _delete(self, guild_id: int, table: str, key: str, most: int) -> None:
        while True:
            async with self._database.transaction() as transaction:
                deleted = await erase_server_rows(transaction, guild_id, table, key, most)
            if deleted < most:
                return
            await asyncio.sleep(PAUSE_SECONDS)
