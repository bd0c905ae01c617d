"""The connection to SQLite: opening it, reading, and writing in transactions."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import aiosqlite

from bot.errors import CannotStart
from bot.store.claims import WriteLock
from bot.store.schema import connect, migrate

_BUSY_SECONDS = 2
# Long enough for a query to end, but no move waits for a backup.
_CHECKPOINT_WAIT_MS = 25
# The free space needed, as a multiple of the file's size: a copy, the log, and a margin.
_ROOM_TO_VACUUM = 3

T = TypeVar("T")
Values = Sequence[object] | Mapping[str, object]
Read = Callable[[str, Values], Awaitable[list[sqlite3.Row]]]
"""`Database.read`, or `Transaction.run` for an answer that holds until the commit."""


class Statement(NamedTuple):
    sql: str
    values: Values = ()


class Transaction:
    """The connection that writes. Unlike aiosqlite's, it can run many statements in one trip."""

    def __init__(self, path: Path) -> None:
        self._thread = ThreadPoolExecutor(1, "write")
        self._connection = connect(path, _BUSY_SECONDS)
        self._connection.row_factory = sqlite3.Row
        self._connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")

    async def run(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        """Run a statement and return its rows."""
        return await self.call(lambda connection: connection.execute(sql, values).fetchall())

    async def change(self, sql: str, values: Values = ()) -> int:
        """Run a statement and return how many rows it changed."""
        return await self.call(lambda connection: connection.execute(sql, values).rowcount)

    async def call(self, job: Callable[[sqlite3.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job, self._connection)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()


class Database:
    """One connection that writes, and one that reads, so that no query delays a move."""

    def __init__(
        self, path: Path, writer: Transaction, reader: aiosqlite.Connection, closers: AsyncExitStack
    ) -> None:
        self._folder = path.resolve().parent
        self._lock = WriteLock(path)
        self._writer = writer
        self._reader = reader
        self._closers = closers
        self._write_mutex = asyncio.Lock()
        self._queued_writes: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._commit_task: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Open or create the database and bring it up to date, or raise CannotStart."""
        try:
            await asyncio.to_thread(migrate, path)
            writer = await asyncio.to_thread(Transaction, path)
            async with AsyncExitStack() as closers:
                closers.push_async_callback(asyncio.to_thread, writer.close)
                reader = await closers.enter_async_context(_connect_reader(path))
                return cls(path, writer, reader, closers.pop_all())
        except (OSError, sqlite3.Error) as error:
            raise CannotStart(f"The database {path} can't be opened ({error}).") from None

    async def close(self) -> None:
        if self._commit_task:
            await self._commit_task
        await self._closers.aclose()

    async def read(self, sql: str, values: Values = ()) -> list[sqlite3.Row]:
        """Run a query on what has been committed."""
        return list(await self._reader.execute_fetchall(sql, values))

    async def value(self, sql: str, values: Values = ()) -> Any:
        """Return the first value that a query finds, or None."""
        return next((row[0] for row in await self.read(sql, values)), None)

    async def run(self, sql: str, values: Values = ()) -> None:
        """Commit one statement."""
        await self.write(Statement(sql, values))

    async def write(self, *statements: Statement) -> None:
        """Commit statements together."""
        if not statements:
            return
        committed = asyncio.get_running_loop().create_future()
        self._queued_writes.append((statements, committed))
        if self._commit_task is None or self._commit_task.done():
            self._commit_task = asyncio.create_task(self._commit_queued())
        await committed

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commit all that the block runs, unless it raises."""
        async with self._write_mutex:
            try:
                await self._writer.call(self._begin)
                yield self._writer
                await self._writer.call(self._commit)
            except BaseException:
                await asyncio.shield(self._writer.call(self._roll_back))
                raise

    async def committed(self) -> None:
        """Wait until the transaction under way, if there is one, has ended."""
        async with self._write_mutex:
            return

    async def test_write(self) -> None:
        """Commit a page that changes nothing, or raise what a move would."""
        async with self.transaction() as transaction:
            [(version,)] = await transaction.run("PRAGMA user_version")
            await transaction.run(f"PRAGMA user_version = {version}")

    async def empty_log(self) -> bool:
        """Move the write-ahead log into the file and truncate it, unless someone is using it."""
        async with self._write_mutex:
            return await self._writer.call(self._checkpoint)

    async def vacuum(self, most_bytes: float) -> bool:
        """Rebuild the file from its rows, unless it is larger than that or the disk lacks room."""
        size = await self.value(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        if size > most_bytes or shutil.disk_usage(self._folder).free < _ROOM_TO_VACUUM * size:
            return False
        async with self._write_mutex:
            await self._writer.call(self._vacuum)
        return True

    async def _commit_queued(self) -> None:
        """Commit all the queued writes in one transaction, so that they share one fsync."""
        while self._queued_writes:
            async with self._write_mutex:
                writes, waiters = zip(*self._queued_writes, strict=True)
                self._queued_writes = []
                try:
                    errors = await self._writer.call(partial(self._commit_all, writes=writes))
                except Exception as error:
                    errors = [copy(error) for _ in writes]
            for waiter, failure in zip(waiters, errors, strict=True):
                if not waiter.cancelled():
                    waiter.set_exception(failure) if failure else waiter.set_result(None)

    # The rest run in the writer's thread.

    def _begin(self, connection: sqlite3.Connection) -> None:
        self._lock.acquire(_BUSY_SECONDS)
        connection.execute("BEGIN IMMEDIATE")

    def _commit(self, connection: sqlite3.Connection) -> None:
        connection.commit()
        self._lock.release()

    def _roll_back(self, connection: sqlite3.Connection) -> None:
        try:
            connection.rollback()
        finally:
            self._lock.release()

    def _commit_all(
        self, connection: sqlite3.Connection, writes: Sequence[Sequence[Statement]]
    ) -> list[Exception | None]:
        """Commit several writes. A refused one is undone alone; if the disk fails, all are."""
        try:
            self._begin(connection)
            errors = [_run_in_savepoint(connection, statements) for statements in writes]
            self._commit(connection)
        except BaseException:
            self._roll_back(connection)
            raise
        return errors

    def _checkpoint(self, connection: sqlite3.Connection) -> bool:
        try:
            self._lock.acquire(_CHECKPOINT_WAIT_MS / 1000)
        except sqlite3.OperationalError:
            return False
        try:
            connection.execute(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MS}")
            [(busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._lock.release()
            connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")
        return not busy

    def _vacuum(self, connection: sqlite3.Connection) -> None:
        # Its temporary copy must stay on the disk that the host has encrypted.
        folder = str(self._folder).replace("'", "''")
        with self._lock.held(_BUSY_SECONDS):
            connection.executescript(f"PRAGMA temp_store_directory = '{folder}'; VACUUM")


def _run_in_savepoint(
    connection: sqlite3.Connection, statements: Sequence[Statement]
) -> Exception | None:
    """Run statements within a transaction. If one is refused, undo them all and return why."""
    failure = None
    connection.execute("SAVEPOINT one")
    try:
        for statement in statements:
            connection.execute(*statement).fetchall()
    except Exception as error:
        if not connection.in_transaction:
            raise
        connection.execute("ROLLBACK TO one")
        failure = error
    connection.execute("RELEASE one")
    return failure


@asynccontextmanager
async def _connect_reader(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """If it is left open, `asyncio.run` closes this generator, so no thread holds up the exit."""
    async with aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None) as reader:
        reader.row_factory = sqlite3.Row
        # It must never write, as it doesn't take the write lock.
        await reader.executescript("PRAGMA query_only = ON; PRAGMA fullfsync = ON")
        yield reader
