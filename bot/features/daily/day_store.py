"""The stored days: their ends, rules, seeds and pars, their settling, and the days off.

To *settle* a day, a week or a month is to make its scores final and queue its podium. A *day off*
is one that could not be played, and so breaks no streak.
"""

import json
import secrets
import sqlite3
from collections.abc import Collection
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.features.boards.store import PodiumKey, PodiumStore, delete_lost, owe
from bot.features.challenges.store import mark_closed
from bot.features.daily.days import (
    GAMES,
    GRACE,
    ONE_DAY,
    Day,
    DayDowntime,
    DaysOff,
    GameChange,
    GameName,
    Period,
    current_day,
)
from bot.store.database import Database, Read, Statement, Transaction
from bot.store.rows import moment
from engine.game.rules import CLASSIC, Rules
from engine.game.seed import SEED_BYTES, Seed

_RULES = TypeAdapter(Rules)

_LONG_PERIODS = (Period.WEEK, Period.MONTH)
PERIODS = (Period.TODAY, *_LONG_PERIODS)
"""The periods that have a podium."""


class Podium(NamedTuple):
    """A day, week or month whose board is to become final."""

    scope: int
    period: Period
    """TODAY for a day's, WEEK or MONTH."""
    last_day: date

    @property
    def key(self) -> PodiumKey:
        return PodiumKey(self.scope, self.period.value, self.last_day.isoformat())


class DayStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self) -> bytes:
        """Return the database's own secret. Of two processes that make one, the first wins."""
        if not await self._database.value("SELECT secret FROM club"):
            new_secret = secrets.token_bytes(SEED_BYTES)
            await self._database.run(
                "UPDATE club SET secret = ? WHERE secret IS NULL", (new_secret,)
            )
        return bytes(await self._database.value("SELECT secret FROM club"))

    async def today(self, scope: int, zone: tzinfo, now: datetime) -> Day:
        return await read_today(self._database.read, scope, zone, now)

    async def store_today(self, scope: int, zone: tzinfo, now: datetime) -> Day:
        """Store a server's day, so that it is settled even if nobody plays."""
        async with self._database.transaction() as transaction:
            day = await read_today(transaction.run, scope, zone, now)
            await write_day(transaction, day, now)
        return day

    async def choose_game(self, scope: int, zone: tzinfo, now: datetime, game: GameName) -> None:
        """Set the game from tomorrow on, in place of any choice that has yet to apply."""
        async with self._database.transaction() as transaction:
            day = await read_today(transaction.run, scope, zone, now)
            await write_day(transaction, day, now)
            await transaction.run(
                "DELETE FROM daily_games WHERE guild_id = ? AND first_day > ?", _key(day)
            )
            await transaction.run(
                "INSERT INTO daily_games (guild_id, first_day, game) SELECT ?1, ?2, ?3"
                " WHERE ?3 != coalesce((SELECT game FROM daily_games WHERE guild_id = ?1"
                " ORDER BY first_day DESC LIMIT 1), ?4)",
                (scope, (day.date + ONE_DAY).isoformat(), game, CLASSIC.name),
            )

    async def next_game(self, scope: int, day: date) -> GameChange | None:
        """Return the first change of game after a day."""
        found = await self._database.read(
            "SELECT first_day, game FROM daily_games WHERE guild_id = ? AND first_day > ?"
            " ORDER BY first_day LIMIT 1",
            (scope, day.isoformat()),
        )
        return GameChange(date.fromisoformat(found[0][0]), GAMES[found[0][1]]) if found else None

    async def rules(self, scope: int, day: date) -> Rules:
        return await read_rules(self._database.read, scope, day)

    async def unsettled(self) -> list[Day]:
        """Return the days that are running, or that have yet to be settled, oldest first."""
        found = await self._database.read("SELECT * FROM days WHERE NOT settled ORDER BY ends_at")
        return list(map(read_day, found))

    async def has_unfinished_attempt(self, day: Day) -> bool:
        """Tell whether any attempt at a day is unfinished."""
        # In a transaction, to wait for one that was begun in the day's last instant.
        async with self._database.transaction() as transaction:
            unfinished = await transaction.run(
                "SELECT 1 FROM attempts WHERE guild_id = ? AND day = ? AND score IS NULL LIMIT 1",
                _key(day),
            )
        return bool(unfinished)

    async def has_par(self, scope: int, day: date) -> bool:
        query = "SELECT par FROM days WHERE guild_id = ? AND day = ?"
        return await self._database.value(query, (scope, day.isoformat())) is not None

    async def save_par(self, scope: int, day: date, par: int) -> None:
        await self._database.run(
            "UPDATE days SET par = ? WHERE guild_id = ? AND day = ?", (par, scope, day.isoformat())
        )

    async def add_unsettled_periods(self, day: Day) -> None:
        """Note that a day's week and month will each have to be settled."""
        insert = (
            "INSERT OR IGNORE INTO period_podiums (guild_id, period, last_day) VALUES (?, ?, ?)"
        )
        podiums = (Podium(day.scope, one, one.last_day(day.date)) for one in _LONG_PERIODS)
        await self._database.write(*(Statement(insert, one.key) for one in podiums))

    async def periods_to_settle(self, until: date) -> list[Podium]:
        """Return the weeks, then months, that end by a date and have no unsettled day."""
        found = await self._database.read(
            "SELECT guild_id, period, last_day FROM period_podiums AS owed"
            " WHERE NOT settled AND last_day <= ? AND NOT EXISTS (SELECT 1 FROM days"
            " WHERE guild_id = owed.guild_id AND day <= last_day AND NOT days.settled)"
            " ORDER BY last_day, period DESC",
            (until.isoformat(),),
        )
        return [Podium(scope, Period(one), date.fromisoformat(day)) for scope, one, day in found]

    async def settle(self, podium: Podium, post_podium: bool) -> None:
        """Make a period's scores final, once, and queue its podium if asked to."""
        key = podium.key
        async with self._database.transaction() as transaction:
            if podium.period is Period.TODAY:
                table, where = "days", "WHERE guild_id = ?1 AND day = ?3"
                for (seed,) in await transaction.run(f"SELECT seed FROM days {where}", key):
                    await mark_closed(transaction, seed)
            else:
                table, where = "period_podiums", "WHERE (guild_id, period, last_day) = (?, ?, ?)"
            settle = f"UPDATE {table} SET settled = 1 {where} AND NOT settled"
            if not await transaction.change(settle, key):
                return
            # Only the latest podium of each period can be posted again.
            await delete_lost(transaction, podium.scope, key.kind)
            if post_podium:
                await owe(transaction, key)

    async def unposted_podiums(self, scope: int) -> list[Podium]:
        """Return the last day's, week's and month's podiums, if they could not be posted."""
        last = await PodiumStore(self._database).latest_lost(scope)
        return [Podium(scope, one, date.fromisoformat(last[one])) for one in PERIODS if one in last]


async def read_today(read: Read, scope: int, zone: tzinfo, now: datetime) -> Day:
    stored = await read(
        "SELECT * FROM days WHERE guild_id = ?1 AND day >= coalesce((SELECT day FROM days"
        " WHERE guild_id = ?1 AND ends_at <= ?2 ORDER BY day DESC LIMIT 1), '')",
        (scope, now.timestamp()),
    )
    return current_day(scope, map(read_day, stored), zone, now)


async def write_day(transaction: Transaction, day: Day, now: datetime) -> None:
    """Store the present day, replacing any stored day that is neither played nor ended."""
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


def read_day(row: sqlite3.Row) -> Day:
    seed = Seed(row["seed"]) if row["seed"] else None
    day = date.fromisoformat(row["day"])
    return Day(row["guild_id"], day, moment(row["ends_at"]), seed, bool(row["settled"]))


async def read_rules(read: Read, scope: int, day: date) -> Rules:
    """Return the rules that a day was begun with, or else those of the game chosen for it."""
    [(stored_rules, chosen_game)] = await read(
        "SELECT (SELECT rules FROM days WHERE guild_id = ?1 AND day = ?2),"
        " (SELECT game FROM daily_games WHERE guild_id = ?1 AND first_day <= ?2"
        "  ORDER BY first_day DESC LIMIT 1)",
        (scope, day.isoformat()),
    )
    return (
        _RULES.validate_json(stored_rules) if stored_rules else GAMES[chosen_game or CLASSIC.name]
    )


async def write_rules(transaction: Transaction, scope: int, day: date, rules: Rules) -> None:
    """Keep the rules of a stored day's first attempt for all the others."""
    await transaction.run(
        "UPDATE days SET rules = ? WHERE guild_id = ? AND day = ? AND rules IS NULL",
        (_RULES.dump_json(rules).decode(), scope, day.isoformat()),
    )


class DaysOffStore:
    """The days that break no streak, and when each scope could last reach the bot."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, scope: int) -> list[DaysOff]:
        found = await self._database.read(
            "SELECT first_day, last_day FROM days_off WHERE guild_id = ?", (scope,)
        )
        return [DaysOff(*map(date.fromisoformat, row)) for row in found]

    async def add(self, scope: int, runs: Collection[DaysOff]) -> None:
        await self._database.write(
            *(
                Statement(
                    "INSERT INTO days_off (guild_id, first_day, last_day) VALUES (?, ?, ?)"
                    " ON CONFLICT (guild_id, first_day)"
                    " DO UPDATE SET last_day = max(last_day, excluded.last_day)",
                    (scope, first.isoformat(), last.isoformat()),
                )
                for first, last in runs
            )
        )

    async def delete_from(self, scope: int, day: date) -> None:
        """Delete the days off from a date on."""
        values = {"guild": scope, "last": (day - ONE_DAY).isoformat()}
        await self._database.write(
            Statement("DELETE FROM days_off WHERE guild_id = :guild AND first_day > :last", values),
            Statement(
                "UPDATE days_off SET last_day = min(last_day, :last) WHERE guild_id = :guild",
                values,
            ),
        )

    async def latest_played(self, scope: int, now: datetime) -> date | None:
        """Return the last day that was begun and has ended."""
        found = await self._database.read(
            "SELECT day FROM days WHERE guild_id = ? AND seed IS NOT NULL AND ends_at <= ?"
            " ORDER BY day DESC LIMIT 1",
            (scope, now.timestamp()),
        )
        return date.fromisoformat(found[0][0]) if found else None

    async def days_with_grace_missed(
        self, scope: int, began: datetime, ended: datetime
    ) -> list[date]:
        """Return the days with an unfinished attempt whose grace hour fell within an outage."""
        found = await self._database.read(
            "SELECT DISTINCT day FROM attempts JOIN days USING (guild_id, day)"
            " WHERE guild_id = ? AND score IS NULL AND ends_at BETWEEN ? AND ?",
            (scope, began.timestamp(), (ended - GRACE).timestamp()),
        )
        return [date.fromisoformat(row[0]) for row in found]

    async def last_served(self) -> dict[int, datetime | None]:
        found = await self._database.read("SELECT guild_id, at FROM last_served")
        return {scope: at and moment(at) for scope, at in found}

    async def last_downtime(self, scope: int) -> DayDowntime | None:
        """Return the total downtime of the day on which the last outage ended."""
        found = await self._database.read(
            "SELECT day, missed FROM last_served WHERE guild_id = ? AND day IS NOT NULL", (scope,)
        )
        return next(
            (DayDowntime(date.fromisoformat(day), timedelta(seconds=s)) for day, s in found), None
        )

    async def end_outage(self, scope: int, now: datetime, lost: DayDowntime) -> None:
        await self._database.run(
            "UPDATE last_served SET at = ?, day = ?, missed = ? WHERE guild_id = ?",
            (now.timestamp(), lost.day.isoformat(), lost.time.total_seconds(), scope),
        )

    async def mark_served(self, scopes: Collection[int], now: datetime) -> None:
        if scopes:
            await self._database.run(
                "UPDATE last_served SET at = ? WHERE guild_id IN (SELECT value FROM json_each(?))",
                (now.timestamp(), json.dumps(list(scopes))),
            )
