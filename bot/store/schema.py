"""Connecting to a database file, checking it and migrating it.

Migrations are numbered, and the database's `user_version` is the last one applied.
"""

import glob
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from bot.errors import CannotStart
from bot.store.claims import WriteLock

log = logging.getLogger(__name__)

LOGS = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database."""
REPLACED = ".replaced-"
"""Comes between a file's name and a number, in the name of a copy kept on replacing it."""

_UNSOUND = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_IN_EVERY_RELEASE = {"tables", "moves", "counts"}
# Another process may be upgrading a large database.
_MIGRATION_WAIT_SECONDS = 60


Migration = str | Callable[[sqlite3.Connection], None]
"""An SQL script, or the `migrate` of a Python module for what SQL can't compute."""


class Advice(NamedTuple):
    """What a file is called when it is refused, and what the host should do then."""

    noun: str
    if_damaged: str
    if_foreign: str


_ABOUT_THE_DATABASE = Advice(
    noun="database",
    if_damaged=(
        "put a backup in its place with `belote restore FILE`, or set BELOTE_DB to a new path"
    ),
    if_foreign="check BELOTE_DB",
)


def migrations() -> list[Migration]:
    """Return the migrations, in order."""
    folder = files("bot.store") / "migrations"
    found: list[Migration] = []
    for file in sorted(folder.iterdir(), key=lambda file: file.name):
        if file.name.endswith(".sql"):
            found.append(file.read_text("utf-8"))
        elif file.name.endswith(".py"):
            found.append(import_module(f"bot.store.migrations.{Path(file.name).stem}").migrate)
    return found


def connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    """Connect in order to write. A database in use is written only under its `WriteLock`."""
    connection = sqlite3.connect(
        path, timeout=timeout, isolation_level=None, check_same_thread=False
    )
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.executescript("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")
    return connection


def read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    """Connect so as to neither create the file nor change it. An immutable one's log is ignored."""
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
    return sqlite3.connect(uri, uri=True, isolation_level=None)


def roll_back_journal(path: Path) -> None:
    """Roll back a hot journal left by a crash, which a read-only connection can't do."""
    if os.access(path, os.F_OK) and Path(f"{path.resolve()}-journal").exists():
        with closing(connect(path)) as connection:
            _version(connection)


def is_belotes(connection: sqlite3.Connection) -> bool:
    """Tell whether some release of belote made a database."""
    return _version(connection) > 0 and _names(connection) >= _IN_EVERY_RELEASE


def inspect(path: Path, advice: Advice = _ABOUT_THE_DATABASE) -> int:
    """Return a database's version, or raise CannotStart if this release must not touch it."""
    it = f"The {advice.noun} {path}"
    damaged = CannotStart(f"{it} is damaged, and was left as it is: {advice.if_damaged}.")
    try:
        roll_back_journal(path)
        with closing(read_only(path)) as connection:
            # One snapshot, as another process may be migrating it.
            connection.execute("BEGIN")
            version = _version(connection)
            if (version or _names(connection)) and not is_belotes(connection):
                raise CannotStart(f"{it} is not belote's: {advice.if_foreign}.")
            if version > len(migrations()):
                raise CannotStart(f"{it} was made by a newer release: upgrade belote.")
            if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise damaged
    except sqlite3.Error as error:
        if error.sqlite_errorname.startswith(_UNSOUND):
            raise damaged from None
        raise CannotStart(f"{it} can't be opened ({error}).") from None
    return version


def is_outdated(path: Path) -> bool:
    """Tell quickly whether an earlier release made a database. `migrate` names any fault."""
    with suppress(OSError, sqlite3.Error):
        roll_back_journal(path)
        with closing(read_only(path)) as connection:
            return 0 < _version(connection) < len(migrations())
    return False


def backups_folder(path: Path) -> Path:
    """Return the folder of a database's automatic backups."""
    return Path(f"{path.resolve()}-backups")


def require_not_lost(path: Path) -> None:
    """Refuse to create a database where one was once restored or backed up: it has been lost."""
    path = path.resolve()
    # Beside an empty database, its backups would all be deleted within a week.
    if any(backups_folder(path).glob("*.db")):
        raise CannotStart(
            f"There is no database at {path}, though {backups_folder(path)} holds backups of one:"
            " put one back with `belote restore FILE`, or move that folder away to start afresh."
        )
    if kept := sorted(path.parent.glob(f"{glob.escape(path.name)}{REPLACED}*")):
        raise CannotStart(
            f"There is no database at {path}, though a restore left {kept[0].name} beside it: put"
            " one back with `belote restore FILE`, or move that file away to start an empty one."
        )


def migrate(path: Path, before: Callable[[int], None] | None = None) -> None:
    """Create the database, readable by its owner alone, or apply the migrations it lacks.

    Only the process that applies them calls `before`, with the version that it found.
    """
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        require_not_lost(path)
        path.touch(mode=0o600)
        log.info("Created a new, empty database at %s", path.resolve())
    scripts, version = migrations(), inspect(path)
    # It holds seeds and tokens, and may have been copied here with a wider mode.
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError, PermissionError):
            Path(f"{path.resolve()}{suffix}").chmod(0o600)
    with WriteLock(path).held(_MIGRATION_WAIT_SECONDS), closing(connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        # The version is read again under the lock, as another process may be starting too.
        if len(scripts) in (version, _version(connection)):
            return
        if before:
            before(_version(connection))
        connection.execute("BEGIN IMMEDIATE")
        for script in scripts[_version(connection) :]:
            if callable(script):
                script(connection)
            else:
                for statement in _statements(script):
                    connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(scripts)}")
        connection.commit()


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _names(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def _statements(script: str) -> Iterator[str]:
    """Split a script, because `executescript` would commit the transaction first."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
