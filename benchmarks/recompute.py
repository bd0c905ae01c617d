"""Measure moderation on a server with a long past, and what other writes wait meanwhile.

Run with `python -m benchmarks.recompute [ratings | tournaments]`.
"""

import argparse
import asyncio
import json
import platform
import random
import sqlite3
import time
from collections.abc import Awaitable, Coroutine
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot import clock
from bot.application import wire
from bot.events import Events
from bot.features.moderation.log_store import Measure, MeasureKind
from bot.features.moderation.moderator import Decision, Moderator
from bot.features.privacy.store import Erasures
from bot.features.rankings.rating import Facts
from bot.features.rankings.recomputing import Recomputer
from bot.features.rankings.sanction_store import mark_of
from bot.features.seasons.scoring import Recounts
from bot.features.seasons.store import SeasonStore
from bot.features.tournaments import store
from bot.features.tournaments.model.tournament import (
    Entrant,
    Format,
    Plan,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.running.commits import Commits
from bot.settings import Settings
from bot.store.database import Database
from bot.store.rows import insert
from bot.store.schema import migrate
from bot.table.people import Person
from bot.table.terms import Venue
from engine.game.seats import Points
from engine.game.seed import Seed
from engine.tournament.seating import RoundSeating
from engine.tournament.standings import Moves, TableResult

MATCHES, PEOPLE, A_DAY, SERVER = 30_000, 1_000, 100, 1
TOURNAMENTS, ENTRANTS, ROUNDS = (50, 500), 16, 4
MANAGER, REGULAR, VISITOR = Person(1, "A", "a"), 2, 3
TABLE = {"kind": "live", "stage": "finished", "guild_id": SERVER, "rated": 1} | dict.fromkeys(
    (
        *("channel_id", "host", "locale", "opened_at", "rules", "rules_version"),
        *("level_ns", "level_ew", "seed", "deal", "tutor"),
    ),
    0,
)
SEAT = {
    "first_deal": 1,
    "rating_facts": json.dumps(Facts(False, False, False, False, [[], []])),
} | dict.fromkeys(
    ("name", "username", "away", "missed", "has_left", "tutor", "mu_after", "sigma_after"), 0
)
CAREER = {"guild_id": SERVER} | dict.fromkeys(
    ("name", "username", "matches", "wins", "taken", "made", "capots", "belotes"), 0
)


def fill(path: Path) -> None:
    """Store matches of four people drawn at random, which a first replay then rates."""
    chance, now = random.Random(1), clock.now().timestamp()
    with closing(sqlite3.connect(path)) as connection, connection:
        for user_id in range(1, PEOPLE + 1):
            connection.execute(*insert("careers", CAREER | {"user_id": user_id}))
        for table in range(1, MATCHES + 1):
            connection.execute(*insert("tables", TABLE | {"id": table}))
            at = now - (MATCHES - table) * 86400 / A_DAY
            row = {"table_id": table, "guild_id": SERVER, "counted_at": at, "era": 0}
            connection.execute(*insert("rated_matches", row))
            for seat, user_id in zip("NSEW", chance.sample(range(1, PEOPLE + 1), 4), strict=True):
                row = {"table_id": table, "seat": seat, "user_id": user_id, "won": seat in "NS"}
                connection.execute(*insert("sitters", SEAT | row))
        connection.execute("INSERT INTO rating_replays (guild_id) VALUES (?)", (SERVER,))


async def report(name: str, database: Database, work: Coroutine[object, None, object]) -> None:
    """Do some work while writing 50 times a second, as tables would."""
    began, task, waits = time.perf_counter(), asyncio.create_task(work), []
    while not task.done():
        asked = time.perf_counter()
        await database.run("UPDATE club SET revision = revision + 1")
        waits.append(1000 * (time.perf_counter() - asked))
        await asyncio.wait([task], timeout=0.02)
    await task
    waits.sort()
    print(
        f"{name}: {time.perf_counter() - began:.2f} s. Other writes took"
        f" {waits[len(waits) // 2]:.0f} ms at the median, and {waits[-1]:.0f} ms at most."
    )


async def measure_ratings(path: Path) -> None:
    print(f"{MATCHES:,} matches of {PEOPLE:,} people")
    migrate(path)
    fill(path)
    database = await Database.open(path)
    moderator = Moderator(database, Recomputer(database), Events())
    await moderator.recomputer.resume(SERVER)
    for name, table in (("yesterday's", MATCHES - A_DAY), ("the oldest", 1)):
        decision = Decision(Measure(MeasureKind.RESULT, table, None), 0)
        await report(f"Voiding {name}", database, moderator.decide(SERVER, decision, MANAGER))
    await database.close()


def played(tournament: Tournament, people: list[int], chance: random.Random) -> Tournament:
    """Return a tournament that these people have played to its end."""
    now, rounds = clock.now(), []
    entrants = {key: Entrant(key, Person(one, "A", "a")) for key, one in enumerate(people, 1)}
    for number in range(1, ROUNDS + 1):
        order, tables = chance.sample(list(entrants), len(entrants)), []
        for table in range(len(order) // 4):
            a, b, c, d = seated = order[4 * table :][:4]
            deals = tuple(Points(one, 162 - one) for one in chance.sample(range(163), 4))
            result = TableResult(
                RoundSeating((a, b), (c, d)), deals, dict.fromkeys(seated, Moves(9, 0))
            )
            tables.append(RoundTable(table + 1, result.seating, result=result))
        rounds.append(Round(number, Seed(bytes(32)), tuple(tables), now, now, ended_at=now))
    return replace(
        tournament, status=Status.FINISHED, ended_at=now, entrants=entrants, rounds=tuple(rounds)
    )


async def measure_tournaments(path: Path, count: int) -> None:
    print(f"{count} tournaments of {ENTRANTS} people, in one season")
    database, chance = await Database.open(path), random.Random(1)
    client = discord.Client(intents=discord.Intents.none())
    services = wire(Settings.model_construct(), client, database)
    commits, seasons = services[Commits], services[SeasonStore]
    # With events of its own, as there is no Discord to show a tournament on.
    recounts = replace(services[Recounts], commits=replace(commits, events=Events()))
    plan, venue = Plan(format=Format.MELEE, rounds=ROUNDS), Venue(SERVER, 1, "en")
    new = Tournament(
        scope=SERVER, venue=venue, organiser=MANAGER, plan=plan, created_at=clock.now()
    )
    for number in range(count):
        people = [REGULAR, *chance.sample(range(10, 110), ENTRANTS - 1)]
        people[1] = VISITOR if number % (count // 10) == 0 else people[1]
        async with database.transaction() as transaction:
            added = await store.add(transaction, new)
            await commits.save(transaction, added, played(added, people, chance))

    async def recounted(work: Awaitable[object]) -> None:
        await work
        await recounts.run()

    def decide(measure: Measure, undoes: int | None = None) -> Awaitable[object]:
        return services[Moderator].decide(SERVER, Decision(measure, 0, undoes), MANAGER)

    visitor, regular = [
        Measure(MeasureKind.REMOVAL, await mark_of(database.read, SERVER, one), one)
        for one in (VISITOR, REGULAR)
    ]
    season = await seasons.find(SERVER, 1)
    for name, work in {
        "Removing someone who played in ten": decide(visitor),
        "Undoing that": decide(visitor, undoes=1),
        "Removing someone who played in all": decide(regular),
        "Undoing that too": decide(regular, undoes=3),
        "Closing the season": seasons.close(SERVER, season, clock.now(), venue.channel_id),
        "Voiding the oldest tournament": decide(Measure(MeasureKind.TOURNAMENT, 1, None)),
        "Forgetting someone who played in all": services[Erasures].erase(REGULAR),
    }.items():
        await report(name, database, recounted(work))
    await database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("ratings", "tournaments"))
    only = parser.parse_args().only
    print(f"On {platform.platform()}")
    with TemporaryDirectory() as folder:
        if only != "tournaments":
            asyncio.run(measure_ratings(Path(folder, "ratings.db")))
        if only != "ratings":
            for count in TOURNAMENTS:
                asyncio.run(measure_tournaments(Path(folder, f"{count}.db"), count))


if __name__ == "__main__":
    main()
