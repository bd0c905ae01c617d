"""Each server's days: when they end, their rules, seed and par, and whether they are settled."""

import secrets
import sqlite3
from datetime import date, datetime, tzinfo

from bot.features.daily.days import Day, current_day
from bot.features.daily.editions import read_edition
from bot.features.daily.games import (
    GameChange,
    GameName,
    Query,
    read_change,
    read_rules,
    write_change,
)
from bot.store.database import Database, Transaction
from bot.store.rows import moment
from engine.game.rules import Rules
from engine.game.seed import SEED_BYTES, Seed


class DayStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self) -> bytes:
        """Return the database's own secret. Of two processes that make one, the first wins."""
        if not await self._database.value("SELECT secret FROM club"):
            made = secrets.token_bytes(SEED_BYTES)
            await self._database.run("UPDATE club SET secret = ? WHERE secret IS NULL", (made,))
        return bytes(await self._database.value("SELECT secret FROM club"))

    async def today(self, scope: int, zone: tzinfo, now: datetime) -> Day:
        return await read_today(self._database.read, scope, zone, now)

    async def store_today(self, scope: int, zone: tzinfo, now: datetime) -> Day:
        """Store a server's day, so that its end is marked even if nobody plays."""
        async with self._database.transaction() as transaction:
            day = await read_today(transaction.run, scope, zone, now)
            await write_day(transaction, day, now)
        return day

    async def choose_game(self, scope: int, zone: tzinfo, now: datetime, game: GameName) -> None:
        """Set the game from the next day on. Today keeps its own, begun or not."""
        async with self._database.transaction() as transaction:
            day = await read_today(transaction.run, scope, zone, now)
            await write_day(transaction, day, now)
            await write_change(transaction, scope, day.date, game)

    async def rules(self, scope: int, day: date) -> Rules:
        return await read_rules(self._database.read, scope, day)

    async def edition(self, scope: int, day: date) -> int:
        return await read_edition(self._database.read, scope, day)

    async def next_game(self, scope: int, day: date) -> GameChange | None:
        return await read_change(self._database.read, scope, day)

    async def unsettled(self) -> list[Day]:
        """Return the days that are running, or that have yet to be settled, oldest first."""
        found = await self._database.read("SELECT * FROM days WHERE NOT settled ORDER BY ends_at")
        return list(map(_read_day, found))

    async def in_play(self, day: Day) -> bool:
        """Tell whether any attempt at a day is unfinished."""
        # In a transaction, to wait for one that was begun in the day's last instant.
        async with self._database.transaction() as transaction:
            unfinished = await transaction.run(
                "SELECT 1 FROM attempts WHERE guild_id = ? AND day = ? AND score IS NULL LIMIT 1",
                _key(day),
            )
        return bool(unfinished)

    async def ended_by(self, scope: int, time: datetime) -> date | None:
        """Return the last day that had ended at some time."""
        found = await self._database.read(
            "SELECT day FROM days WHERE guild_id = ? AND ends_at <= ? ORDER BY day DESC LIMIT 1",
            (scope, time.timestamp()),
        )
        return date.fromisoformat(found[0][0]) if found else None

    async def has_par(self, scope: int, day: date) -> bool:
        query = "SELECT par FROM days WHERE guild_id = ? AND day = ?"
        return await self._database.value(query, (scope, day.isoformat())) is not None

    async def save_par(self, scope: int, day: date, par: int) -> None:
        await self._database.run(
            "UPDATE days SET par = ? WHERE guild_id = ? AND day = ?", (par, scope, day.isoformat())
        )


async def read_today(query: Query, scope: int, zone: tzinfo, now: datetime) -> Day:
    stored = await query(
        "SELECT * FROM days WHERE guild_id = ?1 AND day >= coalesce((SELECT day FROM days"
        " WHERE guild_id = ?1 AND ends_at <= ?2 ORDER BY day DESC LIMIT 1), '')",
        (scope, now.timestamp()),
    )
    return current_day(scope, map(_read_day, stored), zone, now)


async def write_day(transaction: Transaction, day: Day, now: datetime) -> None:
    """Store the present day in place of one that nobody has begun."""
    await transaction.run(
        "DELETE FROM days WHERE guild_id = ? AND seed IS NULL AND ends_at > ?",
        (day.scope, now.timestamp()),
    )
    await transaction.run(
        "INSERT OR IGNORE INTO days (guild_id, day, ends_at, seed) VALUES (?, ?, ?, ?)",
        (*_key(day), day.ends_at.timestamp(), day.seed.secret if day.seed else None),
    )
    await transaction.run(
        "INSERT OR IGNORE INTO last_served (guild_id, at) VALUES (?, ?)",
        (day.scope, now.timestamp()),
    )


def _key(day: Day) -> tuple[int, str]:
    return day.scope, day.date.isoformat()


def _read_day(row: sqlite3.Row) -> Day:
    seed = Seed(row["seed"]) if row["seed"] else None
    day = date.fromisoformat(row["day"])
    return Day(row["guild_id"], day, moment(row["ends_at"]), seed, bool(row["settled"]))
