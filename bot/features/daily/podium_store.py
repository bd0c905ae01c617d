"""Settling days, weeks and months, and the podiums that are still to be posted."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from bot.features.daily.days import Day
from bot.features.daily.periods import Period
from bot.store.database import Database, Statement, Transaction

_ONE = "WHERE guild_id = ?1 AND kind = ?2 AND at = ?3"
_LONG_PERIODS = (Period.WEEK, Period.MONTH)
PERIODS = (Period.TODAY, *_LONG_PERIODS)
"""Those that have a podium."""


class PodiumKey(NamedTuple):
    """Names any final board, as its buttons do."""

    scope: int
    kind: str
    at: str


class Podium(NamedTuple):
    scope: int
    period: Period
    """TODAY for a day's, WEEK or MONTH."""
    last_day: date

    @property
    def key(self) -> PodiumKey:
        return PodiumKey(self.scope, self.period.value, self.last_day.isoformat())


@dataclass
class PodiumStore:
    database: Database

    async def expect(self, day: Day) -> None:
        """Note that a day's week and month will each have to be settled."""
        insert = (
            "INSERT OR IGNORE INTO period_podiums (guild_id, period, last_day) VALUES (?, ?, ?)"
        )
        podiums = (Podium(day.scope, one, one.last_day(day.date)) for one in _LONG_PERIODS)
        await self.database.write(*(Statement(insert, one.key) for one in podiums))

    async def waiting(self, until: date) -> list[Podium]:
        """Return those that end by a date and have no day left to settle, a week before a month."""
        found = await self.database.read(
            "SELECT guild_id, period, last_day FROM period_podiums AS owed"
            " WHERE NOT settled AND last_day <= ? AND NOT EXISTS (SELECT 1 FROM days"
            " WHERE guild_id = owed.guild_id AND day <= last_day AND NOT days.settled)"
            " ORDER BY last_day, period DESC",
            (until.isoformat(),),
        )
        return [Podium(scope, Period(one), date.fromisoformat(day)) for scope, one, day in found]

    async def settle(self, podium: Podium, posted: bool) -> None:
        """Make a period's scores final, once, and owe its podium if that is to be `posted`."""
        key = podium.key
        async with self.database.transaction() as transaction:
            if podium.period is Period.TODAY:
                table, where = "days", "WHERE guild_id = ?1 AND day = ?3"
                await transaction.run(f"DELETE FROM spent_attempts {where}", key)
            else:
                table, where = "period_podiums", "WHERE (guild_id, period, last_day) = (?, ?, ?)"
            settle = f"UPDATE {table} SET settled = 1 {where} AND NOT settled"
            if not await transaction.change(settle, key):
                return
            # Only the last of each period is offered again.
            await transaction.run(
                "DELETE FROM owed_podiums WHERE guild_id = ? AND kind = ? AND lost", key[:2]
            )
            if posted:
                await owe(transaction, key)

    async def servers_owed(self) -> list[int]:
        found = await self.database.read(
            "SELECT DISTINCT guild_id FROM owed_podiums WHERE NOT lost"
        )
        return [row[0] for row in found]

    async def owed(self, scope: int) -> dict[PodiumKey, int | None]:
        """Return the podiums to post, in order, each with its channel if it has its own."""
        found = await self.database.read(
            "SELECT kind, at, channel_id FROM owed_podiums WHERE guild_id = ? AND NOT lost"
            " ORDER BY rowid",
            (scope,),
        )
        return {PodiumKey(scope, kind, at): channel_id for kind, at, channel_id in found}

    async def lost(self, scope: int) -> list[Podium]:
        """Return the last day's, week's and month's podiums, if they could not be posted."""
        found = await self.database.read(
            "SELECT kind, max(at) FROM owed_podiums WHERE guild_id = ? AND lost GROUP BY kind",
            (scope,),
        )
        last = {row[0]: row[1] for row in found}
        return [Podium(scope, one, date.fromisoformat(last[one])) for one in PERIODS if one in last]

    async def is_lost(self, key: PodiumKey) -> bool:
        return bool(await self.database.value(f"SELECT lost FROM owed_podiums {_ONE}", key))

    async def mark_lost(self, key: PodiumKey) -> None:
        await self.database.run(f"UPDATE owed_podiums SET lost = 1 {_ONE}", key)

    async def owe_again(self, key: PodiumKey, channel_id: int) -> bool:
        """Owe a podium that was lost. Only the first caller is told True."""
        async with self.database.transaction() as transaction:
            again = f"UPDATE owed_podiums SET lost = 0, channel_id = ?4 {_ONE} AND lost"
            return await transaction.change(again, (*key, channel_id)) > 0

    async def drop(self, key: PodiumKey) -> None:
        await self.database.run(f"DELETE FROM owed_podiums {_ONE}", key)


async def owe(transaction: Transaction, key: PodiumKey, channel_id: int | None = None) -> None:
    """Note that a podium is to be posted, in the results channel unless another is given."""
    await transaction.run(
        "INSERT OR IGNORE INTO owed_podiums (guild_id, kind, at, channel_id) VALUES (?, ?, ?, ?)",
        (*key, channel_id),
    )
