"""Erasing a person, in steps so short that no table waits for them."""

import asyncio
import json

from bot.features.daily.attempts import spent_mark
from bot.store.database import Database, Statement, Transaction, Values
from bot.table.people import NOBODY

PAUSE_SECONDS = 0.01
"""After a full step. SQLite has no queue: another process gets the lock only if it is free."""
TABLES_AT_ONCE = 20
ROWS_AT_ONCE = 200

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
    f"DELETE FROM tables WHERE id IN {_THESE} AND (host = :user AND stage = 'closed'"
    f" OR EXISTS (SELECT 1 {_OWN_SEAT}) AND NOT EXISTS ({_OTHERS}))",
    f"UPDATE tables SET host = coalesce((SELECT {_FORMER} {_OWN_SEAT}"
    f" AND stage IN ('lobby', 'playing', 'aside')), ({_OTHERS} ORDER BY seat), {NOBODY})"
    f" WHERE id IN {_THESE} AND host = :user",
    f"UPDATE tables SET stopped_by = coalesce((SELECT {_FORMER} {_OWN_SEAT}), {NOBODY})"
    f" WHERE id IN {_THESE} AND stopped_by = :user",
    f"UPDATE sitters SET user_id = {_FORMER}, name = '', username = '',"
    " rating = NULL, rating_change = NULL, rating_share = NULL, rating_reason = NULL"
    f" WHERE table_id IN {_THESE} AND user_id = :user",
)

_OWN_PARTNERS = (
    "FROM partners WHERE user_id = :user"
    " AND guild_id IN (SELECT guild_id FROM careers WHERE user_id = :user)"
    " ORDER BY guild_id, partner_id LIMIT :most"
)
_TOTALS = (
    "DELETE FROM standings WHERE (guild_id, board, user_id) IN"
    " (SELECT guild_id, board, user_id FROM standings WHERE user_id = :user LIMIT :most)",
    # Each pair is stored twice, and the partner's row is found through the person's own.
    "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
    f" (SELECT guild_id, partner_id, user_id {_OWN_PARTNERS})",
    "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
    f" (SELECT guild_id, user_id, partner_id {_OWN_PARTNERS})",
)

# Each holds few rows of any one person.
_LAST = ("hands", "seat_requests", "absentees", "careers", "players", "pending_erasures")


async def erase_person(database: Database, user_id: int) -> None:
    """Erase a person from every server. Matches that others played in stay, without them."""
    await database.write(
        Statement("INSERT OR IGNORE INTO pending_erasures (user_id) VALUES (?)", (user_id,))
    )
    await finish_erasure(database, user_id)


async def pending_erasures(database: Database) -> list[int]:
    """Return the people whose erasure has begun and not ended."""
    return [row[0] for row in await database.read("SELECT user_id FROM pending_erasures")]


async def finish_erasure(database: Database, user_id: int) -> None:
    """Carry an erasure on to its end. Several tasks or processes may do so at once."""
    while True:
        async with database.transaction() as transaction:
            if not await transaction.run(
                "SELECT 1 FROM pending_erasures WHERE user_id = ?", (user_id,)
            ):
                return
            await transaction.run(*COUNT_ERASURE)
            # Seats go first: while one is left, a match that ends can add to the totals.
            erased = await _erase_from_tables(transaction, user_id)
            erased = erased or await _erase_totals(transaction, user_id)
            if not erased:
                for table in _LAST:
                    await transaction.run(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
                return
        if erased >= TABLES_AT_ONCE:
            await asyncio.sleep(PAUSE_SECONDS)


async def flush_erasures(database: Database) -> bool:
    """Take what was erased out of the files too. If a reader is in the way, return False."""
    [(erasures, flushed)] = await database.read("SELECT erasures, erasures_flushed FROM club")
    if erasures == flushed:
        return True
    if not await database.empty_log():
        return False
    await database.write(
        Statement("UPDATE club SET erasures_flushed = max(erasures_flushed, ?)", (erasures,))
    )
    return True


async def _erase_from_tables(transaction: Transaction, user_id: int) -> int:
    """Take a person out of some of their tables, newest first. Return how many."""
    found = await transaction.run(_SOME_TABLES, {"user": user_id, "most": TABLES_AT_ONCE})
    newest = sorted(row[0] for row in found)[-TABLES_AT_ONCE:]
    if not newest:
        return 0
    values = {"user": user_id, "tables": json.dumps(newest)}
    await _withdraw_attempts(transaction, values)
    for statement in _FROM_TABLES:
        await transaction.run(statement, values)
    return len(newest)


async def _erase_totals(transaction: Transaction, user_id: int) -> int:
    """Delete some of a person's lines on boards, and partnerships. Return how many."""
    deleted = 0
    for statement in _TOTALS:
        await transaction.run(statement, {"user": user_id, "most": ROWS_AT_ONCE})
        deleted += (await transaction.run("SELECT changes()"))[0][0]
    return deleted


async def _withdraw_attempts(transaction: Transaction, values: Values) -> None:
    """Take a person's points out of the averages, and keep their open days' attempts spent."""
    attempts = await transaction.run(
        "SELECT user_id, guild_id, day, deals, seed, settled"
        f" FROM attempts JOIN days USING (guild_id, day) WHERE table_id IN {_THESE}"
        " AND user_id = :user",
        values,
    )
    for user_id, guild_id, day, deals, seed, settled in attempts:
        if not settled:
            await transaction.run(
                "INSERT OR IGNORE INTO spent_attempts (guild_id, day, mark) VALUES (?, ?, ?)",
                (guild_id, day, spent_mark(seed, user_id)),
            )
        if deals:
            await transaction.run(
                "UPDATE deal_totals SET players = players - 1,"
                " points = points - json_extract(:deals, '$[' || (deal - 1) || ']')"
                " WHERE guild_id = :guild AND day = :day AND deal <= json_array_length(:deals)",
                {"deals": deals, "guild": guild_id, "day": day},
            )
