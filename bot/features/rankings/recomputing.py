"""Replaying a server's ratings while its tables go on.

The replay holds no lock. One short transaction then takes in the matches that have ended meanwhile
and stores everyone's rating, and older matches are corrected afterwards, a few at a time.
"""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from bot import clock
from bot.features.rankings import rating_store
from bot.features.rankings.rating import REPEATS_WITHIN
from bot.features.rankings.replay import Marks, Replay
from bot.features.routes import Routes
from bot.store.database import Database, Transaction
from bot.store.personal_data import LeavingTables

routes = Routes()

_MATCHES_AT_ONCE = 200
_ALL = -1
# SQLite has no queue: another process gets the lock only if it is free.
_PAUSE_SECONDS = 0.01


class Disturbed(Exception):
    """Someone was erased from the matches that a replay had read, so it must be made again."""


@dataclass
class Recomputer:
    database: Database

    def __post_init__(self) -> None:
        self.locks = defaultdict[int, asyncio.Lock](asyncio.Lock)
        """For each server, held from `begin` to `finish`."""

    async def replay(self, scope: int, marks: Marks) -> Replay:
        """Work out what the ratings would be under these marks, and store nothing."""
        read = self.database.read
        replay = Replay(marks, await rating_store.read_inherited(read, scope))
        while rows := await rating_store.read_seats(read, scope, replay.last, _MATCHES_AT_ONCE):
            await asyncio.to_thread(replay.add, rating_store.as_matches(rows))
        await asyncio.to_thread(replay.lines)
        return replay

    async def begin(self, scope: int, marks: Marks) -> Replay:
        await self.database.run("REPLACE INTO rating_replays (guild_id) VALUES (?)", (scope,))
        return await self.replay(scope, marks)

    async def commit(self, transaction: Transaction, scope: int, replay: Replay) -> None:
        """Store the ratings, in the transaction that sets the replay's marks. Raises Disturbed."""
        run = transaction.run
        if await run("SELECT 1 FROM rating_replays WHERE guild_id = ? AND disturbed", (scope,)):
            raise Disturbed
        since = await rating_store.read_seats(run, scope, replay.last, _ALL)
        replay.add(rating_store.as_matches(since))
        old, new = await rating_store.read_lines(run, scope), replay.lines()
        await transaction.call(partial(rating_store.write_lines, scope=scope, old=old, new=new))
        # The next match to end looks at these, to tell whether it is a repeat.
        lately = (clock.now() - REPEATS_WITHIN).timestamp()
        recent = [match for match in replay.changed if match[1] > lately]
        await transaction.call(partial(rating_store.write_matches, matches=recent))

    async def finish(self, scope: int, replay: Replay) -> None:
        """Correct what each match says that it did to the ratings, newest first."""
        while replay.changed:
            some = replay.changed[-_MATCHES_AT_ONCE:]
            async with self.database.transaction() as transaction:
                await transaction.call(partial(rating_store.write_matches, matches=some))
            del replay.changed[-_MATCHES_AT_ONCE:]
            if replay.changed:
                await asyncio.sleep(_PAUSE_SECONDS)
        await self.database.run("DELETE FROM rating_replays WHERE guild_id = ?", (scope,))

    async def unfinished(self) -> list[int]:
        return [row[0] for row in await self.database.read("SELECT guild_id FROM rating_replays")]

    async def resume(self, scope: int) -> None:
        """Make again a replay that was cut short."""
        async with self.locks[scope]:
            while scope in await self.unfinished():
                marks = await rating_store.read_marks(self.database.read, scope)
                replay = await self.begin(scope, marks)
                try:
                    async with self.database.transaction() as transaction:
                        await self.commit(transaction, scope, replay)
                except Disturbed:
                    continue
                await self.finish(scope, replay)


@routes.on(LeavingTables)
async def disturb_replays(event: LeavingTables) -> None:
    await event.transaction.run(
        "UPDATE rating_replays SET disturbed = 1 WHERE guild_id IN (SELECT guild_id"
        " FROM rated_matches WHERE table_id IN (SELECT value FROM json_each(?)))",
        (json.dumps(event.table_ids),),
    )
