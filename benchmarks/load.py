"""Play many tables at once against the real bot, on a loopback Discord with its rate limits.

Run with `python -m benchmarks.load [--tables 100 400] [--seconds 300] [--beside COMMIT]`, on Linux.

A table has one to four people, who take 1.5 to 4.5 s a move, and Hard in its other seats. A match
that ends is replaced. Measuring starts once all are open. Memory is the resident size of the bot
and its children, and CPU is theirs too. The stand-in for Discord runs on the same cores.
"""

import argparse
import asyncio
import gc
import os
import platform
import time
from collections.abc import Sequence

from benchmarks.crowd import Crowd
from benchmarks.released import run_benchmark
from tests.loopback.audit import query
from tests.loopback.process import BotProcess
from tests.loopback.server import Loopback

# The last cards of a run are left out of what was shown, as their frames may still be due.
LAST_SECONDS = 10


def centile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)] if values else 0


def spread(values: Sequence[float]) -> str:
    """Give the median, the 99th percentile and the worst, in milliseconds."""
    return " / ".join(f"{centile(values, share) * 1000:.0f}" for share in (0.5, 0.99, 1))


async def measure(tables: int, asked: argparse.Namespace) -> None:
    env = {"BELOTE_PACE": None, "BELOTE_MAX_TABLES": asked.max_tables}
    async with Loopback() as loopback, BotProcess(loopback, env=env) as bot:
        crowd = Crowd(loopback, bot, tables, asked.coinche)
        await bot.start(within=600)
        if asked.latency:
            loopback.faults.add(delay=asked.latency / 2, rate=1)
            loopback.faults.add(delay=asked.latency / 2, rate=1, after=True)
        # A pause of the stand-in for Discord would be charged to the bot.
        gc.freeze()
        gc.disable()
        playing = [
            asyncio.create_task(crowd.keep_playing(party, number / asked.opened))
            for number, party in enumerate(crowd.parties)
        ]
        if not asked.rush:
            await asyncio.sleep(tables / asked.opened + 5)
        figures = await watch(crowd, asked.seconds)
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
        for label, figure in figures.items():
            print(f"  {label}: {figure}", flush=True)
        began = time.monotonic()
        print(f"SIGTERM: exit code {await bot.terminate()} in {time.monotonic() - began:.1f} s")
        troubles = bot.troubles
        print(f"Warnings and errors in the log: {len(troubles)}", *troubles[:50], sep="\n")
        assert not loopback.violations, loopback.violations
        gc.enable()


async def watch(crowd: Crowd, seconds: int) -> dict[str, object]:
    """Watch the house for a while. The replies and the deadline count its filling too."""
    loopback, bot = crowd.loopback, crowd.bot
    began, since, own_cpu, cpu = time.monotonic(), time.time(), time.process_time(), bot.usage()[0]
    for player in crowd.players:
        player.updates.clear()
    memory, seated = [], []
    for second in range(1, seconds + 1):
        await asyncio.sleep(began + second - time.monotonic())
        memory.append(bot.usage()[1])
        seated.append(len(crowd.seated))
    cores = (bot.usage()[0] - cpu) / seconds
    own_cores = (time.process_time() - own_cpu) / seconds
    hands, publics = crowd.frames(since)
    due = [one for one in loopback.interactions if one.sent_at < time.monotonic() - 3]
    acknowledged = [one.ack_delay for one in due if one.ack_delay and one.sent_at > began]
    updates = [delay for player in crowd.players for delay in player.updates]
    ((moves, frames),) = query(
        bot.db,
        "SELECT count(*), sum((SELECT count(*) FROM sitters WHERE table_id = moves.table_id))"
        " FROM moves WHERE at > ? AND at < ?",
        since,
        since + seconds,
    )
    requests, limited = loopback.statuses.total(), loopback.statuses[429]
    playing, until = sum(seated) / len(seated), since + seconds - LAST_SECONDS
    return {
        "Tables in play (mean / most)": f"{playing:.0f} / {max(seated)}",
        "Moves a second": f"{moves / seconds:.0f}",
        "Clicks that missed the deadline": f"{sum(not one.ack_delay for one in due)} of {len(due)}",
        "Acknowledgement, ms (median / 99% / worst)": spread(acknowledged),
        "Click to own hand, ms": spread(updates),
        "Previous move to own turn, ms": spread(crowd.turn_delays(since)),
        "Previous move to a computer's, ms": spread(crowd.computer_delays(since)),
        "Hand frames a move and person": f"{hands / frames:.2f}",
        "Finished tricks that a hand showed": "{} of {}".format(*crowd.tricks_shown(since, until)),
        "Seconds between a table's public frames": f"{playing * seconds / publics:.1f}",
        "A card to a public table with several people, ms": spread(crowd.public_lags(since, until)),
        "Replies of 429": f"{limited} of {requests} ({limited / requests:.2%})",
        "Replies of 401 or 403": loopback.statuses[401] + loopback.statuses[403],
        "Matches ended / given up": f"{crowd.events['ended']} / {crowd.events['gave up']}",
        "Tables refused": dict(crowd.refusals) or 0,
        "Memory, MB, by tenths of the run": " ".join(
            f"{memory[(tenth * seconds) // 10 - 1]:.0f}" for tenth in range(1, 11)
        ),
        "Memory at most, MB": f"{max(memory):.0f}",
        "Cores used, bot / loopback": f"{cores:.2f} / {own_cores:.2f}",
        "CPU a move, ms": f"{cores * seconds / moves * 1000:.1f}",
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[200])
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--latency", type=float, default=0, help="seconds added to each request")
    parser.add_argument("--max-tables", type=int, help="BELOTE_MAX_TABLES")
    parser.add_argument("--coinche", action="store_true", help="at a third of the tables")
    parser.add_argument("--opened", type=float, default=8, help="tables asked for each second")
    parser.add_argument("--rush", action="store_true", help="measure while they are asked for")
    parser.add_argument("--beside", metavar="COMMIT", help="first measure this commit, at classic")
    asked = parser.parse_args()
    if asked.beside:
        print(f"At commit {asked.beside}", flush=True)
        run_benchmark(asked.beside, "load", "--tables", *asked.tables, "--seconds", asked.seconds)
        print("\nIn this checkout")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.platform()}")
    for count in asked.tables:
        print(f"\n{count} tables asked for, {asked.seconds} s", flush=True)
        asyncio.run(measure(count, asked))
