"""Erasing in steps: others write in between, a kill loses nothing, and the files follow."""

import asyncio
import itertools
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.privacy import store as erasure
from bot.features.privacy.store import DepartureStore, Erasures
from bot.store.database import Database, Statement
from bot.store.personal_data import DataInventory
from bot.store.tables import TableStore
from bot.table import play, presence
from tests.bot.parts import part
from tests.bot.shortcuts import IDS, NOON, commit, live_table
from tests.bot.store.test_database import FRAGMENT, leave_fragment

SOUTH, MATCHES = IDS["S"], 6


@pytest.fixture
async def database(tmp_path, monkeypatch):
    """South has stopped some rated matches, beside North, and a solo one."""
    monkeypatch.setattr(erasure, "TABLES_AT_ONCE", 2)
    monkeypatch.setattr(erasure, "ROWS_AT_ONCE", 1)
    database = await Database.open(tmp_path / "belote.db")
    store = part(database, TableStore)
    for state in (live_table("S", rated=False), *[live_table("SEN")] * MATCHES):
        await commit(store, await store.add(state), lambda state: play.stop(state, SOUTH))
    yield database
    await database.close()


def on_disk(tmp_path):
    return b"".join(Path(f"{tmp_path}/belote.db{end}").read_bytes() for end in ("", "-wal"))


async def seats_left(database):
    return (await database.read("SELECT count(*) FROM sitters WHERE user_id = ?", (SOUTH,)))[0][0]


async def test_other_writes_are_committed_between_the_steps(database):
    erasing, seen = asyncio.create_task(part(database, Erasures).erase(SOUTH)), set()
    while not erasing.done():
        await database.write(Statement("UPDATE club SET revision = revision + 1"))
        seen.add(await seats_left(database))
    await erasing
    assert seen & set(range(1, MATCHES)) and not await seats_left(database)


@pytest.mark.parametrize("steps", [1, 3, 4])
async def test_an_erasure_that_is_cut_short_can_be_finished(database, monkeypatch, steps):
    async def die(_):
        if next(done) == steps:
            raise InterruptedError

    done = itertools.count(1)
    with monkeypatch.context() as patch, pytest.raises(InterruptedError):
        patch.setattr(erasure.asyncio, "sleep", die)
        await part(database, Erasures).erase(SOUTH)
    assert await part(database, Erasures).pending() == [SOUTH]

    await asyncio.gather(
        part(database, Erasures).finish(SOUTH), part(database, Erasures).finish(SOUTH)
    )
    assert await part(database, Erasures).pending() == []
    for table in ("sitters", "careers", "standings"):
        assert not await database.read(f"SELECT 1 FROM {table} WHERE user_id = ?", (SOUTH,))
    assert not await database.read("SELECT 1 FROM partners")
    assert not await database.read("SELECT 1 FROM sitters WHERE user_id < 0 AND rating")
    assert len(await database.read("SELECT 1 FROM tables")) == MATCHES


async def test_a_stored_match_is_erased_as_one_in_memory_and_still_says_who_stopped_it(database):
    store = part(database, TableStore)
    wanted = presence.anonymise(await store.load(2, NOON), SOUTH)
    await part(database, Erasures).erase(SOUTH)
    assert await store.load(2, NOON) == wanted
    assert wanted.stopper == "S"


@pytest.mark.parametrize("erased", ["person", "server"])
async def test_a_name_leaves_the_files_once_a_backup_is_out_of_the_way(database, tmp_path, erased):
    with closing(sqlite3.connect(tmp_path / "belote.db")) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM sitters").fetchall()
        if erased == "person":
            await part(database, Erasures).erase(SOUTH)
        else:
            await part(database, DepartureStore).note(7, NOON)
            await part(database, DepartureStore).erase(7)
        assert not await part(database, Erasures).flush()
        assert b"SOUTH" in on_disk(tmp_path)

    restarted = await Database.open(tmp_path / "belote.db")
    assert await part(restarted, Erasures).flush()
    assert b"SOUTH" not in on_disk(tmp_path)
    await restarted.close()


@pytest.mark.parametrize("obstacle", ["a reader", "a full disk", "a large file in play"])
async def test_what_is_left_of_erased_rows_leaves_the_files_once_it_can(
    database, tmp_path, monkeypatch, obstacle
):
    async def left():
        await erasures.vacuum()
        await erasures.flush()
        return FRAGMENT in on_disk(tmp_path)

    erasures, store = part(database, Erasures), part(database, TableStore)
    table = await store.add(live_table("N", rated=False))
    leave_fragment(tmp_path / "belote.db")
    assert await left(), "nothing is rebuilt until somebody is erased"
    await erasures.erase(SOUTH)
    with closing(sqlite3.connect(tmp_path / "belote.db")) as reader, monkeypatch.context() as patch:
        if obstacle == "a reader":
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM sitters").fetchall()
        elif obstacle == "a full disk":
            usage = shutil.disk_usage(tmp_path)._replace(free=100_000)
            patch.setattr(shutil, "disk_usage", lambda _: usage)
        else:
            monkeypatch.setattr(erasure, "VACUUM_IN_PLAY_BYTES", 1000)
        assert await left()
    if obstacle == "a large file in play":
        await commit(store, table, lambda state: play.stop(state, IDS["N"]))
    assert not await left()
    assert len(await database.read("SELECT 1 FROM tables")) == MATCHES + 1


async def test_the_hourly_check_clears_what_is_left_of_erased_rows(world):
    leave_fragment(world.path)
    await world.env.bot.app.services[Erasures].erase(SOUTH)
    await world.wait(3601)
    assert FRAGMENT not in on_disk(world.path.parent)


async def test_the_log_is_not_emptied_beside_a_write(database):
    async with database.transaction() as transaction:
        emptying = asyncio.create_task(database.empty_log())
        for _ in range(5):
            await transaction.run("UPDATE club SET revision = revision + 1")
        assert not emptying.done()
    assert await emptying


async def test_every_table_that_names_a_person_or_a_server_is_erased(database):
    """A new table with such a column needs a line in the erasure, or to go with its match."""
    columns = await database.read(
        "SELECT owner.name, info.name FROM sqlite_master AS owner,"
        " pragma_table_info(owner.name) AS info WHERE owner.type = 'table'"
    )

    def having(wanted):
        return {table for table, column in columns if column == wanted}

    data = part(database, DataInventory).all
    in_steps = {"sitters", "attempts", "standings", "partners", "puzzle_answers", "contenders"}
    assert having("user_id") == in_steps | {"pending_erasures", *data.person_tables}
    # A contender may have no table, and outlives the one that they have.
    by_itself = having("table_id") - {"contenders"} | {"tables", "score_counts", "departures"}
    assert having("guild_id") - by_itself == set(dict(data.server_tables))
