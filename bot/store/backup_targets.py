"""Which files a backup may replace: an earlier backup or an empty file, and nothing else."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import CannotStart
from bot.store.claims import claims_folder
from bot.store.schema import LOGS, is_belotes, read_only

BACKUP_MARK = b"BLTb"
"""A backup's `application_id`. It is in the header, so a damaged backup is still known by it."""

# From SQLite's file format.
_HEADER_BYTES = 100
_MAGIC = b"SQLite format 3\0"
_WRITE_VERSION, _WAL = slice(18, 19), b"\2"
_APPLICATION_ID = slice(68, 72)


def require_replaceable(file: Path) -> None:
    """Raise CannotStart, saying what the file is, unless a backup may be written there."""
    if reason := _objection(file):
        raise CannotStart(f"{file} {reason}: name another file.")


def from_different_databases(one: Path, other: Path) -> bool:
    """Tell whether two backups that can be read have no random key in common."""
    try:
        keys, other_keys = _random_keys(one), _random_keys(other)
    except sqlite3.DatabaseError:
        return False
    return bool(keys or other_keys) and keys.isdisjoint(other_keys)


def _objection(file: Path) -> str | None:
    if file.is_dir():
        return "is a folder"
    for suffix in LOGS:
        owner = Path(str(file).removesuffix(suffix))
        if owner != file and owner.is_file():
            return f"is part of the database {owner}"
    if file.exists() and (reason := _objection_to_contents(file)):
        return reason
    # SQLite would play such a log into the new backup, and ruin it.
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
    if header[_APPLICATION_ID] == BACKUP_MARK and not opened_by_a_bot:
        return None
    # Release 1.0.0 didn't mark its backups.
    try:
        with closing(read_only(file, immutable=True)) as connection:
            if not is_belotes(connection):
                return "is another program's database"
    except sqlite3.DatabaseError:
        return "is a damaged database, which may not be an earlier backup"
    if opened_by_a_bot or claims_folder(file).exists():
        return "is a bot's database, not a backup"
    return None


def _random_keys(backup: Path) -> set[bytes]:
    """Return the keys that its database made for itself, and keeps for good."""
    with closing(read_only(backup, immutable=True)) as connection:
        row = connection.execute("SELECT * FROM club").fetchone() or ()
        return {value for value in row if isinstance(value, bytes)}
