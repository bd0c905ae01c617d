import itertools
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.errors import CannotStart
from bot.store import automatic_backups, schema
from bot.store.automatic_backups import SPARE_BYTES, back_up_if_due, kept, upgrade
from bot.store.backups import restore
from bot.store.claims import WriteLock
from tests.bot.store.test_backups import adding, garble, posix, run, servers, signalled_at

RELEASED = Path(__file__).parents[2] / "releases" / "1.0.0" / "database.sqlite"
HOUR, DAY, WEEK = timedelta(hours=1), timedelta(days=1), timedelta(weeks=1)


@pytest.fixture
def path(tmp_path):
    schema.migrate(made := tmp_path / "belote.db")
    return made


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(RELEASED, tmp_path / "belote.db"))


@pytest.fixture
def clock(monkeypatch):
    class Clock(datetime):
        time = datetime(2030, 3, 1, 12, tzinfo=UTC)

        @classmethod
        def now(cls, _):
            return cls.time

    monkeypatch.setattr(automatic_backups, "datetime", Clock)
    return Clock


def leave_free(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))


def names(path):
    return sorted(file.name for file in schema.backups_folder(path).iterdir())


def test_hourly_checks_take_one_a_day_and_none_outlasts_a_week(path, clock):
    seen = set()
    for _ in range(8 * 24 + 12):
        back_up_if_due(path)
        seen.update(one.taken_at for one in kept(path))
        # A check comes a little late, as the last one took time.
        clock.time += HOUR + timedelta(seconds=1)
        assert clock.time - kept(path)[0].taken_at < WEEK
    assert [round((b - a) / HOUR) for a, b in itertools.pairwise(sorted(seen))] == [24] * 8
    assert len(kept(path)) == 7


def test_processes_that_check_together_take_one(path, caplog):
    caplog.set_level("INFO")
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(back_up_if_due, [path] * 8))
    assert caplog.text.count("Backed up") == len(names(path)) == 1
    assert "WARNING" not in caplog.text


@posix
def test_it_is_private_needs_no_write_lock_and_is_restored(path):
    run(path, adding(1))
    with WriteLock(path).held(1), closing(schema.connect(path)) as writing:
        writing.execute("BEGIN IMMEDIATE")
        back_up_if_due(path)
    [(_, file)] = kept(path)
    assert [stat.S_IMODE(one.stat().st_mode) for one in (file, file.parent)] == [0o600, 0o700]
    run(path, adding(2))
    restore(path, file)
    assert servers(path) == [1]


@pytest.mark.parametrize("fault", ["MB free", "is damaged"])
def test_old_ones_go_though_no_new_one_can_be_taken(path, clock, monkeypatch, caplog, fault):
    back_up_if_due(path)
    for name in ("mine.db", "notaZ.db"):
        (schema.backups_folder(path) / name).touch()
    garble(path) if fault == "is damaged" else leave_free(monkeypatch, SPARE_BYTES + 1)
    clock.time += WEEK
    back_up_if_due(path)
    assert names(path) == ["mine.db", "notaZ.db"]
    assert "No backup was taken" in caplog.text and fault in caplog.text


def test_a_clock_put_back_stops_no_backup(path, clock):
    back_up_if_due(path)
    clock.time -= 300 * DAY
    back_up_if_due(path)
    back_up_if_due(path)
    assert len(kept(path)) == 2


@posix
def test_a_kill_leaves_no_half_backup_and_its_remains_go_on_a_full_disk(path, monkeypatch):
    assert signalled_at(1, lambda: back_up_if_due(path)) < 0
    assert names(path) and not kept(path)
    leave_free(monkeypatch, 0)
    back_up_if_due(path)
    assert names(path) == []


def test_an_upgrade_is_backed_up_once_as_it_was(old, caplog):
    caplog.set_level("INFO")
    version = schema.inspect(old)
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(upgrade, [old] * 3))
    back_up_if_due(old)
    [(_, file)] = kept(old)
    assert caplog.text.count("Backed up") == 1
    assert schema.inspect(file) == version < schema.inspect(old) == len(schema.migrations())


@pytest.mark.parametrize("prepare", [lambda path: None, Path.touch, schema.migrate])
def test_a_new_or_current_database_gets_no_backup_for_an_upgrade(tmp_path, prepare):
    prepare(path := tmp_path / "belote.db")
    upgrade(path)
    assert not schema.backups_folder(path).exists()


def test_an_upgrade_waits_for_room_for_its_backup(old, monkeypatch):
    version = schema.inspect(old)
    leave_free(monkeypatch, SPARE_BYTES)
    with pytest.raises(CannotStart, match=r"not upgraded.*needs 5\d MB free"):
        upgrade(old)
    assert schema.inspect(old) == version


def test_an_upgrade_that_keeps_failing_keeps_one_backup(old, clock, monkeypatch):
    def fail(_):
        raise sqlite3.OperationalError("disk I/O error")

    scripts = [*schema.migrations(), fail]
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    for _ in range(3):
        clock.time += timedelta(seconds=90)
        with pytest.raises(CannotStart, match="disk I/O error"):
            upgrade(old)
    assert [one.taken_at for one in kept(old)] == [clock.time]


def test_a_lost_database_is_not_replaced_by_an_empty_one(path):
    run(path, adding(1))
    back_up_if_due(path)
    path.unlink()
    with pytest.raises(CannotStart, match="holds backups of one"):
        schema.migrate(path)
    restore(path, kept(path)[0].file)
    assert servers(path) == [1]
