"""Measure the boards and stats with a million results stored, 100,000 of them on one server.

Run with `python -m benchmarks.boards`. An answer is timed from the lookup of the server's day to
the components and picture that are handed to discord.py. The baseline gives the same page from
the results themselves, added up and ranked by one query; the two pages must be equal.
The request for members, a round trip to Discord, is left out.
"""

import asyncio
import gc
import platform
import random
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.delivery.components import to_send
from bot.features.boards.leaderboard import board_message
from bot.features.daily.attempt_store import AttemptStore
from bot.features.daily.day_store import DayStore
from bot.features.daily.days import Period, boards_of
from bot.features.daily.messages import stats_text
from bot.features.daily.period_boards import period_board
from bot.features.rankings.career_store import read_career
from bot.features.rankings.standing_store import PAGE, RATING, BoardStanding, Page, StandingStore
from bot.features.rankings.stats import career_text
from bot.languages import language
from bot.messages.message import message
from bot.runtime.outages import Outages
from bot.runtime.pool import Painters
from bot.runtime.studio import Studio
from bot.store.database import Database
from bot.store.schema import migrate
from bot.table.people import Person
from render import Style
from render.warming import warm_up

RESULTS, ON_SERVER, SERVER = 1_000_000, 100_000, 1
# A Sunday and the last of its month, when the week's and the month's boards are at their fullest.
NOW = datetime(2026, 5, 31, 12, tzinfo=UTC)
SHAPES = {"250 people, 400 days": (250, 400), "100,000 people, one day": (100_000, 1)}
RUNS, BASELINE_RUNS = 60, 3
FIRST_ID = 10**18
STYLE = Style(language("fr"))


def fill(path: Path, people: int, days: int) -> None:
    """Store the results, and the totals that the bot would have kept as they came."""
    migrate(path)
    chance = random.Random(5)
    others = [(guild, 50, 20) for guild in range(2, 2 + (RESULTS - ON_SERVER) // 1000)]
    dates = [NOW.date() - timedelta(days=back) for back in range(max(days, 20))]
    results = (
        (FIRST_ID + guild * ON_SERVER + person, guild, str(day), chance.randint(100, 1200))
        for guild, crowd, span in [(SERVER, people, days), *others]
        for person in range(crowd)
        for day in dates[:span]
    )
    with closing(sqlite3.connect(path)) as connection, connection:
        run = connection.execute
        run("PRAGMA synchronous = OFF")
        connection.executemany(
            "INSERT INTO attempts (user_id, guild_id, day, score, table_id) VALUES (?, ?, ?, ?, ?)",
            ((*result, number) for number, result in enumerate(results)),
        )
        run("CREATE TEMP TABLE counted_on (day TEXT, board TEXT, PRIMARY KEY (day, board))")
        pairs = ((str(day), board) for day in dates for board in boards_of(day))
        connection.executemany("INSERT INTO counted_on VALUES (?, ?)", pairs)
        run(
            "INSERT INTO standings SELECT guild_id, board, user_id, sum(score), count(*),"
            " sum(score > 1000) FROM attempts JOIN counted_on USING (day) GROUP BY 1, 2, 3"
        )
        run(
            "INSERT INTO careers (guild_id, user_id, name, username, matches, wins, taken, made,"
            " capots, belotes, mu, sigma, rating_change)"
            " SELECT guild_id, user_id, 'Amélie ' || (user_id % 100000), '',"
            " played, wins, 2 * played, played, 1, 1, 25, 8, 12 FROM standings WHERE board = 'all'"
        )
        run(
            "INSERT INTO standings SELECT guild_id, ?, user_id, 600 + user_id * 7 % 811, 9, 4"
            " FROM careers",
            (RATING,),
        )
        run(
            "WITH steps (step) AS (VALUES (1), (2), (3)) INSERT INTO partners"
            " SELECT guild_id, user_id, user_id + step, 5, step FROM careers, steps"
        )
        assert run("SELECT count(*) FROM attempts").fetchone()[0] == RESULTS
        # The baseline gets the index that suits it best.
        run("CREATE INDEX for_baseline ON attempts (guild_id, day, user_id, score)")


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._painters = Painters(Studio(Outages()))

    async def board(self, period: Period, number: int, reader: int) -> Page:
        today = await self._today()
        page = await StandingStore(self._database).page(SERVER, period.board(today), number, reader)
        return await self._shown(period, today, page)

    async def baseline(self, period: Period, number: int, reader: int) -> Page:
        today = await self._today()
        first = date.min if period is Period.ALL_TIME else period.first_day(today)
        last = min(today, period.last_day(today))
        found = await self._database.read(
            "WITH totals AS (SELECT user_id, sum(score) AS score, count(*) AS played,"
            " sum(score > 1000) AS wins FROM attempts WHERE guild_id = ?1 AND day BETWEEN ?2 AND ?3"
            " GROUP BY user_id), ranked AS (SELECT *, rank() OVER (ORDER BY score DESC) AS rank,"
            " (row_number() OVER (ORDER BY score DESC, user_id) - 1) / ?4 + 1 AS page,"
            " (SELECT count(*) FROM totals) AS players FROM totals)"
            " SELECT ranked.*, name FROM ranked CROSS JOIN careers USING (user_id)"
            " WHERE guild_id = ?1 AND (page = ?5 OR user_id = ?6) ORDER BY rank, user_id",
            (SERVER, str(first), str(last), PAGE, number, reader),
        )
        lines = {
            row["user_id"]: BoardStanding(
                row["rank"], Person(row["user_id"], row["name"], ""), *row[1:4]
            )
            for row in found
        }
        shown = tuple(lines[row["user_id"]] for row in found if row["page"] == number)
        players = found[0]["players"] if found else 0
        page = Page(number, max(1, -(-players // PAGE)), players, shown, lines.get(reader))
        return await self._shown(period, today, page)

    async def stats(self, reader: int) -> None:
        career = await read_career(self._database, SERVER, reader)
        assert career and career.rating
        attempts, today = AttemptStore(self._database), await self._today()
        scores = list((await attempts.scores(SERVER, reader)).values())
        dailies = stats_text(STYLE.say, scores, *await attempts.streak(SERVER, reader, today))
        to_send(message(career_text(STYLE.say, "Amélie", career), dailies), {})

    async def _today(self) -> date:
        return (await DayStore(self._database).today(SERVER, ZoneInfo("UTC"), NOW)).date

    async def _shown(self, period: Period, today: date, page: Page) -> Page:
        compose = partial(
            board_message, period_board(STYLE.say, period, today, today), page, Period, STYLE
        )
        to_send(await self._painters.paint(compose, slow=True), {})
        return page


async def timed(answer: Callable[[], Awaitable[object]]) -> tuple[float, float]:
    """Return the milliseconds that an answer takes: on the clock, and of the processor."""
    clock, processor = time.perf_counter(), time.process_time()
    await answer()
    return (time.perf_counter() - clock) * 1000, (time.process_time() - processor) * 1000


def report(label: str, times: list[tuple[float, float]], baseline: list[float]) -> None:
    clock, processor = zip(*times, strict=True)
    plain = f"{statistics.median(baseline):.0f}" if baseline else ""
    print(
        f"| {label} | {statistics.median(clock):.1f} | {max(clock):.1f}"
        f" | {statistics.median(processor):.1f} | {max(processor):.1f} | {plain} |"
    )


async def measure(path: Path, people: int) -> None:
    database, chance = await Database.open(path), random.Random(6)
    answers = Answers(database)
    readers = [FIRST_ID + SERVER * ON_SERVER + chance.randrange(people) for _ in range(RUNS)]
    for period in Period:
        pages = (await answers.board(period, 1, readers[0])).pages
        # The first page, the last, which is the slowest, and others whose names are not yet drawn.
        numbers = [1, pages, *(chance.randint(1, pages) for _ in range(RUNS - 2))]
        asked = [(period, *pair) for pair in zip(numbers, readers, strict=True)]
        times, baseline = [await timed(partial(answers.board, *one)) for one in asked], []
        for one in asked[:BASELINE_RUNS] if period is not Period.RATING else ():
            baseline.append((await timed(partial(answers.baseline, *one)))[1])
            assert await answers.baseline(*one) == await answers.board(*one)
        report(period, times, baseline)
    report("stats", [await timed(partial(answers.stats, reader)) for reader in readers], [])
    await database.close()


def main() -> None:
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}")
    warm_up([STYLE])
    # As the bot does once started, or a collection walks the libraries for 60 ms.
    gc.collect()
    gc.freeze()
    for shape, (people, days) in SHAPES.items():
        with TemporaryDirectory() as folder:
            fill(path := Path(folder) / "belote.db", people, days)
            print(
                f"\n{shape}\n\n| Page | Median ms | Worst | Median CPU | Worst CPU | Baseline CPU |"
            )
            print("|---" * 6 + "|")
            asyncio.run(measure(path, people))


if __name__ == "__main__":
    main()
