"""Erasing a person, in steps so short that no table waits for them."""

import asyncio
import json
import math
from dataclasses import dataclass

from bot.events import Events
from bot.store.database import Database, Statement, Transaction
from bot.store.personal_data import DataInventory, LeavingTables
from bot.table.people import NOBODY

PAUSE_SECONDS = 0.01
"""After a full step. SQLite has no queue: another process gets the lock only if it is free."""
TABLES_AT_ONCE = 20
ROWS_AT_ONCE = 200
VACUUM_IN_PLAY_BYTES = 32_000_000
"""The largest file that is rebuilt while a table is open, as every write waits for it."""

COUNT_ERASURE = Statement("UPDATE club SET erasures = erasures + 1")
"""Tells the other processes to look at their memory, and leaves the log to be emptied."""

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
# As `former_player` has it.
_FORMER = "-instr('NESW', seat)"

# As `anonymise` does. Leaving a match in progress is for the process that runs it to do.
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
                await transaction.run(*COUNT_ERASURE)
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
        """Take what was erased out of the files too. If a reader is in the way, return False."""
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
        found = await transaction.run(_SOME_TABLES, {"user": user_id, "most": TABLES_AT_ONCE})
        newest = sorted(row[0] for row in found)[-TABLES_AT_ONCE:]
        if not newest:
            return 0
        values = {"user": user_id, "tables": json.dumps(newest)}
        await self.events.emit(LeavingTables(transaction, user_id, newest))
        for statement in _FROM_TABLES:
            await transaction.run(statement, values)
        return len(newest)

    async def _erase_totals(self, transaction: Transaction, user_id: int) -> int:
        """Delete some of a person's rows that features keep many of. Return how many."""
        values, batches = {"user": user_id, "most": ROWS_AT_ONCE}, self.inventory.all.person_batches
        return sum([await transaction.change(statement, values) for statement in batches])
