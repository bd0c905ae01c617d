"""What each release stored opens whole, through every migration since."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.database import Database
from bot.store.schema import migrations
from bot.store.tables import TableStore
from bot.table.terms import Stage
from tests.bot.parts import part
from tests.bot.shortcuts import play_out, quick_hard  # noqa: F401
from tests.releases.contents import THEN, contents


@pytest.fixture
async def database(release, tmp_path):
    path = Path(shutil.copy(release / "database.sqlite", tmp_path))
    database = await Database.open(path)
    yield database
    await database.close()


def test_its_schema_is_what_the_first_migrations_still_make(release):
    schema = "SELECT sql FROM sqlite_master ORDER BY name"
    uri = f"{(release / 'database.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as old, closing(sqlite3.connect("")) as new:
        [(version,)] = old.execute("PRAGMA user_version")
        new.executescript("".join(migrations()[:version]))
        assert old.execute(schema).fetchall() == new.execute(schema).fetchall()


async def test_a_released_database_reads_as_it_did(release, database):
    assert await contents(database) == json.loads((release / "database.json").read_text("utf-8"))


@pytest.mark.usefixtures("quick_hard")
async def test_its_unfinished_matches_can_be_played_out_and_counted(database):
    store, played = part(database, TableStore), "SELECT sum(matches) FROM careers"
    [[before]] = await database.read(played)
    states = [await store.load(table_id, THEN) for table_id, _ in await store.open_tables(THEN)]
    playing = [state for state in states if state.stage is Stage.PLAYING]

    assert [(await play_out(store, state)).stage for state in playing] == [Stage.FINISHED] * 2
    [[after]] = await database.read(played)
    assert after == before + sum(len(state.sitters) for state in playing)
