"""Attempts at the daily: one a person and day, and how each came out."""

import hmac
import json
from dataclasses import replace
from datetime import date, datetime, tzinfo

from bot.errors import Refusal
from bot.features.daily.day_store import read_today, write_day
from bot.features.daily.days import GRACE, Day
from bot.features.daily.days_off import DaysOffStore
from bot.features.daily.editions import fix_edition, read_edition
from bot.features.daily.games import fix_rules, read_rules
from bot.features.daily.periods import Period
from bot.features.daily.policy import DailyResult, DealResult, attempt_of, daily_policy
from bot.features.daily.streaks import current_streak, streaks
from bot.features.rankings.sanction_store import Barred, Bars, Sanction, is_under
from bot.features.rankings.standing_store import StandingStore
from bot.store.database import Database, Transaction
from bot.store.rows import moment
from bot.table.state import TableState

VOIDED = "(SELECT voided FROM tables WHERE id = table_id)"
"""In a query of `attempts`."""


class Overtaken(Refusal):
    """The attempt was begun by another request, or its day has given way to another."""

    def __init__(self) -> None:
        super().__init__("refuse-database")


class AttemptStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = StandingStore(database)
        self._days_off = DaysOffStore(database)

    async def table_of(self, scope: int, user_id: int, day: date) -> int | None:
        """Return the table of a person's attempt at a day."""
        table_id: int | None = await self._database.value(
            "SELECT table_id FROM attempts WHERE user_id = ? AND guild_id = ? AND day = ?",
            (user_id, scope, day.isoformat()),
        )
        return table_id

    async def scores(self, scope: int, user_id: int) -> dict[date, int]:
        """Return the score of each attempt that a person has finished, and that stands."""
        found = await self._database.read(
            "SELECT day, score FROM attempts"
            f" WHERE user_id = ? AND guild_id = ? AND score IS NOT NULL AND NOT {VOIDED}",
            (user_id, scope),
        )
        return {date.fromisoformat(day): score for day, score in found}

    async def spent(self, day: Day, user_id: int) -> bool:
        """Tell whether a person has finished a day's attempt, or had one and was forgotten."""
        return day.seed is not None and bool(
            await self._database.read(
                "SELECT 1 FROM attempts"
                " WHERE guild_id = ?1 AND day = ?2 AND user_id = ?3 AND score IS NOT NULL UNION ALL"
                " SELECT 1 FROM spent_attempts WHERE guild_id = ?1 AND day = ?2 AND mark = ?4",
                (day.scope, day.date.isoformat(), user_id, spent_mark(day.seed.secret, user_id)),
            )
        )

    async def streak(self, scope: int, user_id: int, today: date) -> tuple[int, int]:
        """Return a person's running streak, and their longest."""
        played, off = await self.scores(scope, user_id), await self._days_off.read(scope)
        return current_streak(played, off, today), max(streaks(played, off).values(), default=0)

    async def lost(self, today: Day, user_id: int, now: datetime) -> date | None:
        """Return the day of a person's previous attempt, if it closed before they finished."""
        found = await self._database.read(
            "SELECT day, score IS NULL AND ends_at <= ? FROM attempts"
            " JOIN days USING (guild_id, day) WHERE user_id = ? AND guild_id = ? AND day < ?"
            " ORDER BY day DESC LIMIT 1",
            ((now - GRACE).timestamp(), user_id, today.scope, today.date.isoformat()),
        )
        return date.fromisoformat(found[0][0]) if found and found[0][1] else None

    async def result(self, table_id: int) -> DailyResult | None:
        """Return how an attempt stands now, if it was finished in time."""
        found = await self._database.read(
            f"SELECT *, {VOIDED} AS voided FROM attempts JOIN days USING (guild_id, day)"
            " WHERE table_id = ? AND score IS NOT NULL",
            (table_id,),
        )
        if not found:
            return None
        row = found[0]
        scope, day = row["guild_id"], date.fromisoformat(row["day"])
        board = Period.TODAY.board(day)
        totals = await self._database.read(
            "SELECT deal, points, players FROM deal_totals"
            " WHERE guild_id = ? AND day = ? AND players > 1",
            (scope, row["day"]),
        )
        averages = {deal: round(points / players) for deal, points, players in totals}
        deals = enumerate(json.loads(row["deals"]), 1)
        streak, _ = await self.streak(scope, row["user_id"], day)
        return DailyResult(
            score=row["score"],
            rank=await self._standings.rank(scope, board, row["score"]),
            players=await self._standings.players(scope, board),
            streak=streak,
            deals=tuple(DealResult(points, averages.get(deal)) for deal, points in deals),
            par=row["par"],
            shared=bool(row["shared"]),
            voided=bool(row["voided"]),
            removed=await Bars(self._database).is_removed(scope, row["user_id"]),
            day_ends_at=moment(row["ends_at"]),
        )

    async def claim_share(self, table_id: int) -> bool:
        """Use up an attempt's one Share. Only the first caller is told True."""
        async with self._database.transaction() as transaction:
            claim = "UPDATE attempts SET shared = 1 WHERE table_id = ? AND NOT shared"
            return await transaction.change(claim, (table_id,)) > 0

    async def return_share(self, table_id: int) -> None:
        await self._database.run("UPDATE attempts SET shared = 0 WHERE table_id = ?", (table_id,))


async def begin_attempt(
    transaction: Transaction, state: TableState, zone: tzinfo, now: datetime
) -> None:
    """Count a new table as its host's one attempt at the present day, or refuse it."""
    if await is_under(transaction.run, Sanction.BAR, state.scope, state.host):
        raise Barred
    attempt = attempt_of(state)
    day, seed = await read_today(transaction.run, state.scope, zone, now), state.match.seed
    if attempt != daily_policy(state.scope, day.date, day.closes_at) or (day.seed or seed) != seed:
        raise Overtaken
    if state.match.rules != await read_rules(transaction.run, state.scope, day.date):
        raise Overtaken
    if state.edition != await read_edition(transaction.run, state.scope, day.date):
        raise Overtaken
    key = (state.scope, day.date.isoformat())
    if await transaction.run(
        "SELECT 1 FROM spent_attempts WHERE guild_id = ? AND day = ? AND mark = ?",
        (*key, spent_mark(seed.secret, state.host)),
    ):
        raise Refusal("refuse-daily-spent")
    await write_day(transaction, replace(day, seed=seed), now)
    await fix_rules(transaction, state.scope, day.date, state.match.rules)
    await fix_edition(transaction, state.scope, day.date, state.edition)
    if not await transaction.change(
        "INSERT OR IGNORE INTO attempts (guild_id, day, user_id, table_id) VALUES (?, ?, ?, ?)",
        (*key, state.host, state.id),
    ):
        raise Overtaken


def spent_mark(seed: bytes, user_id: int) -> bytes:
    """Return what recognises a forgotten person for one day on one server, without naming them."""
    return hmac.digest(seed, f"belote/spent/{user_id}".encode(), "sha256")
