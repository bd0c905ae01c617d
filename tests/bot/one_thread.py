"""Doing the threads' work on the event loop. The tests in `faults` keep the real threads."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import aiosqlite

from bot.runtime.pool import Painters, Pool
from bot.runtime.studio import Studio
from bot.store.database import Transaction

_TURNS_OF_A_MOVE = 12


def use_one_thread(monkeypatch, draw=lambda least, most: least):
    """`draw` gives the turns of the loop that each job takes, and so decides the races."""
    done = 0

    async def pass_turns(count):
        for _ in range(count):
            await asyncio.sleep(0)

    async def run_query(query, *arguments):
        nonlocal done
        # A thread finishes its query even if the task that asked for it is cancelled.
        result, done = query(*arguments), done + 1
        await pass_turns(draw(1, 2))
        return result

    async def run_write(writer, job):
        return await run_query(job, writer._connection)

    class Reader(sqlite3.Connection):
        """The part of an aiosqlite connection that the database uses."""

        async def execute_fetchall(self, sql, values):
            return await run_query(lambda: self.execute(sql, values).fetchall())

        async def executescript(self, script):
            await run_query(super().executescript, script)

    @asynccontextmanager
    async def connect_reader(path, **options):
        with closing(sqlite3.connect(path, factory=Reader, **options)) as reader:
            yield reader

    async def run_job(_, job, quick=False):
        await pass_turns(draw(1, 3))
        return job()

    @asynccontextmanager
    async def take_turn(pool, urgency):
        await pass_turns(draw(1, 3))
        # Drawing is mostly slower than the play, so most frames of a run of moves are skipped.
        patient, seen = isinstance(pool, Painters) and draw(1, 10) < 10, -1
        while patient and seen != done:
            seen = done
            await pass_turns(_TURNS_OF_A_MOVE)
        yield

    monkeypatch.setattr(Pool, "turn", take_turn)
    monkeypatch.setattr(Pool, "in_thread", run_job)
    monkeypatch.setattr(Studio, "run", run_job)
    monkeypatch.setattr(aiosqlite, "connect", connect_reader)
    monkeypatch.setattr(Transaction, "call", run_write)
