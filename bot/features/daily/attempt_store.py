"""The stored attempts, one a person and day, and what they add to the averages and boards."""

import hmac
import json
from dataclasses import replace
from datetime import date, datetime, tzinfo

from bot.errors import Refusal
from bot.features.daily.day_store import (
    DaysOffStore,
    read_rules,
    read_today,
    write_day,
    write_rules,
)
from bot.features.daily.days import GRACE, Day, Period, boards_of, current_streak, streaks
from bot.features.daily.policy import (
    DAILY_SEAT,
    DailyResult,
    DealResult,
    daily_policy,
    daily_policy_of,
    daily_score,
)
from bot.features.rankings.sanction_store import Barred, Sanction, SanctionStore, is_under
from bot.features.rankings.standing_store import ADD_TO_LINE, StandingStore
from bot.store.database import Database, Transaction
from bot.store.personal_data import LeavingTables, StoredData
from bot.store.rows import moment
from bot.store.tables import MatchEnded
from bot.table.state import TableState
from bot.table.terms import Stage

VOIDED = "(SELECT voided FROM tables WHERE id = table_id)"
"""SQL, in a query of `attempts`: whether a moderator has voided the attempt."""
STORED_DATA = StoredData(
    server_tables=(
        ("days_off", "first_day"),
        ("last_served", "guild_id"),
        ("deal_totals", "day, deal"),
        ("spent_attempts", "day, mark"),
        ("daily_games", "first_day"),
        ("period_podiums", "period, last_day"),
        ("days", "day"),
    ),
    server_ids=("SELECT DISTINCT guild_id FROM days",),
)


class StaleAttempt(Refusal):
    """Another request began the attempt first, or the day or its rules have just changed."""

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
        """Return the score of each attempt that a person has finished, voided ones aside."""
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
        """Return a person's current streak, and their longest."""
        scores, off = await self.scores(scope, user_id), await self._days_off.read(scope)
        return current_streak(scores, off, today), max(streaks(scores, off).values(), default=0)

    async def missed_deadline(self, today: Day, user_id: int, now: datetime) -> date | None:
        """Return the day of a person's previous attempt, if it closed before they finished."""
        found = await self._database.read(
            "SELECT day, score IS NULL AND ends_at <= ? FROM attempts"
            " JOIN days USING (guild_id, day) WHERE user_id = ? AND guild_id = ? AND day < ?"
            " ORDER BY day DESC LIMIT 1",
            ((now - GRACE).timestamp(), user_id, today.scope, today.date.isoformat()),
        )
        return date.fromisoformat(found[0][0]) if found and found[0][1] else None

    async def result(self, table_id: int) -> DailyResult | None:
        """Return an attempt's score and present rank, if it was finished in time."""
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
            removed=await SanctionStore(self._database).is_removed(scope, row["user_id"]),
            day_ends_at=moment(row["ends_at"]),
        )

    async def claim_share(self, table_id: int) -> bool:
        """Use up an attempt's one Share. Returns True only the first time."""
        async with self._database.transaction() as transaction:
            claim = "UPDATE attempts SET shared = 1 WHERE table_id = ? AND NOT shared"
            return await transaction.change(claim, (table_id,)) > 0

    async def allow_share_again(self, table_id: int) -> None:
        await self._database.run("UPDATE attempts SET shared = 0 WHERE table_id = ?", (table_id,))


async def begin_attempt(
    transaction: Transaction, state: TableState, zone: tzinfo, now: datetime
) -> None:
    """Count a new table as its host's one attempt at the present day, or refuse it."""
    if await is_under(transaction.run, Sanction.BAR, state.scope, state.host):
        raise Barred
    policy = daily_policy_of(state)
    day, seed = await read_today(transaction.run, state.scope, zone, now), state.match.seed
    if policy != daily_policy(state.scope, day.date, day.closes_at) or (day.seed or seed) != seed:
        raise StaleAttempt
    if state.match.rules != await read_rules(transaction.run, state.scope, day.date):
        raise StaleAttempt
    key = (state.scope, day.date.isoformat())
    if await transaction.run(
        "SELECT 1 FROM spent_attempts WHERE guild_id = ? AND day = ? AND mark = ?",
        (*key, spent_mark(seed.secret, state.host)),
    ):
        raise Refusal("refuse-daily-spent")
    await write_day(transaction, replace(day, seed=seed), now)
    await write_rules(transaction, state.scope, day.date, state.match.rules)
    if not await transaction.change(
        "INSERT OR IGNORE INTO attempts (guild_id, day, user_id, table_id) VALUES (?, ?, ?, ?)",
        (*key, state.host, state.id),
    ):
        raise StaleAttempt


def spent_mark(seed: bytes, user_id: int) -> bytes:
    """Return a keyed hash that stops a forgotten person from replaying a day, without their id."""
    return hmac.digest(seed, f"belote/spent/{user_id}".encode(), "sha256")


async def rank_attempt(event: MatchEnded) -> None:
    """Put an attempt on the boards, if it was finished in time by someone not forgotten since."""
    transaction, state = event
    policy = daily_policy_of(state)
    if not (policy and state.stage is Stage.FINISHED) or state.expired(state.entries[-1].at):
        return
    if not await transaction.run(
        "SELECT 1 FROM sitters WHERE table_id = ? AND user_id > 0", (state.id,)
    ):
        return
    won = state.match.winners is DAILY_SEAT.team
    score = daily_score(state.match.rules, state.match.sheet).total
    deals = [line.score[DAILY_SEAT.team] for line in state.match.sheet.lines]
    await transaction.run(
        "UPDATE attempts SET score = ?, deals = ? WHERE table_id = ?",
        (score, json.dumps(deals), state.id),
    )
    await count_attempt(transaction, state.id, won, 1)


async def count_attempt(transaction: Transaction, table_id: int, won: bool, sign: int) -> None:
    """Add a table's score to the averages and the boards or, with a sign of -1, take it out."""
    for scope, user_id, day, score, deals in await transaction.run(
        "SELECT guild_id, user_id, day, score, deals FROM attempts"
        " WHERE table_id = ? AND score IS NOT NULL",
        (table_id,),
    ):
        for number, points in enumerate(json.loads(deals), 1):
            await transaction.run(
                "INSERT INTO deal_totals (guild_id, day, deal, points, players)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, day, deal) DO UPDATE"
                " SET points = points + excluded.points, players = players + excluded.players",
                (scope, day, number, sign * points, sign),
            )
        for board in boards_of(date.fromisoformat(day)):
            await transaction.run(
                "INSERT INTO standings (guild_id, user_id, board, score, played, wins)"
                f" VALUES (?, ?, ?, ?, ?, ?) {ADD_TO_LINE}",
                (scope, user_id, board, sign * score, sign, sign * won),
            )
            if sign < 0:
                await transaction.run(
                    "DELETE FROM standings"
                    " WHERE guild_id = ? AND user_id = ? AND board = ? AND played = 0",
                    (scope, user_id, board),
                )


async def withdraw_attempts(event: LeavingTables) -> None:
    """Take a person's points out of the averages, and stop them replaying an unsettled day."""
    transaction = event.transaction
    attempts = await transaction.run(
        f"SELECT user_id, guild_id, day, iif({VOIDED}, NULL, deals), seed, settled"
        " FROM attempts JOIN days USING (guild_id, day)"
        " WHERE table_id IN (SELECT value FROM json_each(?)) AND user_id = ?",
        (json.dumps(event.table_ids), event.user_id),
    )
    for user_id, scope, day, deals, seed, settled in attempts:
        if not settled:
            await transaction.run(
                "INSERT OR IGNORE INTO spent_attempts (guild_id, day, mark) VALUES (?, ?, ?)",
                (scope, day, spent_mark(seed, user_id)),
            )
        if deals:
            await transaction.run(
                "UPDATE deal_totals SET players = players - 1,"
                " points = points - json_extract(:deals, '$[' || (deal - 1) || ']')"
                " WHERE guild_id = :guild AND day = :day AND deal <= json_array_length(:deals)",
                {"deals": deals, "guild": scope, "day": day},
            )
