import itertools
import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app, maintenance
from bot.errors import CannotStart
from bot.store import schema
from bot.store.backups import back_up, partial_copy, restore
from tests.bot.store.test_database import FRAGMENT, leave_fragment

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and file modes")
NOBODY = 65534


@pytest.fixture
def path(tmp_path):
    schema.migrate(made := tmp_path / "data" / "belote.db")
    return made


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "copy.db"


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def adding(number):
    return f"INSERT INTO servers (guild_id, settings) VALUES ({number}, '{{}}')"


def servers(path):
    with closing(schema.read_only(path)) as connection:
        return [number for (number,) in connection.execute("SELECT guild_id FROM servers")]


def garble(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


def truncate(path):
    path.write_bytes(path.read_bytes()[:1000])


def contents(folder):
    return {one: one.read_bytes() for one in folder.rglob("*") if one.is_file()}


def copy_pages(path, file):
    with closing(sqlite3.connect(path)) as reading, closing(sqlite3.connect(file)) as writing:
        reading.backup(writing)
        writing.execute("PRAGMA journal_mode = DELETE")


def in_child(work):
    """Return the exit code of a process that does some work."""
    if (pid := os.fork()) == 0:
        code = 1
        try:
            code = work() or 0
        finally:
            os._exit(code)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def signalled_at(step, work, number=signal.SIGKILL if os.name == "posix" else None):
    """Signal a process just before its nth rename or removal of a file."""

    def child():
        steps = itertools.count(1)

        def hook(event, _):
            if event in ("os.rename", "os.remove") and next(steps) == step:
                signal.raise_signal(number)

        sys.addaudithook(hook)
        return work()

    return in_child(child)


def crash_after_adding(path, number):
    """Leave a write that is only in the log."""

    def child():
        connection = sqlite3.connect(path, isolation_level=None)
        connection.execute(adding(number))
        os._exit(0)

    assert in_child(child) == 0
    assert Path(f"{path}-wal").stat().st_size


@pytest.mark.parametrize(
    "earlier",
    [
        back_up,
        lambda path, file: file.touch(),
        lambda path, file: (back_up(path, file), truncate(file)),
        lambda path, file: (back_up(path, file), garble(file)),
    ],
    ids=["backup", "empty", "truncated", "damaged"],
)
def test_a_backup_refreshes_an_earlier_one(path, file, earlier):
    run(path, "UPDATE club SET secret = x'01'")
    earlier(path, file)
    run(path, adding(1))
    assert back_up(path, file) is None
    assert servers(file) == [1]
    assert list(file.parent.iterdir()) == [file]


def restored(path, file):
    back_up(path, source := path.with_name("source"))
    restore(file, source)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path, file: file.write_text("Dear Fanny"), "not an earlier backup"),
        (lambda path, file: run(file, "CREATE TABLE notes (a)"), "not marked"),
        (
            lambda path, file: run(file, "PRAGMA journal_mode = WAL; CREATE TABLE notes (a)"),
            "not marked",
        ),
        (
            lambda path, file: run(
                file, "PRAGMA user_version = 1; CREATE TABLE tables (a); CREATE TABLE moves (a)"
            ),
            "not marked",
        ),
        (lambda path, file: (run(file, "CREATE TABLE notes (a)"), truncate(file)), "not marked"),
        (lambda path, file: schema.migrate(file), "not marked"),
        (lambda path, file: (back_up(path, file), schema.migrate(file)), "not marked"),
        (restored, "not marked"),
        (copy_pages, "not marked"),
        (lambda path, file: file.hardlink_to(path), "the database itself"),
        (lambda path, file: Path(f"{file}-wal").write_text("a crash"), "log"),
        (lambda path, file: file.mkdir(), "is a folder"),
        pytest.param(lambda path, file: os.mkfifo(file), "not an ordinary file", marks=posix),
    ],
)
def test_a_backup_replaces_nothing_else(path, file, make, words):
    make(path, file)
    before = contents(file.parent)
    with pytest.raises(CannotStart, match=words):
        back_up(path, file)
    assert contents(file.parent) == before


@pytest.mark.parametrize("part", ["", "-wal", "-shm", "-journal"])
def test_a_backup_replaces_no_part_of_a_database_in_use(path, file, part):
    schema.migrate(file)
    with closing(sqlite3.connect(file)) as other:
        other.execute("SELECT * FROM servers")
        for database in (path, file):
            with pytest.raises(CannotStart, match="name another file"):
                back_up(path, Path(f"{database}{part}"))


@pytest.mark.parametrize("secret", ["randomblob(32)", "NULL"], ids=["its own", "BELOTE_SECRET"])
def test_the_backup_of_a_lost_database_outlives_the_next_backup(path, file, secret):
    run(path, f"UPDATE club SET secret = {secret}; {adding(1)}")
    back_up(path, file)
    shutil.rmtree(path.parent)
    schema.migrate(path)
    run(path, f"UPDATE club SET secret = {secret}")
    assert servers(back_up(path, file)) == [1]
    assert (servers(file), back_up(path, file)) == ([], None)


def test_a_damaged_database_or_a_missing_folder_makes_no_backup(path, file):
    with pytest.raises(CannotStart, match="there is no folder"):
        back_up(path, file / "copy.db")
    back_up(path, file)
    before = contents(file.parent)
    garble(path)
    with pytest.raises(CannotStart, match=r"belote\.db is damaged.*belote restore"):
        back_up(path, file)
    assert contents(file.parent) == before


@pytest.mark.parametrize("spoil", [garble, truncate, lambda path: path.write_text("a list")])
def test_a_damaged_database_is_restored_and_kept(path, file, spoil):
    run(path, adding(1))
    back_up(path, file)
    for log in schema.LOGS:
        Path(f"{path}{log}").unlink(missing_ok=True)
    spoil(path)
    before = path.read_bytes()
    assert restore(path, file).read_bytes() == before
    assert servers(path) == [1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (garble, "is damaged.*an older one"),
        (truncate, "is damaged.*an older one"),
        (lambda file: file.write_bytes(b""), "is empty.*an older one"),
        (lambda file: run(file, "PRAGMA user_version = 0"), "not belote's.*belote backup"),
        (lambda file: run(file, "PRAGMA user_version = 999"), "newer release"),
    ],
)
def test_an_unsound_backup_restores_nothing_and_is_named_as_the_fault(path, file, spoil, words):
    back_up(path, file)
    spoil(file)
    before = contents(path.parent)
    with pytest.raises(CannotStart, match=rf"The backup .*copy\.db .*{words}") as refusal:
        restore(path, file)
    assert "belote restore" not in str(refusal.value)
    assert "BELOTE_DB" not in str(refusal.value)
    assert contents(path.parent) == before


@posix
def test_a_restore_killed_at_any_step_leaves_the_old_database_or_the_new(path, file, tmp_path):
    run(path, adding(1))
    back_up(path, file)
    crash_after_adding(path, 2)
    found = []
    for step in itertools.count(1):
        database = shutil.copytree(path.parent, tmp_path / str(step)) / path.name
        code = signalled_at(step, lambda database=database: restore(database, file) and 0)
        assert code in (0, -signal.SIGKILL)
        schema.migrate(database)
        found.append(servers(database))
        if found[-1] == [1]:
            assert servers(Path(f"{database}.replaced-1")) == [1, 2]
        if code == 0:
            break
        restore(database, file)
        assert not list(database.parent.glob("*partial*/copy"))
    assert {tuple(one) for one in found} == {(1, 2), (1,)}


def test_a_database_that_another_program_has_open_is_not_replaced(path, file, monkeypatch):
    back_up(path, file)
    run(path, adding(1))
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k | {"timeout": 0}))
    with closing(connect(path)) as shell:
        shell.execute("SELECT * FROM servers").fetchall()
        with pytest.raises(CannotStart, match="Another program"):
            restore(path, file)
    assert servers(path) == [1]


def test_no_empty_database_takes_the_place_of_one_that_a_restore_moved(path):
    run(path, adding(1))
    kept = path.rename(f"{path}.replaced-1")
    with pytest.raises(CannotStart, match=r"belote\.db\.replaced-1.*belote restore"):
        schema.migrate(path)
    assert not path.exists()
    restore(path, kept)
    assert servers(path) == [1]


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_an_interrupted_backup_leaves_no_partial_copy_for_long(path, file, monkeypatch, name):
    back_up(path, file)
    run(path, adding(1))
    monkeypatch.setenv("BELOTE_DB", str(path))
    monkeypatch.chdir(path.parent)

    def command():
        def stop(*_):
            signal.raise_signal(signal.Signals[name])

        # A suite that was started in the background inherits an ignored SIGINT.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        Path.replace = stop
        return CliRunner().invoke(app, ["backup", str(file)]).exit_code

    assert in_child(command) in (128 + signal.Signals[name], -signal.SIGKILL)
    assert servers(file) == []
    left = [one.name for one in file.parent.iterdir() if one != file]
    assert [one.startswith("belote-partial") for one in left] == [True] * (name == "SIGKILL")
    back_up(path, tomorrow := file.with_name("tomorrow.db"))
    assert sorted(file.parent.iterdir()) == [file, tomorrow]


@posix
def test_a_backup_is_written_where_a_link_leads(path, file, tmp_path):
    (link := tmp_path / "link.db").symlink_to(file)
    back_up(path, link)
    run(path, adding(7))
    back_up(path, link)
    assert link.is_symlink() and servers(file) == [7]

    shutil.rmtree(file.parent)
    with pytest.raises(CannotStart, match="there is no folder"):
        back_up(path, link)


def test_a_backup_leaves_alone_another_that_is_under_way(path, file):
    with partial_copy(beside=file) as other:
        back_up(path, file)
        assert other.exists()


@contextmanager
def not_as_root():
    """Root can enter any folder."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@posix
@pytest.mark.parametrize("command", [back_up, restore])
@pytest.mark.parametrize("closed", ["data", "backups"])
def test_a_folder_that_cannot_be_entered_is_named(path, command, closed):
    back_up(path, path.with_name("sound.db"))
    sound = path.with_name("sound.db").read_bytes()
    with not_as_root(), TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        # The checkout may be closed to this user too.
        patch.setattr(schema, "migrations", lambda: [""] * 999)
        database, file = Path(folder, "data", "belote.db"), Path(folder, "backups", "copy.db")
        for one in (database, file):
            one.parent.mkdir()
            one.write_bytes(sound)
        Path(folder, closed).chmod(0)
        with pytest.raises(CannotStart, match=f"{closed}.*Permission denied"):
            command(database, file)


@posix
@pytest.mark.parametrize("size", [0, 100, 1024, 4096, 40_000])
def test_a_first_start_killed_in_mid_write_blocks_nothing(tmp_path, size):
    def first_start():
        import resource

        # The system kills it at the first write past that size.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
        schema.migrate(path)

    path = tmp_path / "data" / "belote.db"
    assert in_child(first_start) == -signal.SIGXFSZ
    twin = shutil.copytree(path.parent, tmp_path / "twin") / path.name
    assert "is sound" in maintenance._database(SimpleNamespace(db=twin))
    schema.migrate(path)
    assert schema.inspect(path) == len(schema.migrations())


def leave_hot_journal(path):
    """Kill a write that has already changed the file, and that only its journal can undo."""

    def child():
        connection = sqlite3.connect(path, isolation_level=None)
        connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1")
        connection.execute("BEGIN")
        connection.execute("UPDATE servers SET guild_id = -guild_id")
        connection.execute("INSERT INTO servers VALUES (99, zeroblob(500000))")
        os._exit(0)

    assert in_child(child) == 0
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        servers(path)


@posix
def test_a_hot_journal_stops_no_doctor_backup_or_restore(path, file):
    run(path, adding(1))
    leave_hot_journal(path)
    assert "is sound" in maintenance._database(SimpleNamespace(db=path))
    leave_hot_journal(path)
    back_up(path, file)
    assert servers(file) == [1]
    run(path, adding(2))
    leave_hot_journal(path)
    leave_hot_journal(file)
    assert (servers(restore(path, file)), servers(path)) == ([1, 2], [1])


def test_no_copy_holds_what_is_left_of_an_erased_row(path, file):
    run(path, adding(1))
    leave_fragment(path)
    back_up(path, file)
    copy_pages(path, old := file.with_name("old.db"))
    assert FRAGMENT in old.read_bytes()
    replaced = restore(path, old)
    schema.migrate(other := path.with_name("other.db"))
    run(old, f"PRAGMA application_id = {int.from_bytes(b'BLTb')}")
    for copy in (file, replaced, path, back_up(other, old)):
        assert FRAGMENT not in copy.read_bytes()
        assert servers(copy) == [1]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_released_database_is_backed_up_and_restored_whole(path, file, tmp_path, release):
    def dump(database):
        with closing(schema.read_only(database)) as connection:
            return sorted(connection.iterdump()), schema.inspect(database)

    old = shutil.copy(Path(__file__).parents[2] / f"releases/{release}/database.sqlite", tmp_path)
    assert (back_up(Path(old), file), back_up(Path(old), file)) == (None, None)
    restore(path, file)
    assert dump(path) == dump(Path(old))


def test_the_log_of_an_emptied_database_is_kept(path, file):
    back_up(path, file)
    path.write_bytes(b"")
    Path(f"{path}-wal").write_bytes(b"the latest moves")
    assert Path(f"{restore(path, file)}-wal").read_bytes() == b"the latest moves"
