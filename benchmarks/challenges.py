"""Measure what closing a large league's week holds up, and what a level tells apart.

Run with `python -m benchmarks.challenges [league | level]`; with no argument it does both.
It fails if a write, or the event loop, waits over 100 ms during the close.
"""

import asyncio
import json
import random
import sys
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

import discord

from bot import clock
from bot.application import wire
from bot.cli.run import _freeze, _tune_interpreter, run_loop
from bot.events import Events, Starting
from bot.features.challenges.challenge import SEAT, Challenge, Contender
from bot.features.challenges.posts import ChallengePosts
from bot.features.challenges.schedule import ChallengeSchedule
from bot.features.challenges.store import (
    ChallengeStore,
    add_challenge,
    add_contenders,
    record_attempt,
)
from bot.features.league.ladder import DEALS, LeaguePolicy
from bot.languages import CODES, language
from bot.runtime.background import Background
from bot.runtime.studio import Studio
from bot.settings import Settings
from bot.store.database import Database
from bot.store.tables import TableStore
from bot.table.people import Person, Sitter
from bot.table.terms import Venue
from engine.game.match import Match
from engine.game.moves import PASS
from engine.game.rules import CLASSIC
from engine.game.seed import Seed
from engine.players import Level, choose, warm_up
from tests.bot.shortcuts import live_table

MEMBERS, UNFINISHED, MOST_MS = 1000, 100, 100
VENUE = Venue(1, 1, "fr")
LEVEL_DEALS, FIRST_SEED = 1000, 7_000_000


async def fill(services) -> Challenge:
    """Store a week that is due, in which every member has played or is in the middle of it."""
    database, chance, now = services[Database], random.Random(1), clock.now()
    week = Challenge(
        kind=LeaguePolicy.kind,
        venue=VENUE,
        rules=CLASSIC.for_duplicate(DEALS),
        seed=Seed(bytes(32)),
        opened_at=now,
        closes_at=now - timedelta(seconds=1),
    )
    people = [Person(key, f"Member {key}", f"member{key}") for key in range(1, MEMBERS + 1)]
    async with database.transaction() as transaction:
        week = await add_challenge(transaction, week)
        members = (Contender(one, division=(one.id + 7) // 8) for one in people)
        await add_contenders(transaction, week, members)
    blank = live_table(
        guild_id=VENUE.guild_id,
        policy=LeaguePolicy(closes_at=week.closes_at, challenge=week),
        match=Match.start(week.rules, week.seed),
        rated=False,
    )
    for one in people:
        state = replace(blank, host=one.id, sitters={SEAT: Sitter(one)})
        await services[TableStore].add(state, lambda db, new: record_attempt(db, new, ""))
    for one in chance.sample(people, MEMBERS - UNFINISHED):
        deals = [[chance.randrange(-160, 160), "made", ["S", "H", 0, 0]] for _ in range(DEALS)]
        query = "UPDATE contenders SET deals = ? WHERE user_id = ?"
        await database.run(query, (json.dumps(deals), one.id))
    return week


async def while_writing(database: Database, work) -> tuple[list[float], float]:
    """Return how long each write took beside some work, and the event loop's longest lag."""
    task, waits, lag = asyncio.ensure_future(work), [], 0.0
    while not task.done():
        asked = time.perf_counter()
        await database.run("UPDATE club SET revision = revision + 1")
        waits.append(1000 * ((slept := time.perf_counter()) - asked))
        await asyncio.sleep(0.002)
        lag = max(lag, 1000 * (time.perf_counter() - slept) - 2)
    await task
    return waits, lag


async def measure_league() -> bool:
    with TemporaryDirectory() as folder:
        database = await Database.open(path := Path(folder, "belote.db"))
        client = discord.Client(intents=discord.Intents.none())
        services = wire(Settings.model_construct(db=path), client, database)
        week, store = await fill(services), services[ChallengeStore]
        # As the bot does when it starts.
        await services[Events].emit(Starting())
        for code in CODES:
            language(code)
        await services[Studio].open()
        _freeze()
        _tune_interpreter()

        async def close() -> None:
            await services[ChallengeSchedule]._run()
            for key in (week.id, week.id + 1):
                await services[ChallengePosts]._draw(await store.get(key))

        held = 0.0
        for name, work in (("Idle", asyncio.sleep(1)), ("Closing", close())):
            began = time.perf_counter()
            waits, lag = await while_writing(database, work)
            held = max(*waits, lag)
            print(
                f"{name}: {time.perf_counter() - began:.2f} s. A write took {median(waits):.0f} ms"
                f" at the median and {max(waits):.0f} at most; the loop lagged {lag:.0f} at most."
            )
        assert len(await store.contenders(week.id + 1)) == MEMBERS
        await services[Background].close()
        await services[Studio].close()
        await database.close()
    return held <= MOST_MS


def careless(view, key):
    return PASS if PASS in view.legal else view.legal[0]


def margin(player, seed: Seed) -> int:
    match = Match.start(CLASSIC.for_duplicate(1), seed)
    while seat := match.deal.turn:
        view, level = match.view(seat), Level.PARTNER if seat.team is SEAT.team else Level.MEDIUM
        move = player(view, seed.key) if seat is SEAT else choose(level, view, seed.key).move
        match = match.play(move)
    return match.sheet.total.margin(SEAT.team)


def measure_levels() -> None:
    """Give each player's level, and how far a hundred deals may stray from it, 19 times in 20."""
    warm_up()
    seeds = [Seed((FIRST_SEED + number).to_bytes(32)) for number in range(LEVEL_DEALS)]
    players = {
        one.value: lambda view, key, level=one: choose(level, view, key).move
        for one in (Level.PARTNER, Level.MEDIUM, Level.EASY)
    }
    par = [margin(players["partner"], seed) for seed in seeds]
    print(f"The margin alone strays by {1.96 * stdev(par) / 10:.0f} over 100 deals.")
    del players["partner"]
    for name, player in (players | {"passes, first legal card": careless}).items():
        gaps = [margin(player, seed) - one for seed, one in zip(seeds, par, strict=True)]
        spread = 1.96 * stdev(gaps)
        print(
            f"{name}: {fmean(gaps):+.1f} ±{spread / LEVEL_DEALS**0.5:.1f};"
            f" it strays by {spread / 10:.0f} over 100 deals."
        )


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["league", "level"]
    if "level" in wanted:
        measure_levels()
    if "league" in wanted and not run_loop(measure_league()):
        sys.exit(f"Something waited over {MOST_MS} ms.")
