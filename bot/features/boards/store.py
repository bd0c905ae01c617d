"""The queue of podiums to post, `owed_podiums`.

A podium that Discord refused stays there marked *lost*, until a manager has it posted again.
"""

from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Database, Transaction
from bot.store.personal_data import StoredData

STORED_DATA = StoredData(server_tables=(("owed_podiums", "kind, at"),))


_WHERE_KEY = "WHERE guild_id = ?1 AND kind = ?2 AND at = ?3"


class PodiumKey(NamedTuple):
    """Identifies a final board, by the same `kind` and `period_id` as its buttons."""

    scope: int
    kind: str
    period_id: str


@dataclass
class PodiumStore:
    database: Database

    async def servers_with_queued(self) -> list[int]:
        found = await self.database.read(
            "SELECT DISTINCT guild_id FROM owed_podiums WHERE NOT lost"
        )
        return [row[0] for row in found]

    async def owed(self, scope: int) -> dict[PodiumKey, int | None]:
        """Return the podiums to post, in order, each with its channel if it has its own."""
        found = await self.database.read(
            "SELECT kind, at, channel_id FROM owed_podiums WHERE guild_id = ? AND NOT lost"
            " ORDER BY rowid",
            (scope,),
        )
        return {PodiumKey(scope, kind, at): channel_id for kind, at, channel_id in found}

    async def latest_lost(self, scope: int) -> dict[str, str]:
        """Return, by kind, the `period_id` of the latest podium that Discord refused."""
        found = await self.database.read(
            "SELECT kind, max(at) FROM owed_podiums WHERE guild_id = ? AND lost GROUP BY kind",
            (scope,),
        )
        return {row[0]: row[1] for row in found}

    async def is_lost(self, key: PodiumKey) -> bool:
        return bool(await self.database.value(f"SELECT lost FROM owed_podiums {_WHERE_KEY}", key))

    async def mark_lost(self, key: PodiumKey) -> None:
        await self.database.run(f"UPDATE owed_podiums SET lost = 1 {_WHERE_KEY}", key)

    async def requeue_lost(self, key: PodiumKey, channel_id: int) -> bool:
        """Queue a lost podium again. Returns False if it is not lost."""
        async with self.database.transaction() as transaction:
            again = f"UPDATE owed_podiums SET lost = 0, channel_id = ?4 {_WHERE_KEY} AND lost"
            return await transaction.change(again, (*key, channel_id)) > 0

    async def drop(self, key: PodiumKey) -> None:
        await self.database.run(f"DELETE FROM owed_podiums {_WHERE_KEY}", key)


async def owe(transaction: Transaction, key: PodiumKey, channel_id: int | None = None) -> None:
    """Queue a podium to be posted, in the results channel unless another is given."""
    await transaction.run(
        "INSERT OR IGNORE INTO owed_podiums (guild_id, kind, at, channel_id) VALUES (?, ?, ?, ?)",
        (*key, channel_id),
    )


async def delete_lost(transaction: Transaction, scope: int, kind: str) -> None:
    await transaction.run(
        "DELETE FROM owed_podiums WHERE guild_id = ? AND kind = ? AND lost", (scope, kind)
    )
