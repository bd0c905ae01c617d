"""Kill the real bot without warning, again and again, while people play.

Run with `python -m benchmarks.crashes [--kills 200]`. It stops at the first move that was shown
and then lost or doubled, the first table that does not carry on, and the first card that leaks.
Four tables play with no pauses. After each kill, the database is replayed against every frame seen.
"""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import Sequence

from tests.loopback.audit import Audit, query
from tests.loopback.party import Party, button
from tests.loopback.process import ForkedBot
from tests.loopback.server import Loopback

LONGEST_RUN_SECONDS = 0.5
STUCK_SECONDS = 60
KILLED_WHILE_STARTING = 0.1


class Crashes:
    def __init__(
        self,
        loopback: Loopback,
        bot: ForkedBot,
        seed: int,
        sizes: Sequence[int] = (1, 2, 3, 4),
        target: int = 501,
    ) -> None:
        self.loopback, self.bot, self.chance = loopback, bot, random.Random(seed)
        self.audit = Audit(loopback, bot.db)
        self.parties = [
            Party(loopback.add_guild().channel, size, think=0.01, seed=size, target=target)
            for size in sizes
        ]
        self.starts: list[float] = []
        self.early = 0

    async def kill_once(self) -> None:
        if self.starts and self.chance.random() < KILLED_WHILE_STARTING:
            self.early += 1
            await self.bot.spawn()
            await asyncio.sleep(self.chance.uniform(0, 1) * statistics.median(self.starts))
            await self.bot.kill()
        else:
            await self.start()
            for party in self.parties:
                if party.table_id is None or party.over:
                    assert await party.deal(), party.refusal
            await self.play_until_killed()
        self.audit.check()

    async def start(self) -> None:
        began = time.monotonic()
        await self.bot.start(within=300)
        self.starts.append(time.monotonic() - began)

    async def play_until_killed(self) -> None:
        """Wait until every table has shown that it goes on, then kill at a random moment."""
        before = {party: self.moves(party) for party in self.parties}
        playing = asyncio.gather(*(party.play(within=STUCK_SECONDS) for party in self.parties))
        while not all(party.over or self.moves(party) > before[party] for party in self.parties):
            if playing.done():
                playing.result()
            await asyncio.sleep(0.05)
        await asyncio.sleep(self.chance.uniform(0, LONGEST_RUN_SECONDS))
        await self.bot.kill()
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)

    async def finish(self) -> None:
        await self.start()
        await asyncio.gather(*(party.play(within=5 * STUCK_SECONDS) for party in self.parties))
        await self.loopback.until(
            lambda: all(button(party.table, "rematch") for party in self.parties), STUCK_SECONDS
        )
        assert await self.bot.terminate() == 0
        self.audit.check()
        self.audit.check_log(self.bot.log)
        assert "ERROR" not in self.bot.log
        assert query(self.bot.db, "PRAGMA integrity_check") == [("ok",)]
        assert query(self.bot.db, "SELECT DISTINCT stage FROM tables") == [("finished",)]
        # One message a match, which shows its end: none was left behind, and none posted twice.
        posts = [post for party in self.parties for post in party.channel.messages]
        assert all(button(post, "rematch") for post in posts)
        assert [(len(posts),)] == query(self.bot.db, "SELECT count(*) FROM tables")

    def moves(self, party: Party) -> int:
        sql = "SELECT count(*) FROM moves WHERE table_id = ?"
        return query(self.bot.db, sql, party.table_id)[0][0]


async def main(kills: int, seed: int) -> None:
    # With no pauses the bot is always in the middle of something, and would pass the rate limits.
    async with Loopback(history=True, limits=False) as loopback, ForkedBot(loopback) as bot:
        crashes = Crashes(loopback, bot, seed)
        for number in range(1, kills + 1):
            await crashes.kill_once()
            if number % 20 == 0:
                print(f"{number} kills", flush=True)
        await crashes.finish()
        ((matches, moves),) = query(bot.db, "SELECT count(DISTINCT table_id), count(*) FROM moves")
    print(f"{kills} kills, {crashes.early} of them during start-up")
    print(
        f"{matches} matches finished, {moves} moves stored, {crashes.audit.frames} frames checked"
    )
    print("No move lost or doubled, no table stuck, no card leaked")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asyncio.run(main(**vars(parser.parse_args())))
