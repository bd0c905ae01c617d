"""Ending what nobody came back to finish."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from bot import clock
from bot.errors import Refusal
from bot.runtime.registry import Tables
from bot.store.addresses import AddressStore
from bot.store.database import Database
from bot.store.leftovers import abandoned_tables, stop_closed_dailies
from bot.table import play
from bot.table.state import TableState
from bot.table.terms import Stage

ABANDONED_AFTER = timedelta(days=3)


async def clear_leftovers(database: Database, room: Tables, owns: Callable[[int], bool]) -> None:
    """Stop the dailies that have closed, and the rated matches left aside, which are forfeited."""
    now = clock.now()
    for table in room.tables:
        if table.state.stage.open and table.state.expired(now):
            table.wake()
    await stop_closed_dailies(database, now)
    await AddressStore(database).drop_dead_hands(now)
    for table_id, guild_id in await abandoned_tables(database, now - ABANDONED_AFTER):
        if owns(guild_id):
            with suppress(Refusal):
                await (await room.find(table_id, guild_id)).change(_abandon)


def _abandon(state: TableState) -> TableState:
    return play.stop(state, None) if state.stage is Stage.ASIDE else state
