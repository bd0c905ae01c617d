"""The backups that the bot takes by itself: one a day and one before an upgrade, kept a week."""

import logging
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from bot.errors import CannotStart
from bot.store.backups import back_up, clear_abandoned, explaining_write_errors
from bot.store.claims import claims_folder
from bot.store.schema import backups_folder, is_outdated, migrate

log = logging.getLogger(__name__)

CHECKED_EVERY = timedelta(hours=1)
SPARE_BYTES = 50_000_000
"""The room that is left for the game."""

# Both allow for the wait until the next check. The privacy page promises the week.
_DUE_AFTER = timedelta(days=1) - CHECKED_EVERY / 2
_DELETED_AFTER = timedelta(weeks=1) - CHECKED_EVERY
# The time is in the name, as copying a file changes its date.
_TIME = "%Y-%m-%dT%H%M%SZ"
_BEFORE_UPGRADE = "-before-upgrade-from-"
_NAME = re.compile(rf"(.+Z)({_BEFORE_UPGRADE}\d+)?\.db")


class Backup(NamedTuple):
    taken_at: datetime
    file: Path


def kept(database: Path) -> list[Backup]:
    """Return the automatic backups, oldest first. Other files in their folder are the host's."""
    found = []
    for file in backups_folder(database).glob("*.db"):
        if name := _NAME.fullmatch(file.name):
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(name[1], _TIME).replace(tzinfo=UTC), file))
    return sorted(found)


def latest(database: Path, now: datetime) -> Backup | None:
    """Return the newest backup, leaving out any from before the host's clock was put back."""
    return max((one for one in kept(database) if one.taken_at <= now), default=None)


def back_up_if_due(database: Path) -> None:
    """Delete the old backups, and take today's unless some process has. A failure is logged."""
    try:
        with (
            explaining_write_errors(backups_folder(database)),
            suppress(Timeout),
            FileLock(claims_folder(database) / "backing-up", timeout=0),
        ):
            now = datetime.now(UTC)
            _delete_old(database, now)
            last = latest(database, now)
            if last is None or now - last.taken_at > _DUE_AFTER:
                _take(database, now)
    except CannotStart as problem:
        log.warning("No backup was taken, and the bot will try again in an hour. %s", problem)


def upgrade(database: Path) -> None:
    """Back up and migrate an earlier release's database. With no backup, leave it as it is."""

    def back_up_first(version: int) -> None:
        now, ending = datetime.now(UTC), f"{_BEFORE_UPGRADE}{version}"
        try:
            with explaining_write_errors(backups_folder(database)):
                _delete_old(database, now)
                file = _take(database, now, ending)
                # An upgrade that fails at every restart must not fill the disk.
                for _, earlier in kept(database):
                    if earlier != file and earlier.stem.endswith(ending):
                        earlier.unlink()
        except CannotStart as problem:
            raise CannotStart(
                f"The database was not upgraded, as it must be backed up first. {problem}"
            ) from None

    if is_outdated(database):
        with explaining_write_errors(database):
            migrate(database, back_up_first)


def _delete_old(database: Path, now: datetime) -> None:
    clear_abandoned(backups_folder(database))
    for taken_at, file in kept(database):
        if now - taken_at > _DELETED_AFTER:
            file.unlink(missing_ok=True)


def _take(database: Path, now: datetime, ending: str = "") -> Path:
    folder = backups_folder(database)
    folder.mkdir(mode=0o700, exist_ok=True)
    parts = (database, Path(f"{database.resolve()}-wal"))
    needed = SPARE_BYTES + sum(part.stat().st_size for part in parts if part.exists())
    if shutil.disk_usage(folder).free < needed:
        raise CannotStart(f"The disk that holds {folder} needs {needed / 1e6:.0f} MB free.")
    back_up(database, file := folder / f"{now:{_TIME}}{ending}.db")
    log.info("Backed up to %s", file)
    return file
