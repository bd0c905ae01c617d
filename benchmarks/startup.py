"""Start the real bot, on a loopback Discord, and time what people see.

Run with `python -m benchmarks.startup`, on Linux, and one of:

- `restore [--tables 2000]`: on a database of live tables, beside an empty one.
- `first [--beside COMMIT] [--runs 1] [--pace 0]`: with no player compiled, until a lone
  player's third move.
- `capped [--tables 20] [--megabytes 512]`: the same start on one core, then a crowd. It makes a
  memory cgroup inside its own, so it needs root and cgroup v1.
"""

import argparse
import asyncio
import os
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.crowd import Crowd
from benchmarks.load import spread
from benchmarks.released import install
from bot import clock
from bot.features.play.opening import OrdinaryPolicy
from bot.store.addresses import AddressStore, HandAddress, Post
from bot.store.database import Database
from bot.store.tables import TableStore
from bot.table import play
from bot.table.people import Person as Named
from bot.table.people import Sitter
from bot.table.state import Entry, Setup, TableState, Transient
from bot.table.terms import Author, Stage, Venue
from engine.game.match import Match
from engine.game.rules import CLASSIC
from engine.game.seats import Seat, Team
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level
from tests.bot.parts import part
from tests.loopback.interactions import COMMAND, Interaction
from tests.loopback.messages import COMPONENTS_V2, EPHEMERAL, Message, Version
from tests.loopback.party import Party, button
from tests.loopback.people import Person
from tests.loopback.places import Channel
from tests.loopback.process import ROOT, BotProcess
from tests.loopback.server import Loopback

TABLES_A_SERVER = 5
MOST_MOVES = 70
WATCH_SECONDS = 600
# The same cards for every commit.
_WITH_SEED = (
    "import runpy, secrets; secrets.token_bytes = ({}).to_bytes;"
    " runpy.run_module('bot', run_name='__main__')"
)


def live_hand(person: Person) -> HandAddress:
    """Give a person a private message, and a token that can edit it."""
    interaction = Interaction(person, person.channel, COMMAND, {})
    interaction.acknowledged_at = interaction.sent_at
    person.loopback.tokens[interaction.token] = interaction
    version = Version(flags=EPHEMERAL | COMPONENTS_V2)
    hand = Message(person.channel, version, interaction=interaction).post()
    interaction.messages[hand.id] = hand
    return HandAddress(
        person.id, person.channel.id, hand.id, interaction.token, clock.now(), "fr", original=False
    )


async def store_table(database: Database, channel: Channel, number: int) -> Message:
    """Store a match of one to four people at a random point, and return its public message."""
    store, addresses, chance = (
        part(database, TableStore),
        AddressStore(database),
        random.Random(number),
    )
    seats = list(Seat)[: 1 + number % 4]
    people = {seat: channel.guild.add_person(f"{seat} {number}", channel=channel) for seat in seats}
    state = await store.add(
        TableState(
            stage=Stage.PLAYING,
            policy=OrdinaryPolicy(),
            scope=channel.guild.id,
            venue=Venue(channel.guild.id, channel.id, "fr"),
            host=people[seats[0]].id,
            setup=Setup(clock.now(), dict.fromkeys(Team, Level.MEDIUM)),
            transient=Transient(clock.now()),
            match=Match.start(CLASSIC, Seed(number.to_bytes(SEED_BYTES))),
            sitters={at: Sitter(Named(one.id, one.name, "user")) for at, one in people.items()},
        )
    )
    saves = []
    for _ in range(chance.randrange(MOST_MOVES)):
        before, deal = state, state.match.deal
        if deal.turn is None:
            state = play.next_deal(state, clock.now())
        else:
            entry = Entry(deal.turn, chance.choice(deal.legal), clock.now(), Author.PERSON)
            state = play.record(state, entry)
        if state.stage is not Stage.PLAYING:
            break
        saves.append(store.save(before, state))
    table = Message(channel, Version(flags=COMPONENTS_V2)).post()
    saves.append(addresses.save_post(state.id, Post(channel.id, table.id)))
    saves += [addresses.save_hand(state.id, live_hand(person)) for person in people.values()]
    await asyncio.gather(*saves)
    return table


async def store_tables(loopback: Loopback, path: Path, count: int) -> list[Message]:
    database = await Database.open(path)
    servers = [loopback.add_guild() for _ in range(0, count, TABLES_A_SERVER)]
    tables = [
        await store_table(database, servers[number // TABLES_A_SERVER].add_channel(), number)
        for number in range(count)
    ]
    await database.close()
    return tables


async def timed_start(bot: BotProcess) -> float:
    """Return the seconds from the command until it answers a slash command."""
    asker = bot.loopback.add_guild().add_person("Anne")
    began = time.monotonic()
    await bot.start(within=300)
    await asker.slash("belote help").reply()
    return time.monotonic() - began


async def restore(tables: int) -> None:
    async with Loopback() as loopback, BotProcess(loopback, env={"BELOTE_PACE": None}) as bot:
        # The first start compiles the bytecode, as after an install.
        bot.env |= {"PYTHONDONTWRITEBYTECODE": None, "PYTHONPYCACHEPREFIX": bot.folder / "bytecode"}
        await bot.run("compile", within=600)
        for _ in range(2):
            empty = await timed_start(bot)
            await bot.terminate()
        print(f"Empty database: answers after {empty:.1f} s")
        posts = await store_tables(loopback, bot.db, tables)
        print(f"{tables} live tables: answers after {await timed_start(bot):.1f} s", flush=True)
        assert f"Tables restored: {tables}" in bot.log
        began, peaks, memory = time.monotonic(), Counter[str](), 0.0
        while not all(post.edits for post in posts):
            assert time.monotonic() - began < WATCH_SECONDS, "Some tables never carried on"
            before = loopback.requests.copy()
            await asyncio.sleep(1)
            sent = Counter[str]()
            for (route, _), count in (loopback.requests - before).items():
                sent["hands" if "{token}" in route else "public"] += count
            peaks |= sent
            memory = max(memory, bot.usage()[1])
        print(f"Every table shown again after {time.monotonic() - began:.0f} s")
        print(f"Most requests in a second: {peaks['public']} public, {peaks['hands']} to hands")
        print(f"Replies of 429: {loopback.statuses[429]} of {loopback.statuses.total()}")
        print(f"Memory at most: {memory:.0f} MB")
        assert await bot.terminate() == 0
        assert not loopback.violations, loopback.violations


def uncompiled_bot(loopback: Loopback, before: str, *command: str, root: Path = ROOT) -> BotProcess:
    """Make a bot with an empty cache. Its process runs some Python, then becomes a command."""
    launcher = f"import os, sys; {before}; os.execv(sys.argv[1], sys.argv[1:])"
    bot = BotProcess(loopback, program=("-c", launcher, *command))
    bot.env |= {"BELOTE_PACE": None, "NUMBA_CACHE_DIR": bot.folder / "cache", "PYTHONPATH": root}
    return bot


async def first_moves(name: str, root: Path, python: str, seed: int, pace: float | None) -> None:
    """Open the default table as soon as can be, and play without thinking."""
    command = python, "-c", _WITH_SEED.format(seed)
    async with Loopback() as loopback, uncompiled_bot(loopback, "pass", *command, root=root) as bot:
        bot.env["BELOTE_PACE"] = pace
        party = Party(loopback.add_guild().add_channel(), 1)
        host, began = party.host, time.monotonic()
        await bot.start(within=600)
        assert await party.seat()
        await loopback.until(lambda: party.table, 30)
        lobby = time.monotonic() - began
        host.click(party.table, button(party.table, "deal"))
        await party.players[0].play(moves=3, within=600)
        print(
            f"{name}, deal {seed}: lobby after {lobby:.1f} s, third move after"
            f" {time.monotonic() - began:.1f} s, {bot.usage()[0]:.1f} s of CPU so far,"
            f" load {os.getloadavg()[0]:.1f}",
            flush=True,
        )


async def first(beside: str | None, runs: int, pace: float | None) -> None:
    versions = {beside: install(beside)} if beside else {}
    versions["This checkout"] = ROOT, sys.executable
    for seed in range(1, runs + 1):
        for name, (root, python) in versions.items():
            await first_moves(name, root, python, seed, pace)


@contextmanager
def memory_cgroup(megabytes: int) -> Iterator[Path]:
    """Make a cgroup with no swap, inside this process's own."""
    lines = Path("/proc/self/cgroup").read_text().splitlines()
    [own] = [line.split(":")[2] for line in lines if ":memory:" in line]
    group = Path(f"/sys/fs/cgroup/memory{own}/belote-{os.getpid()}")
    group.mkdir()
    try:
        for limit in ("memory.limit_in_bytes", "memory.memsw.limit_in_bytes"):
            (group / limit).write_text(str(megabytes * 1_000_000))
        yield group
    finally:
        while (group / "cgroup.procs").read_text():
            time.sleep(0.1)
        group.rmdir()


def cgroup_figure(file: Path, name: str) -> int:
    return int(dict(line.split() for line in file.read_text().splitlines())[name])


async def capped(group: Path, tables: int, seconds: int) -> None:
    confine = (
        f"open('{group}/cgroup.procs', 'w').write(str(os.getpid()));"
        " os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})"
    )
    async with (
        Loopback() as loopback,
        uncompiled_bot(loopback, confine, sys.executable, "-m", "bot") as bot,
    ):
        crowd, began = Crowd(loopback, bot, tables, coinche=True), time.monotonic()
        await bot.start(within=600)
        print(f"Connected after {time.monotonic() - began:.1f} s")
        playing = [
            asyncio.create_task(crowd.keep_playing(party, number / 8))
            for number, party in enumerate(crowd.parties)
        ]

        async def watch(title: str, until: Callable[[], bool]) -> None:
            start, since, own, mapped = time.monotonic(), time.time(), 0, 0
            while not until():
                assert bot.running and time.monotonic() - start < WATCH_SECONDS
                await asyncio.sleep(0.1)
                own = max(own, cgroup_figure(group / "memory.stat", "rss"))
                mapped = max(mapped, resident_megabytes(group))
            updates = [delay for player in crowd.players for delay in player.updates]
            print(f"{title}, for {time.monotonic() - start:.0f} s, load {os.getloadavg()[0]:.1f}:")
            print(f"  {len(updates)} clicks to own hand, ms:", spread(updates))
            print("  Previous move to own turn, ms:", spread(crowd.turn_delays(since)))
            print(f"  Memory at most: {own / 1e6:.0f} MB anonymous, {mapped} MB with mapped files")
            for player in crowd.players:
                player.updates.clear()

        await watch("While compiling", lambda: "players are compiled" in bot.log)
        end = time.monotonic() + seconds
        await watch("Afterwards", lambda: time.monotonic() > end)
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)
        print(f"Tables refused: {crowd.refusals.total()}, given up: {crowd.events['gave up']}")
        print("Killed for memory:", cgroup_figure(group / "memory.oom_control", "oom_kill"))
        troubles = bot.troubles
        print(f"Warnings and errors in the log: {len(troubles)}", *troubles[:50], sep="\n")
        assert await bot.terminate() == 0
        assert not loopback.violations, loopback.violations


def resident_megabytes(group: Path) -> int:
    """Sum the PSS. A cgroup isn't charged for the libraries that others had read first."""
    kilobytes = 0
    for pid in (group / "cgroup.procs").read_text().split():
        with suppress(OSError, IndexError):
            totals = Path(f"/proc/{pid}/smaps_rollup").read_text()
            kilobytes += int(totals.split("Pss:")[1].split()[0])
    return kilobytes * 1024 // 1_000_000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["restore", "first", "capped"])
    parser.add_argument("--tables", type=int)
    parser.add_argument("--beside", metavar="COMMIT")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--pace", type=float, help="BELOTE_PACE")
    parser.add_argument("--megabytes", type=int, default=512)
    parser.add_argument("--seconds", type=int, default=60, help="of play after the compiling")
    asked = parser.parse_args()
    if asked.what == "restore":
        asyncio.run(restore(asked.tables or 2000))
    elif asked.what == "first":
        asyncio.run(first(asked.beside, asked.runs, asked.pace))
    else:
        with memory_cgroup(asked.megabytes) as cgroup:
            asyncio.run(capped(cgroup, asked.tables or 20, asked.seconds))
