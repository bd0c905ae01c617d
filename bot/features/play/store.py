"""Finding the stored tables whose time is up."""

from dataclasses import dataclass
from datetime import datetime

from bot.store.database import Database
from bot.table.presence import ABANDONED_AFTER


@dataclass
class LeftoverStore:
    database: Database

    async def overdue(self, now: datetime) -> list[tuple[int, int]]:
        """Return the id and server of each table that has closed, or is rated and long aside."""
        closed = await self.database.read(
            "SELECT id, venue_guild_id FROM tables"
            " WHERE stage IN ('lobby', 'playing') AND closes_at <= ?",
            (now.timestamp(),),
        )
        aside = await self.database.read(
            "SELECT id, venue_guild_id FROM tables WHERE stage = 'aside' AND rated"
            " AND coalesce((SELECT max(at) FROM moves WHERE table_id = id), opened_at) <= ?",
            ((now - ABANDONED_AFTER).timestamp(),),
        )
        return [(table_id, guild_id) for table_id, guild_id in (*closed, *aside)]
