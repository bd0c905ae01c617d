"""Which process runs which shards, and which may write. A process that dies frees its locks."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import CannotStart

_ALL = "all"
_POLL_SECONDS = 0.001


class WriteLock:
    """Held for every write and every checkpoint, in every process.

    Before SQLite 3.51.3, a checkpoint beside another connection's write can corrupt the file (the
    WAL-reset bug). SQLite's own lock doesn't prevent it: a commit gives that up before its
    automatic checkpoint, and an explicit checkpoint goes on without it if it is busy. Closing
    needs no lock, as it checkpoints only when no other connection is open.
    """

    def __init__(self, database: Path) -> None:
        claims_folder(database).mkdir(mode=0o700, exist_ok=True)
        self._lock = FileLock(claims_folder(database) / "writing", thread_local=False)

    def acquire(self, seconds: float) -> None:
        """Take the lock, or fail as SQLite does when it can't take its own."""
        try:
            self._lock.acquire(seconds, _POLL_SECONDS)
        except Timeout:
            raise sqlite3.OperationalError("database is locked") from None
        except OSError as error:
            raise sqlite3.OperationalError(f"unable to lock the database: {error}") from None

    def release(self) -> None:
        """Give the lock up, if it is held."""
        self._lock.release(force=True)

    @contextmanager
    def held(self, seconds: float) -> Iterator[None]:
        self.acquire(seconds)
        try:
            yield
        finally:
            self.release()


@contextmanager
def claim_shards(
    database: Path, count: int | None = None, ids: Sequence[int] | None = None
) -> Iterator[None]:
    """Hold some shards, or all, or raise CannotStart if another process could share a server."""
    claim_names = [f"{one}-of-{count}" for one in ids] if ids else [_ALL]
    database, folder = database.resolve(), claims_folder(database)
    with ExitStack() as locks:
        try:
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            # Check and lock under one mutex, so that two processes never take clashing shards.
            with FileLock(folder / "turn", timeout=30):
                for claim in sorted(folder.glob("*.lock")):
                    if _clashes(claim.stem, claim_names) and _is_held(claim):
                        raise _refusal(database, claim.stem)
                for name in claim_names:
                    locks.enter_context(FileLock(folder / f"{name}.lock", timeout=0))
        except OSError as error:
            raise CannotStart(
                f"The folder of the database {database} can't be written to ({error.strerror}):"
                " check BELOTE_DB."
            ) from None
        yield


def claims_folder(database: Path) -> Path:
    """Return the folder of a database's locks, which is there once a bot has used it."""
    return Path(f"{database.resolve()}-shards")


def _clashes(name: str, claim_names: Sequence[str]) -> bool:
    # Another count divides the servers differently, whatever the ids.
    return name in claim_names or name.split("-")[-1] != claim_names[0].split("-")[-1]


def _is_held(claim: Path) -> bool:
    try:
        with FileLock(claim, timeout=0):
            return False
    except Timeout:
        return True


def _refusal(database: Path, name: str) -> CannotStart:
    shards = "every shard" if name == _ALL else f"shard {name.replace('-', ' ')}"
    return CannotStart(
        f"Another belote is already running {shards} on {database}: stop it first (processes can"
        " share a database only with the same BELOTE_SHARD_COUNT and their own BELOTE_SHARD_IDS)."
    )
