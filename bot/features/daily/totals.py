"""Adding an attempt to its day's totals, and taking it out again."""

import json
from datetime import date

from bot.features.daily.attempts import VOIDED, spent_mark
from bot.features.daily.periods import boards_of
from bot.features.daily.policy import DAILY_SEAT, attempt_of
from bot.features.daily.score import daily_score
from bot.features.rankings.standing_store import ADD_TO_LINE
from bot.features.routes import Routes
from bot.store.database import Transaction
from bot.store.personal_data import LeavingTables, StoredData
from bot.store.tables import MatchEnded
from bot.table.terms import Stage

_DATA = StoredData(
    server_tables=(
        ("days_off", "first_day"),
        ("last_served", "guild_id"),
        ("deal_totals", "day, deal"),
        ("spent_attempts", "day, mark"),
        ("daily_games", "first_day"),
        ("owed_podiums", "kind, at"),
        ("period_podiums", "period, last_day"),
        ("days", "day"),
    ),
    server_ids=("SELECT DISTINCT guild_id FROM days",),
)
routes = Routes(data=[_DATA])


@routes.on(MatchEnded)
async def rank_attempt(event: MatchEnded) -> None:
    """Put an attempt on the boards, if it was finished in time by someone not forgotten since."""
    transaction, state = event
    attempt = attempt_of(state)
    if not (attempt and state.stage is Stage.FINISHED) or state.expired(state.entries[-1].at):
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


@routes.on(LeavingTables)
async def withdraw_attempts(event: LeavingTables) -> None:
    """Take a person's points out of the averages, and keep their open days' attempts spent."""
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
