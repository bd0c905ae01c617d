"""Replaying a server's ratings while its tables go on.

The replay holds no lock. One short transaction then takes in the matches that have ended meanwhile
and stores everyone's rating, and older matches are corrected afterwards, a few at a time.
"""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from bot import clock
from bot.features.rankings import rating_store
from bot.features.rankings.rating import REPEATS_WITHIN
from bot.features.rankings.replay import Replay, Rulings
from bot.store.database import Database, Transaction

_MATCHES_AT_ONCE = 200
_ALL = -1
# Between batches, so that another process can take the write lock, which has no queue.
_PAUSE_SECONDS = 0.01


class StaleReplay(Exception):
    """Someone was erased from the matches that a replay had read, so it must be made again."""


@dataclass
class Recomputer:
    database: Database

    def __post_init__(self) -> None:
        self.locks = defaultdict[int, asyncio.Lock](asyncio.Lock)
        """For each server, held from `begin` to `finish`."""

    async def replay(self, scope: int, rulings: Rulings) -> Replay:
        """Work out what the ratings would be under these rulings, and store nothing."""
        read = self.database.read
        replay = Replay(rulings, await rating_store.read_adjustments(read, scope))
        while rows := await rating_store.read_seats(read, scope, replay.last, _MATCHES_AT_ONCE):
            await asyncio.to_thread(replay.add, rating_store.as_matches(rows))
        await asyncio.to_thread(replay.lines)
        return replay

    async def begin(self, scope: int, rulings: Rulings) -> Replay:
        await rating_store.begin_replay(self.database, scope)
        return await self.replay(scope, rulings)

    async def commit(self, transaction: Transaction, scope: int, replay: Replay) -> None:
        """Store the ratings in the transaction that stores the rulings, or raise StaleReplay."""
        run = transaction.run
        if await rating_store.replay_is_stale(run, scope):
            raise StaleReplay
        new_seats = await rating_store.read_seats(run, scope, replay.last, _ALL)
        replay.add(rating_store.as_matches(new_seats))
        old, new = await rating_store.read_lines(run, scope), replay.lines()
        await transaction.call(partial(rating_store.write_lines, scope=scope, old=old, new=new))
        # The next match to end looks at these, to tell whether it is a repeat.
        since_when = (clock.now() - REPEATS_WITHIN).timestamp()
        recent = [match for match in replay.changed if match[1] > since_when]
        await transaction.call(partial(rating_store.write_matches, matches=recent))

    async def finish(self, scope: int, replay: Replay) -> None:
        """Correct what each match says that it did to the ratings, newest first."""
        while replay.changed:
            batch = replay.changed[-_MATCHES_AT_ONCE:]
            async with self.database.transaction() as transaction:
                await transaction.call(partial(rating_store.write_matches, matches=batch))
            del replay.changed[-_MATCHES_AT_ONCE:]
            if replay.changed:
                await asyncio.sleep(_PAUSE_SECONDS)
        await rating_store.end_replay(self.database, scope)

    async def unfinished(self) -> list[int]:
        return await rating_store.unfinished_replays(self.database.read)

    async def resume(self, scope: int) -> None:
        """Run again a replay that was interrupted."""
        async with self.locks[scope]:
            while scope in await self.unfinished():
                rulings = await rating_store.read_rulings(self.database.read, scope)
                replay = await self.begin(scope, rulings)
                try:
                    async with self.database.transaction() as transaction:
                        await self.commit(transaction, scope, replay)
                except StaleReplay:
                    continue
                await self.finish(scope, replay)
