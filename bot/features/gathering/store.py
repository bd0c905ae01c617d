"""When each server last had a ping for players, so that pings can be spaced."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.errors import Refusal
from bot.messages.text import countdown
from bot.store.database import Database
from bot.store.personal_data import StoredData
from bot.store.rows import moment

STORED_DATA = StoredData(
    server_tables=(("player_calls", "guild_id"),),
    server_ids=("SELECT guild_id FROM player_calls",),
)


BETWEEN_PINGS = timedelta(minutes=30)
"""Not scaled by the pace: it limits notifications to people, not requests to Discord."""


@dataclass
class PingCooldownStore:
    database: Database

    @asynccontextmanager
    async def spend(self, scope: int, now: datetime) -> AsyncIterator[None]:
        """Record a server's ping, or refuse it as too soon. Undo that if the block fails."""
        async with self.database.transaction() as transaction:
            query = "SELECT called_at FROM player_calls WHERE guild_id = ?"
            for (called_at,) in await transaction.run(query, (scope,)):
                # Either way, as the system clock may have been put back.
                if abs(now - moment(called_at)) < BETWEEN_PINGS:
                    again = countdown(moment(called_at) + BETWEEN_PINGS)
                    raise Refusal("refuse-call-too-soon", countdown=again)
            await transaction.run(
                "INSERT OR REPLACE INTO player_calls VALUES (?, ?)", (scope, now.timestamp())
            )
        try:
            yield
        except Exception:
            await self.database.run("DELETE FROM player_calls WHERE guild_id = ?", (scope,))
            raise
