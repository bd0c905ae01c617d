import asyncio
import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest

from bot.errors import CannotStart
from bot.store import schema
from bot.store.backups import back_up
from bot.store.claims import claim_shards
from bot.store.database import Database, Statement

FRAGMENT = b"Erased Name"


@pytest.fixture
def path(tmp_path):
    schema.migrate(made := tmp_path / "data" / "belote.db")
    return made


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def server(number):
    return Statement("INSERT INTO servers VALUES (?, '{}')", (number,))


def leave_fragment(path):
    """Leave a deleted row in the unused part of a page, as SQLite may when it moves one."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("INSERT INTO servers VALUES (999, ?)", (FRAGMENT.decode() + " " * 200,))
        connection.execute("DELETE FROM servers WHERE guild_id = 999")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    assert FRAGMENT in path.read_bytes()


def garble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (garble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "is damaged"),
        (lambda path: path.write_text("a shopping list"), "is damaged"),
        (lambda path: run(path, "PRAGMA user_version = 999"), "newer release"),
        (lambda path: run(path, "PRAGMA user_version = 0"), "not belote's"),
    ],
)
async def test_an_unsound_database_is_refused_and_left_untouched(path, spoil, words):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CannotStart, match=words):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_folder_is_refused_as_a_database(tmp_path):
    with pytest.raises(CannotStart, match="can't be opened"):
        await Database.open(tmp_path)


async def test_a_disk_that_fills_during_an_upgrade_leaves_the_old_version(path, monkeypatch):
    scripts, connect = schema.migrations(), sqlite3.connect
    upgrade = "DROP TABLE posts;\nINSERT INTO servers VALUES (1, zeroblob(1000000));\n"
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, upgrade])

    def on_a_full_disk(*arguments, **named):
        connection = connect(*arguments, **named)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", on_a_full_disk)
        with pytest.raises(CannotStart, match="full"):
            await Database.open(path)
    assert (schema.inspect(path), run(path, "SELECT * FROM posts")) == (len(scripts), [])
    schema.migrate(path)
    assert schema.inspect(path) == len(scripts) + 1


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
async def test_only_its_owner_can_read_the_database_or_a_backup(path):
    path.chmod(0o644)
    database = await Database.open(path)
    await database.write(server(1))
    back_up(path, path.with_name("copy"))
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in path.parent.iterdir()}
    await database.close()
    assert modes.pop("belote.db-shards") == 0o700
    assert modes == dict.fromkeys(["belote.db", "belote.db-wal", "belote.db-shm", "copy"], 0o600)


async def test_of_writes_that_share_a_commit_a_refused_one_is_undone_alone(path):
    database = await Database.open(path)
    writes = [[server(1)], [server(2), server(1)], [server(3)]]
    results = await asyncio.gather(
        *(database.write(*one) for one in writes), return_exceptions=True
    )
    await database.close()
    assert [type(one) for one in results] == [type(None), sqlite3.IntegrityError, type(None)]
    assert run(path, "SELECT guild_id FROM servers") == [(1,), (3,)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((), ()),
        ((), (2, [0])),
        ((2, [1]), (2, None)),
        ((4, [0, 1]), (4, [1, 2])),
        ((2, [0]), (4, [1])),
    ],
)
def test_shards_that_could_share_a_server_are_refused_until_they_are_free(path, first, second):
    refused = pytest.raises(CannotStart, match="already running")
    with claim_shards(path, *first), refused, claim_shards(path, *second):
        pass
    with claim_shards(path, *second):
        pass


def test_other_shards_of_the_same_count_and_other_databases_run_together(path):
    other = path.with_name("other.db")
    with claim_shards(path, 4, [0, 1]), claim_shards(path, 4, [3]), claim_shards(other):
        assert len(list(path.parent.glob("*-shards/*.lock"))) == 4


def test_a_database_that_is_never_closed_lets_the_process_end(path):
    script = (
        "import asyncio, pathlib, sys; from bot.store.database import Database;"
        "kept = asyncio.run(Database.open(pathlib.Path(sys.argv[1])))"
    )
    subprocess.run([sys.executable, "-c", script, path], check=True, timeout=60)


OTHER_PROCESS = """
import asyncio, pathlib, sqlite3, sys
from bot.store import database

async def main():
    opened = await database.Database.open(pathlib.Path(sys.argv[1]))
    database._BUSY_SECONDS = 0.05
    print("open", flush=True)
    for _ in sys.stdin:
        try:
            await opened.run("UPDATE club SET revision = revision + 1")
            print("written", flush=True)
        except sqlite3.OperationalError as error:
            print(error, flush=True)

asyncio.run(main())
"""


@pytest.fixture
def write_elsewhere(path):
    command, pipe = [sys.executable, "-c", OTHER_PROCESS, path], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as other:

        def write():
            print(file=other.stdin, flush=True)
            return other.stdout.readline().strip()

        assert other.stdout.readline() == "open\n"
        yield write


async def test_no_other_process_writes_while_a_checkpoint_may_run(
    path, monkeypatch, write_elsewhere
):
    seen, connect, scripts = [], sqlite3.connect, schema.migrations()

    class Watched(sqlite3.Connection):
        def commit(self):
            super().commit()
            # As in its automatic checkpoint, SQLite's own write lock is free by now.
            seen.append(write_elsewhere())

        def execute(self, sql, *values):
            if "wal_checkpoint" in sql:
                seen.append(write_elsewhere())
            return super().execute(sql, *values)

    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM posts;\n"])
    database = await Database.open(path)
    await database.write(server(1))
    async with database.transaction() as transaction:
        await transaction.run(*server(2))
    assert await database.empty_log()
    assert (seen, write_elsewhere()) == (["database is locked"] * 4, "written")
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await database.read(*server(3))
    await database.close()


async def test_a_write_that_fails_or_is_cancelled_frees_the_lock(path, write_elsewhere):
    async def wait_in_transaction():
        async with database.transaction():
            await asyncio.Event().wait()

    database = await Database.open(path)
    with pytest.raises(sqlite3.IntegrityError):
        await database.write(server(1), Statement("INSERT OR ROLLBACK INTO servers VALUES (1, '')"))
    assert write_elsewhere() == "written"
    for delay in (0, 0.1):
        waiting = asyncio.create_task(wait_in_transaction())
        await asyncio.sleep(delay)
        waiting.cancel()
        await asyncio.wait([waiting])
        assert write_elsewhere() == "written"
    await database.close()


async def test_the_log_is_left_for_later_while_another_process_writes(path):
    one, other = await Database.open(path), await Database.open(path)
    await one.write(server(1))
    before = path.stat().st_mtime_ns
    async with other.transaction():
        assert not await one.empty_log()
    assert path.stat().st_mtime_ns == before
    assert await one.empty_log()
    await one.close()
    await other.close()


async def test_every_connection_asks_macos_for_a_real_sync(path):
    database = await Database.open(path)
    async with database.transaction() as transaction:
        [(writing,)] = await transaction.run("PRAGMA fullfsync")
    assert (writing, await database.value("PRAGMA fullfsync")) == (1, 1)
    await database.close()
