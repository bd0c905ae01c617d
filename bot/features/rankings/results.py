"""Counting a match's result, inside the transaction that ends it."""

import json
from datetime import date

from bot.features.daily.periods import boards_of
from bot.table.outcome import feats, verdicts
from bot.features.rankings.shares import really_played
from bot.store.database import Transaction
from bot.features.rankings.rating_store import rate_match, read_efforts
from bot.features.daily.result import DAILY_SEAT, daily_score
from bot.table.state import TableState
from engine.game.seats import Seat


async def count_result(transaction: Transaction, state: TableState) -> None:
    """Add an ended match to its people's stats, ratings and boards, unless it already has been."""
    key = (state.id,)
    if not await transaction.run("SELECT 1 FROM tables WHERE id = ? AND NOT settled", key):
        return
    await transaction.run("UPDATE tables SET settled = 1 WHERE id = ?", key)
    # Read here, as someone may just have been forgotten through another process.
    known = await transaction.run(
        "SELECT seat FROM sitters WHERE table_id = ? AND user_id > 0", key
    )
    seats = {Seat(row[0]) for row in known}
    results = {seat: won for seat, won in verdicts(state).items() if seat in seats}
    efforts = await read_efforts(transaction, state.id) if state.rated else []
    # A win without play would farm the stats as it would a rating.
    wins = {
        seat: won for seat, won in results.items() if not won or really_played(state, seat, efforts)
    }
    for seat, won in wins.items():
        await transaction.run(
            "UPDATE sitters SET won = ? WHERE table_id = ? AND seat = ?", (won, state.id, seat)
        )
        await _add_to_career(transaction, state, seat, won)
        if seat.partner in wins:
            await _add_to_partnership(transaction, state, seat, won and wins[seat.partner])
    if state.rated:
        await rate_match(transaction, state, results, efforts)
    if state.day and wins and not state.expired(state.entries[-1].at):
        await _rank_attempt(transaction, state, state.day, wins[DAILY_SEAT])


async def _add_to_career(
    transaction: Transaction, state: TableState, seat: Seat, won: bool
) -> None:
    person = state.sitters[seat].person
    await transaction.run(
        "INSERT INTO careers"
        " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
        " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id) DO UPDATE SET"
        " name = excluded.name, username = excluded.username, matches = matches + 1,"
        " wins = wins + excluded.wins, taken = taken + excluded.taken, made = made + excluded.made,"
        " capots = capots + excluded.capots, belotes = belotes + excluded.belotes",
        (state.guild_id, person.id, person.name, person.username, won, *feats(state, seat)),
    )


async def _add_to_partnership(
    transaction: Transaction, state: TableState, seat: Seat, won: bool
) -> None:
    pair = (state.sitters[place].person.id for place in (seat, seat.partner))
    await transaction.run(
        "INSERT INTO partners VALUES (?, ?, ?, 1, ?) ON CONFLICT (guild_id, user_id, partner_id)"
        " DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins",
        (state.guild_id, *pair, won),
    )


async def _rank_attempt(transaction: Transaction, state: TableState, day: date, won: bool) -> None:
    score = daily_score(state.match)
    deals = [line.score[DAILY_SEAT.team] for line in state.match.sheet.lines]
    await transaction.run(
        "UPDATE attempts SET score = ?, deals = ? WHERE table_id = ?",
        (score, json.dumps(deals), state.id),
    )
    for number, points in enumerate(deals, 1):
        await transaction.run(
            "INSERT INTO deal_totals VALUES (?, ?, ?, ?, 1) ON CONFLICT (guild_id, day, deal)"
            " DO UPDATE SET points = points + excluded.points, players = players + 1",
            (state.guild_id, day.isoformat(), number, points),
        )
    for board in boards_of(day):
        await transaction.run(
            "INSERT INTO standings (guild_id, user_id, board, score, played, wins)"
            " VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (guild_id, board, user_id) DO UPDATE SET"
            " score = score + excluded.score, played = played + 1, wins = wins + excluded.wins",
            (state.guild_id, state.host, board, score, won),
        )
