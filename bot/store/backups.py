"""Copying the database while it is in use, and putting a copy back.

Each ends with one rename, so a kill at any moment leaves either the old file or the new one.
"""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from bot.errors import CannotStart
from bot.store.backup_targets import BACKUP_MARK, from_different_databases, require_replaceable
from bot.store.claims import claim_shards
from bot.store.partial_copies import partial_copy
from bot.store.schema import LOGS, REPLACED, Advice, inspect, read_only

_ABOUT_A_BACKUP = Advice(
    noun="backup",
    if_damaged="nothing was restored, so try an older one",
    if_foreign="name a file made by `belote backup`",
)


def back_up(database: Path, file: Path) -> Path | None:
    """Write one moment of the database to a file, which is replaced only by a sound copy.

    If it held a backup of another database, return where that is kept.
    """
    if not _is_file(database):
        raise CannotStart(f"There is no database at {database}: check BELOTE_DB.")
    if not inspect(database):
        raise CannotStart(f"The database {database} is empty: check BELOTE_DB.")
    with _writing(file):
        if file.exists() and file.samefile(database):
            raise CannotStart(f"{file} is the database itself: name another file.")
        # A rename would replace the link, and leave the backup that it leads to stale.
        if file.is_symlink():
            file = Path(os.path.realpath(file))
        require_replaceable(file)
        with partial_copy(beside=file) as copy:
            _copy_database(database, copy, mark=BACKUP_MARK, journal="DELETE")
            # After a lost database, the next nightly backup must not destroy the last good one.
            other = file.exists() and from_different_databases(file, copy)
            kept = _keep(file) if other else None
            copy.replace(file)
    return kept


def restore(database: Path, file: Path) -> Path | None:
    """Make a backup the database. Return where the one that it replaces is kept, if any."""
    if not _is_file(file):
        raise CannotStart(f"There is no backup at {file}.")
    if not inspect(file, _ABOUT_A_BACKUP):
        raise CannotStart(f"The backup {file} is empty: {_ABOUT_A_BACKUP.if_damaged}.")
    with claim_shards(database), _writing(database):
        database = database.resolve()
        with partial_copy(beside=database) as copy:
            _copy_database(file, copy, mark=b"", journal="WAL")
            kept = _keep(database)
            # A log left by a crash would be played into the copy, and ruin it.
            if kept:
                _fold_log_in(database)
            for suffix in LOGS:
                Path(f"{database}{suffix}").unlink(missing_ok=True)
            copy.replace(database)
    return kept


def _copy_database(source: Path, copy: Path, *, mark: bytes, journal: str) -> None:
    with closing(read_only(source)) as reading, closing(sqlite3.connect(copy)) as writing:
        reading.backup(writing)
        writing.execute(f"PRAGMA application_id = {int.from_bytes(mark)}")
        writing.execute(f"PRAGMA journal_mode = {journal}")


def _keep(file: Path) -> Path | None:
    """Copy a database and its log as they are, sound or not, and return the copy if it existed."""
    # The database comes last, so that it is never there without its log.
    parts = ("-wal", "-journal", "")
    names = (f"{file}{REPLACED}{number}" for number in count(1))
    kept = next(name for name in names if not any(Path(name + part).exists() for part in parts))
    for part in parts:
        if (old := Path(f"{file}{part}")).exists():
            with partial_copy(beside=file) as copy:
                with old.open("rb") as reading, copy.open("wb") as writing:
                    shutil.copyfileobj(reading, writing)
                    writing.flush()
                    os.fsync(writing.fileno())
                copy.replace(kept + part)
    return Path(kept) if file.exists() else None


def _fold_log_in(database: Path) -> None:
    """Move a database's latest writes into its own file, so that it is whole without its log."""
    try:
        with closing(sqlite3.connect(database, timeout=2)) as connection:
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
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise CannotStart(f"{path} can't be written: there is no folder {path.parent}.") from None
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"{path} can't be written ({cause}).") from None
