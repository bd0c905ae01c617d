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
    names = claim_names(count, ids)
    database, folder = database.resolve(), claims_folder(database)
    with ExitStack() as locks:
        try:
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            # Check and lock under one mutex, so that two processes never take clashing shards.
            with FileLock(folder / "turn", timeout=30):
                for claim in sorted(folder.glob("*.lock")):
                    if _clashes(claim.stem, names) and _is_held(claim):
                        raise _refusal(database, claim.stem)
                for name in names:
                    locks.enter_context(FileLock(folder / f"{name}.lock", timeout=0))
        except OSError as error:
            raise CannotStart(
                f"The folder of the database {database} can't be written to ({error.strerror}):"
                " check BELOTE_DB."
            ) from None
        yield


def claim_names(count: int | None, ids: Sequence[int] | None) -> list[str]:
    return [f"{one}-of-{count}" for one in ids] if ids else [_ALL]


def held_claims(database: Path) -> list[str]:
    """Return the claims of the processes that are alive, in the order of their shards."""
    folder = claims_folder(database)
    try:
        # Not `glob`, which takes a forbidden folder for an empty one.
        claims = [file for file in folder.iterdir() if file.suffix == ".lock"]
        if not claims:
            return []
        # Trying a lock takes it for a moment, which must not turn a starting process away.
        with FileLock(folder / "turn", timeout=5):
            held = [claim.stem for claim in claims if _is_held(claim)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise CannotStart(
            f"The locks in {folder} can't be checked ({error.strerror or 'a start is stuck'}):"
            " run this as the bot's own user."
        ) from None
    return sorted(held, key=lambda name: (len(name), name))


def missing_claims(held: Sequence[str]) -> list[str]:
    """Return the claims that no process holds, of a bot that has some."""
    if _ALL in held:
        return []
    count = int(held[0].split("-")[-1])
    return [name for name in claim_names(count, range(count)) if name not in held]


def describe(names: Sequence[str]) -> str:
    """Word some claims, as in `shards 0, 1 of 4`."""
    if _ALL in names:
        return "every shard"
    ids = ", ".join(name.split("-")[0] for name in names)
    return f"shard{'s' if len(names) > 1 else ''} {ids} of {names[0].split('-')[-1]}"


def claims_folder(database: Path) -> Path:
    """Return the folder of a database's locks, which is there once a bot has used it."""
    return Path(f"{database.resolve()}-shards")


def _clashes(name: str, names: Sequence[str]) -> bool:
    # Another count divides the servers differently, whatever the ids.
    return name in names or name.split("-")[-1] != names[0].split("-")[-1]


def _is_held(claim: Path) -> bool:
    try:
        with FileLock(claim, timeout=0):
            return False
    except Timeout:
        return True


def _refusal(database: Path, name: str) -> CannotStart:
    shards = describe([name])
    return CannotStart(
        f"Another belote is already running {shards} on {database}: stop it first (processes can"
        " share a database only with the same BELOTE_SHARD_COUNT and their own BELOTE_SHARD_IDS)."
    )
