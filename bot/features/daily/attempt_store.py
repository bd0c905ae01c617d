"""The stored attempts, one a person and day, and what they add to the averages and boards."""

import json
from dataclasses import replace
from datetime import date, datetime, tzinfo

from bot.errors import Refusal
from bot.features.challenges.challenge import SEAT, Challenge
from bot.features.challenges.reminders import ASKED
from bot.features.challenges.store import add_challenge, is_spent, touch
from bot.features.daily.day_store import (
    DaysOffStore,
    read_day,
    read_rules,
    read_today,
    write_day,
    write_rules,
)
from bot.features.daily.days import GRACE, Day, Period, boards_of, current_streak, streaks
from bot.features.daily.policy import (
    DailyResult,
    DealResult,
    daily_policy,
    daily_policy_of,
    daily_score,
)
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.rankings.standing_store import ADD_TO_LINE, StandingStore
from bot.store.database import Database, Transaction
from bot.store.personal_data import LeavingTables, StoredData
from bot.store.rows import moment, read_person
from bot.store.tables import MatchEnded
from bot.table.people import Person
from bot.table.state import TableState
from bot.table.terms import Stage

VOIDED = "(SELECT voided FROM tables WHERE id = table_id)"
"""SQL, in a query of `attempts`: whether a moderator has voided the attempt."""
STORED_DATA = StoredData(
    server_tables=(
        ("days_off", "first_day"),
        ("last_served", "guild_id"),
        ("deal_totals", "day, deal"),
        ("daily_games", "first_day"),
        ("period_podiums", "period, last_day"),
        ("days", "day"),
    ),
    server_ids=("SELECT DISTINCT guild_id FROM days",),
)


class StaleAttempt(Refusal):
    """The day or its rules have just changed."""

    def __init__(self) -> None:
        super().__init__("refuse-database")


class AttemptStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._standings = StandingStore(database)
        self._days_off = DaysOffStore(database)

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
        if day.seed is None:
            return False
        finished = await self._database.read(
            "SELECT 1 FROM attempts"
            " WHERE guild_id = ? AND day = ? AND user_id = ? AND score IS NOT NULL",
            (day.scope, day.date.isoformat(), user_id),
        )
        return bool(finished) or await is_spent(self._database.read, day.seed, user_id)

    async def finishers(self, challenge: Challenge, most: int) -> tuple[date, list[Person], int]:
        """Return a day's date, the first people to finish it, and how many have."""
        found = await self._database.read(
            "SELECT day, user_id, name, username, count(*) OVER () AS players FROM contenders"
            " JOIN attempts USING (table_id, user_id, guild_id)"
            f" WHERE challenge_id = ? AND score IS NOT NULL AND NOT {VOIDED} AND user_id NOT IN"
            " (SELECT user_id FROM absentees WHERE guild_id = ? AND removed) ORDER BY id LIMIT ?",
            (challenge.id, challenge.scope, most),
        )
        day = await self._database.value(
            "SELECT day FROM days WHERE guild_id = ? AND seed = ?",
            (challenge.scope, challenge.seed.secret),
        )
        players = found[0]["players"] if found else 0
        return date.fromisoformat(day), list(map(read_person, found)), players

    async def yet_to_play(self, ending_by: datetime, now: datetime) -> list[tuple[int, Day]]:
        """Return who wants reminders and has ever played, with their days that end unplayed."""
        found = await self._database.read(
            f"SELECT asked.user_id, days.* FROM days CROSS JOIN {ASKED} AS asked"
            " WHERE NOT settled AND ends_at BETWEEN ? AND ?"
            " AND guild_id NOT IN (SELECT guild_id FROM departures)"
            " AND (SELECT max(day) FROM attempts WHERE user_id = asked.user_id"
            "  AND guild_id = days.guild_id AND score IS NOT NULL) < day",
            (now.timestamp(), ending_by.timestamp()),
        )
        return [(row["user_id"], read_day(row)) for row in found]

    async def last_place(self, scope: int, user_id: int) -> str:
        """Return a mention of the channel in which a person last began an attempt."""
        channel_id = await self._database.value(
            "SELECT channel_id FROM attempts JOIN tables ON id = table_id"
            " WHERE user_id = ? AND attempts.guild_id = ? ORDER BY attempts.day DESC LIMIT 1",
            (user_id, scope),
        )
        return f"<#{channel_id}>"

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
    """Make the present day a challenge, and a new table an attempt at it."""
    policy = daily_policy_of(state)
    day, seed = await read_today(transaction.run, state.scope, zone, now), state.match.seed
    if policy != daily_policy(state.scope, day.date, day.closes_at) or (day.seed or seed) != seed:
        raise StaleAttempt
    if state.match.rules != await read_rules(transaction.run, state.scope, day.date):
        raise StaleAttempt
    await write_day(transaction, replace(day, seed=seed), now)
    await write_rules(transaction, state.scope, day.date, state.match.rules)
    challenge = Challenge(
        kind=state.policy.kind,
        venue=state.venue,
        rules=state.match.rules,
        seed=seed,
        opened_at=now,
        closes_at=day.closes_at,
    )
    await add_challenge(transaction, challenge)
    await transaction.run(
        "INSERT OR IGNORE INTO attempts (guild_id, day, user_id, table_id) VALUES (?, ?, ?, ?)",
        (state.scope, day.date.isoformat(), state.host, state.id),
    )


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
    won = state.match.winners is SEAT.team
    score = daily_score(state.match.rules, state.match.sheet).total
    deals = [line.score[SEAT.team] for line in state.match.sheet.lines]
    await transaction.run(
        "UPDATE attempts SET score = ?, deals = ? WHERE table_id = ?",
        (score, json.dumps(deals), state.id),
    )
    await count_attempt(transaction, state.id, won, 1)
    await touch(transaction, state.match.seed)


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
    """Take a person's points out of the averages."""
    transaction = event.transaction
    for scope, day, deals in await transaction.run(
        "SELECT guild_id, day, deals FROM attempts"
        " WHERE table_id IN (SELECT value FROM json_each(?)) AND user_id = ?"
        f" AND deals IS NOT NULL AND NOT {VOIDED}",
        (json.dumps(event.table_ids), event.user_id),
    ):
        await transaction.run(
            "UPDATE deal_totals SET players = players - 1,"
            " points = points - json_extract(:deals, '$[' || (deal - 1) || ']')"
            " WHERE guild_id = :guild AND day = :day AND deal <= json_array_length(:deals)",
            {"deals": deals, "guild": scope, "day": day},
        )
