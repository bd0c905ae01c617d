"""The days that could not be played, and when each server was last within reach."""

import json
from collections.abc import Collection
from datetime import date, datetime, timedelta

from bot.features.daily.days import GRACE, ONE_DAY
from bot.features.daily.streaks import DaysOff, Lost
from bot.store.database import Database, Statement
from bot.store.rows import moment


class DaysOffStore:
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

    async def drop_from(self, scope: int, day: date) -> None:
        """Take back the days off from a date on."""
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

    async def cut_short(self, scope: int, began: datetime, ended: datetime) -> list[date]:
        """Return the days whose last hour an outage took from an unfinished attempt."""
        found = await self._database.read(
            "SELECT DISTINCT day FROM attempts JOIN days USING (guild_id, day)"
            " WHERE guild_id = ? AND score IS NULL AND ends_at BETWEEN ? AND ?",
            (scope, began.timestamp(), (ended - GRACE).timestamp()),
        )
        return [date.fromisoformat(row[0]) for row in found]

    async def last_served(self) -> dict[int, datetime | None]:
        found = await self._database.read("SELECT guild_id, at FROM last_served")
        return {scope: at and moment(at) for scope, at in found}

    async def lost(self, scope: int) -> Lost | None:
        """Return what outages took of the day on which the last one ended."""
        found = await self._database.read(
            "SELECT day, missed FROM last_served WHERE guild_id = ? AND day IS NOT NULL", (scope,)
        )
        return next((Lost(date.fromisoformat(day), timedelta(seconds=s)) for day, s in found), None)

    async def end_outage(self, scope: int, now: datetime, lost: Lost) -> None:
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
