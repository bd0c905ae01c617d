"""When each server last had a ping for players, so that pings can be spaced."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.errors import Refusal
from bot.features.routes import Routes
from bot.messages.text import countdown
from bot.store.database import Database
from bot.store.personal_data import StoredData
from bot.store.rows import moment

_DATA = StoredData(
    server_tables=(("player_calls", "guild_id"),),
    server_ids=("SELECT guild_id FROM player_calls",),
)
routes = Routes(data=[_DATA])

BETWEEN_CALLS = timedelta(minutes=30)
"""Whatever the pace: it spares people's phones, and not Discord."""


@dataclass
class PlayerCalls:
    database: Database

    @asynccontextmanager
    async def counted(self, scope: int, now: datetime) -> AsyncIterator[None]:
        """Take a server's turn to call, or refuse. It is given back if the call is not made."""
        async with self.database.transaction() as transaction:
            query = "SELECT called_at FROM player_calls WHERE guild_id = ?"
            for (called_at,) in await transaction.run(query, (scope,)):
                # Either way, as the host's clock may have been put back.
                if abs(now - moment(called_at)) < BETWEEN_CALLS:
                    again = countdown(moment(called_at) + BETWEEN_CALLS)
                    raise Refusal("refuse-call-too-soon", countdown=again)
            await transaction.run(
                "INSERT OR REPLACE INTO player_calls VALUES (?, ?)", (scope, now.timestamp())
            )
        try:
            yield
        except Exception:
            await self.database.run("DELETE FROM player_calls WHERE guild_id = ?", (scope,))
            raise
