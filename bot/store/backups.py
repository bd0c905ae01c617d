"""Copying the database while it is in use, and putting a copy back.

Each ends with one rename, so a kill at any moment leaves either the old file or the new one.
"""

import os
import shutil
import sqlite3
import stat
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from bot.errors import CannotStart
from bot.store.claims import claim_shards
from bot.store.schema import (
    LOGS,
    REPLACED,
    Advice,
    connect,
    inspect,
    is_belotes,
    read_only,
    roll_back_journal,
)

_BACKUP_MARK = b"BLTb"
"""A backup's `application_id`. It is in the header, so a damaged backup is still known by it."""

# From SQLite's file format.
_HEADER_BYTES = 100
_MAGIC = b"SQLite format 3\0"
_WRITE_VERSION, _WAL = slice(18, 19), b"\2"
_APPLICATION_ID = slice(68, 72)

_PARTIAL_PREFIX = "belote-partial-copy-"

_ABOUT_A_BACKUP = Advice(
    noun="backup",
    if_damaged="nothing was restored, so try an older one",
    if_foreign="name a file made by `belote backup`",
)


def back_up(database: Path, file: Path) -> Path | None:
    """Write a snapshot of the database to a file, which is replaced only by a sound copy.

    If it held a backup of another database, return where that is kept.
    """
    if not _is_file(database):
        raise CannotStart(f"There is no database at {database}: check BELOTE_DB.")
    if not inspect(database):
        raise CannotStart(f"The database {database} is empty: check BELOTE_DB.")
    with explaining_write_errors(file):
        if file.exists() and file.samefile(database):
            raise CannotStart(f"{file} is the database itself: name another file.")
        # A rename would replace the link, and leave the backup that it leads to stale.
        if file.is_symlink():
            file = Path(os.path.realpath(file))
        if reason := _objection(file):
            raise CannotStart(f"{file} {reason}: name another file.")
        with partial_copy(beside=file) as copy:
            _copy_database(database, copy, as_backup=True)
            # After a lost database, the next nightly backup must not destroy the last good one.
            other = file.exists() and _from_different_databases(file, copy)
            old_copy = _copy_before_replacing(file, as_backup=True) if other else None
            copy.replace(file)
    return old_copy


def restore(database: Path, file: Path) -> Path | None:
    """Make a backup the database. Return where the one that it replaces is kept, if any."""
    if not _is_file(file):
        raise CannotStart(f"There is no backup at {file}.")
    if not inspect(file, _ABOUT_A_BACKUP):
        raise CannotStart(f"The backup {file} is empty: {_ABOUT_A_BACKUP.if_damaged}.")
    with claim_shards(database), explaining_write_errors(database):
        database = database.resolve()
        with partial_copy(beside=database) as copy:
            _copy_database(file, copy, as_backup=False)
            old_copy = _copy_before_replacing(database, as_backup=False)
            # A log left by a crash would be applied to the copy, and corrupt it.
            if old_copy:
                _checkpoint(database)
            for suffix in LOGS:
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            copy.replace(database)
    return old_copy


def _copy_database(source: Path, copy: Path, *, as_backup: bool) -> None:
    """Copy the rows, not the pages, whose unused parts may hold what has been erased."""
    with closing(read_only(source)) as reading:
        reading.execute("VACUUM INTO ?", (copy.resolve().as_uri(),))
    mark, journal = (int.from_bytes(_BACKUP_MARK), "DELETE") if as_backup else (0, "WAL")
    # These writes also sync the file, which VACUUM INTO doesn't do in every version.
    with closing(connect(copy)) as writing:
        writing.execute(f"PRAGMA application_id = {mark}")
        writing.execute(f"PRAGMA journal_mode = {journal}")


def _copy_before_replacing(file: Path, *, as_backup: bool) -> Path | None:
    """Copy a database that is about to be replaced, and return the copy if it existed."""
    # The database comes last, so that it is never there without its log.
    parts = ("-wal", "-journal", "")
    names = (f"{file}{REPLACED}{number}" for number in count(1))
    old_copy = next(name for name in names if not any(Path(name + part).exists() for part in parts))
    if _is_sound(file):
        with partial_copy(beside=file) as copy:
            _copy_database(file, copy, as_backup=as_backup)
            return copy.replace(old_copy)
    # Anything else is kept byte for byte, with its log, for whoever tries to rescue it.
    for part in parts:
        if (old := Path(f"{file}{part}")).exists():
            with partial_copy(beside=file) as copy:
                with old.open("rb") as reading, copy.open("wb") as writing:
                    shutil.copyfileobj(reading, writing)
                    writing.flush()
                    _sync(writing.fileno())
                copy.replace(old_copy + part)
    return Path(old_copy) if file.exists() else None


def _is_sound(file: Path) -> bool:
    # SQLite deletes the log of an empty file as it opens it.
    if not (file.exists() and file.stat().st_size):
        return False
    try:
        roll_back_journal(file)
        with closing(read_only(file)) as connection:
            verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
            return verdict == "ok" and is_belotes(connection)
    except sqlite3.DatabaseError:
        return False


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # Some file systems refuse it.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _checkpoint(database: Path) -> None:
    """Move a database's latest writes into its own file, so that it is whole without its log."""
    try:
        with closing(connect(database, timeout=2)) as connection:
            # This lock is refused while any other connection is open, even an idle one.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    except sqlite3.DatabaseError as error:
        # Any other error is what the restore is for, and the database has been kept as it was.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise CannotStart(f"Another program has {database} open: close it first.") from None


def _is_file(path: Path) -> bool:
    try:
        return stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise CannotStart(f"{path} can't be read ({error.strerror}).") from None


@contextmanager
def explaining_write_errors(path: Path) -> Iterator[None]:
    """Turn an error of the disk or of SQLite into CannotStart."""
    try:
        yield
    except FileNotFoundError:
        raise CannotStart(f"{path} can't be written: there is no folder {path.parent}.") from None
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"{path} can't be written ({cause}).") from None


def _from_different_databases(one: Path, other: Path) -> bool:
    """Tell whether two backups that can be read have no random key in common."""
    try:
        keys, other_keys = _random_keys(one), _random_keys(other)
    except sqlite3.DatabaseError:
        return False
    return bool(keys or other_keys) and keys.isdisjoint(other_keys)


def _objection(file: Path) -> str | None:
    """Say why a backup must not replace a file, unless it is absent, empty or a backup."""
    if file.is_dir():
        return "is a folder"
    for suffix in LOGS:
        owner = Path(str(file).removesuffix(suffix))
        if owner != file and owner.is_file():
            return f"is part of the database {owner}"
    if file.exists() and (reason := _objection_to_contents(file)):
        return reason
    # SQLite would apply such a log to the new backup, and corrupt it.
    for suffix in LOGS:
        if Path(f"{file}{suffix}").exists():
            return f"has a database's log, {file.name}{suffix}, beside it"
    return None


def _objection_to_contents(file: Path) -> str | None:
    if not file.is_file():
        return "is not an ordinary file"
    with file.open("rb") as opened:
        header = opened.read(_HEADER_BYTES)
    if not header:
        return None
    if not header.startswith(_MAGIC):
        return "exists and is not an earlier backup"
    # A database that the bot has opened is in WAL mode, and a backup never is.
    opened_by_a_bot = header[_WRITE_VERSION] == _WAL
    if header[_APPLICATION_ID] == _BACKUP_MARK and not opened_by_a_bot:
        return None
    return "is a database that is not marked as a backup"


def _random_keys(backup: Path) -> set[bytes]:
    """Return the keys that its database made for itself, and keeps for good."""
    with closing(read_only(backup, immutable=True)) as connection:
        row = connection.execute("SELECT * FROM club").fetchone() or ()
        return {value for value in row if isinstance(value, bytes)}


@contextmanager
def partial_copy(beside: Path) -> Iterator[Path]:
    """Yield a private, empty file to rename to `beside`. One left by a kill is deleted later."""
    clear_abandoned(beside.parent)
    with (
        TemporaryDirectory(
            prefix=_PARTIAL_PREFIX, dir=beside.parent, ignore_cleanup_errors=True
        ) as folder,
        FileLock(Path(folder, "lock")),
    ):
        # Made once the lock is held, so that it is never taken for abandoned.
        copy = Path(folder, "copy")
        copy.touch(mode=0o600)
        yield copy


def clear_abandoned(parent: Path) -> None:
    """Delete the partial copies that a kill left in a folder."""
    for copy in list(parent.glob(f"{_PARTIAL_PREFIX}*/copy")):
        # The lock is refused if the copy is still being made, or is another user's.
        with suppress(OSError):
            with FileLock(copy.with_name("lock"), timeout=0):
                copy.unlink()
            shutil.rmtree(copy.parent)
