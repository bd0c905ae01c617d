"""Who is barred from ranked play, or removed from a server's boards."""

import hmac
from collections.abc import Callable, Iterable
from enum import StrEnum

from bot.errors import Refusal
from bot.store.database import Database, Read, Transaction


class Sanction(StrEnum):
    """These values are stored."""

    BAR = "bar"
    REMOVAL = "removal"


class Barred(Refusal):
    def __init__(self) -> None:
        super().__init__("refuse-barred")


class SanctionStore:
    """Reads who is barred from ranked play, and who is removed from the boards."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def barred(self, scope: int, user_id: int) -> bool:
        return await is_under(self._database.read, Sanction.BAR, scope, user_id)

    async def barred_predicate(self, scope: int) -> Callable[[int], bool]:
        """Return an `is barred` predicate, for a table's step, which can't await a query."""
        return await _predicate(self._database.read, Sanction.BAR, scope)

    async def sanctioned_predicate(self, scope: int) -> Callable[[int], bool]:
        """Return an `is barred or removed` predicate."""
        tests = [await _predicate(self._database.read, one, scope) for one in Sanction]
        return lambda user_id: any(test(user_id) for test in tests)

    async def is_removed(self, scope: int, user_id: int) -> bool:
        return await is_under(self._database.read, Sanction.REMOVAL, scope, user_id)


async def is_under(read: Read, sanction: Sanction, scope: int, user_id: int) -> bool:
    key = (scope, sanction, await mark_of(read, scope, user_id))
    return bool(await read("SELECT 1 FROM sanctions WHERE (guild_id, kind, mark) = (?, ?, ?)", key))


async def mark_of(read: Read, scope: int, user_id: int) -> bytes:
    """Return a keyed hash of a person and a server, which is kept when they are forgotten."""
    [(key,)] = await read("SELECT mark_key FROM club", ())
    return _mark(key, scope, user_id)


async def keep_off_boards(transaction: Transaction, scope: int, people: Iterable[int]) -> None:
    """Hide the removed among these people again, as forgetting deletes their absentee row."""
    removed = await _predicate(transaction.run, Sanction.REMOVAL, scope)
    for user_id in filter(removed, people):
        await transaction.run(
            "INSERT INTO absentees (guild_id, user_id, checked_at, removed, present)"
            " VALUES (?, ?, 0, 1, 1) ON CONFLICT (guild_id, user_id) DO UPDATE SET removed = 1",
            (scope, user_id),
        )


async def impose(transaction: Transaction, sanction: Sanction, scope: int, user_id: int) -> None:
    await transaction.run(
        "INSERT INTO sanctions (guild_id, kind, mark) VALUES (?, ?, ?)",
        (scope, sanction, await mark_of(transaction.run, scope, user_id)),
    )
    await keep_off_boards(transaction, scope, [user_id])


async def lift(transaction: Transaction, sanction: Sanction, scope: int, mark: bytes) -> None:
    await transaction.run(
        "DELETE FROM sanctions WHERE (guild_id, kind, mark) = (?, ?, ?)", (scope, sanction, mark)
    )
    removed = await _predicate(transaction.run, Sanction.REMOVAL, scope)
    hidden = "SELECT user_id FROM absentees WHERE guild_id = ? AND removed"
    for (user_id,) in await transaction.run(hidden, (scope,)):
        if not removed(user_id):
            key, where = (scope, user_id), "WHERE guild_id = ? AND user_id = ?"
            await transaction.run(f"DELETE FROM absentees {where} AND present", key)
            await transaction.run(f"UPDATE absentees SET removed = 0 {where}", key)


async def _predicate(read: Read, sanction: Sanction, scope: int) -> Callable[[int], bool]:
    query = "SELECT mark_key, mark FROM sanctions, club WHERE guild_id = ? AND kind = ?"
    found = await read(query, (scope, sanction))
    marks = {row["mark"] for row in found}
    return lambda user_id: bool(found) and _mark(found[0]["mark_key"], scope, user_id) in marks


def _mark(key: bytes, scope: int, user_id: int) -> bytes:
    return hmac.digest(key, f"belote/sanction/{scope}/{user_id}".encode(), "sha256")
