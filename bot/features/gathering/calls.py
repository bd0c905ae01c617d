"""Calls for players: how often a server has one, and answering one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.opening import TableStarter
from bot.features.play.seating import take_seat
from bot.features.rankings.sanction_store import Bars
from bot.features.routes import Routes
from bot.messages.text import countdown
from bot.runtime.table import Table
from bot.store.database import Database
from bot.store.personal_data import StoredData
from bot.store.rows import moment
from bot.table import lobby
from bot.table.state import TableState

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


@routes.click("sit")
async def sit(request: Request, table: Table, *, starter: TableStarter, bars: Bars) -> None:
    def step(state: TableState) -> TableState:
        if state.seat_of(request.user_id) and not state.stage.ended:
            return state
        return lobby.sit_again(state, request.person, clock.now())

    await take_seat(request, table, step, starter, bars)
