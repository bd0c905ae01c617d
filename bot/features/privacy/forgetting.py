"""Forgetting a person: in the database, in memory, and in the other processes' memory."""

from datetime import datetime, timedelta
from functools import partial

from bot import clock
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.database import Database
from bot.features.privacy.erasure import erase_person, finish_erasure, flush_erasures, pending_erasures
from bot.store.preferences import Preferences
from bot.features.privacy.table_people import TablePeople, stored_people
from bot.table import forgetting
from bot.table.state import TableState

FLUSH_AGAIN_AFTER = timedelta(seconds=5)


async def forget_person(
    database: Database, room: Tables, preferences: Preferences, user_id: int
) -> None:
    """Erase a person. Whether or not it fails, `finish_erasures` is to be run after it."""
    await _withdraw(room, user_id)
    await erase_person(database, user_id)
    await _drop_from_memory(room, preferences, user_id)
    await flush_erasures(database)


async def finish_erasures(
    database: Database, room: Tables, preferences: Preferences
) -> datetime | None:
    """Finish the erasures that were cut short, and return when to try the files again."""
    for user_id in await pending_erasures(database):
        await _withdraw(room, user_id)
        await finish_erasure(database, user_id)
        await _drop_from_memory(room, preferences, user_id)
    return None if await flush_erasures(database) else clock.now() + FLUSH_AGAIN_AFTER


async def catch_up(database: Database, room: Tables, preferences: Preferences) -> None:
    """Take in what people have chosen, or erased, through the other processes."""
    if not await preferences.catch_up():
        return
    tables = room.tables
    # Read first: a step is committed before it is in memory, so whoever is here but not in the
    # database has been erased, or has just stood up, which `_forget` then leaves as it is.
    before = [_people(table.state) for table in tables]
    stored = await stored_people(database, [table.state.id for table in tables])
    for table, people in zip(tables, before, strict=True):
        kept = stored[table.state.id]
        for user_id in (people.seated - kept.seated) | (people.others - kept.others - kept.seated):
            await _forget(table, user_id)


async def _withdraw(room: Tables, user_id: int) -> None:
    """Leave a person's tables before they are erased, so that none is deleted while it moves."""
    for table in room.tables:
        await table.change(partial(forgetting.withdraw, user_id=user_id))


async def _drop_from_memory(room: Tables, preferences: Preferences, user_id: int) -> None:
    preferences.drop_player(user_id)
    for table in room.tables:
        await _forget(table, user_id)


async def _forget(table: Table, user_id: int) -> None:
    # Two steps, as the stored seat can only be changed under the id that it now has.
    await table.change(partial(forgetting.anonymise, user_id=user_id))
    await table.change(forgetting.withdraw_forgotten)


def _people(state: TableState) -> TablePeople:
    seated = {one.person.id for one in state.sitters.values() if not one.person.forgotten}
    held = (one.id for one in state.held.values())
    others = (state.host, state.stopped_by, *state.onlookers, *held)
    return TablePeople(seated, {one for one in others if one and one > 0} - seated)
