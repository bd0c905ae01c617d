"""Ending what nobody came back to finish."""

from functools import partial

from bot import clock
from bot.events import Ready
from bot.features.routes import Routes
from bot.runtime.background import HOURLY, Scheduler
from bot.runtime.registry import Tables
from bot.runtime.services import Services
from bot.settings import Shards
from bot.store.addresses import AddressStore
from bot.store.database import Database
from bot.table.presence import ABANDONED_AFTER, abandon

routes = Routes()

_STOP_EXPIRED = (
    "UPDATE tables SET stage = 'stopped' WHERE stage IN ('lobby', 'playing') AND closes_at <= ?"
)
_ABANDONED = (
    "SELECT id, venue_guild_id FROM tables WHERE stage = 'aside' AND rated"
    " AND coalesce((SELECT max(at) FROM moves WHERE table_id = id), opened_at) <= ?"
)


@routes.on(Ready)
async def begin(_: Ready, *, scheduler: Scheduler, services: Services) -> None:
    scheduler.repeat("clearing leftovers", partial(services.call, clear_leftovers), HOURLY)


async def clear_leftovers(
    *, database: Database, tables: Tables, addresses: AddressStore, shards: Shards
) -> None:
    """Stop the tables that have closed, and the rated matches left aside, which are forfeited."""
    now = clock.now()
    for table in tables.loaded:
        if table.state.stage.open and table.state.expired(now):
            table.start_timer()
    await database.run(_STOP_EXPIRED, (now.timestamp(),))
    await addresses.drop_dead_hands(now)
    aside_since = (now - ABANDONED_AFTER).timestamp()
    for table_id, guild_id in await database.read(_ABANDONED, (aside_since,)):
        if shards.owns(guild_id) and (abandoned := await tables.get_if_sound(table_id)):
            await abandoned.change(partial(abandon, now=now))
