"""Rating a match as it is counted, and what a replay of the ratings reads and writes."""

import json
import sqlite3
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby

from bot import clock
from bot.features.rankings.rating import (
    FULL_RECORD,
    PLAYED_FOR_RECORD,
    REPEATS_WITHIN,
    Facts,
    Rating,
    Reduction,
    Share,
    facts_of,
    rate,
    share_of,
)
from bot.features.rankings.replay import (
    Correction,
    RatedMatch,
    RatedSeat,
    RatingLine,
    RatingLines,
    Rulings,
)
from bot.features.rankings.standing_store import RATING
from bot.store.database import Database, Read, Transaction
from bot.store.personal_data import LeavingTables
from bot.store.results import set_rating_after, set_rating_before, set_rating_facts
from bot.store.rows import read_rating
from bot.store.tables import Choices
from bot.table.outcome import Result
from bot.table.people import RatingChange
from bot.table.state import TableState
from engine.game.seats import Seat


async def rate_match(
    transaction: Transaction,
    state: TableState,
    results: Mapping[Seat, Result],
    choices: Collection[Choices],
) -> None:
    """Move the ratings of those who were there at the first deal."""
    keys = {seat: (state.scope, one.person.id) for seat, one in state.original_sitters.items()}
    before = {seat: await _rating(transaction, key) for seat, key in keys.items()}
    records = {seat: await _record(transaction, key) for seat, key in keys.items()}
    for seat, rating in before.items():
        await transaction.run(*set_rating_before(state.id, seat, rating, records[seat]))
    for seat in keys.keys() & results.keys():
        result = results[seat]
        opponents, moved_rating = await _recent_opponents(transaction, keys[seat], result)
        facts = facts_of(state, seat, result, choices, opponents)
        share = share_of(facts, before, records, seat, result, moved_rating.__contains__)
        after = rate(before, seat, result, share.part)
        change = after.shown - before[seat].shown
        await transaction.run(*set_rating_facts(state.id, seat, json.dumps(facts)))
        await transaction.run(*set_rating_after(state.id, seat, after, share, after.shown, change))
        if share.reason is not Reduction.UNPLAYED:
            await _save(transaction, keys[seat], after, change, result is Result.WON)
    await transaction.run(
        "INSERT INTO rated_matches (table_id, guild_id, counted_at, era)"
        " SELECT ?1, ?2, ?3, coalesce(max(era), 0) FROM rating_resets WHERE guild_id = ?2",
        (state.id, state.scope, clock.now().timestamp()),
    )


async def _record(transaction: Transaction, key: tuple[int, int]) -> int:
    """Count the rated matches that a person has really played, as far as it matters."""
    found = await transaction.run(
        "SELECT 1 FROM sitters CROSS JOIN tables ON id = table_id"
        " WHERE guild_id = ? AND user_id = ? AND NOT voided"
        " AND won IS NOT NULL AND rating_share IS NOT NULL"
        " AND coalesce(json_extract(rating_facts, ?), 1) >= ? LIMIT ?",
        (*key, f"$[{Facts._fields.index('played')}]", PLAYED_FOR_RECORD, FULL_RECORD),
    )
    return len(found)


async def _recent_opponents(
    transaction: Transaction, key: tuple[int, int], result: Result
) -> tuple[dict[int, set[int]], set[int]]:
    """Return opponents by recent table with this result, and the tables that moved the rating."""
    now, won, drawn = clock.now(), result is Result.WON, result is Result.DRAWN
    found = await transaction.run(
        "SELECT table_id, other.user_id,"
        " own.rating_share > 0 AND NOT (SELECT voided FROM tables WHERE id = own.table_id)"
        " FROM rated_matches INDEXED BY recent_rated_matches"
        " CROSS JOIN sitters AS own USING (table_id) CROSS JOIN sitters AS other USING (table_id)"
        " WHERE guild_id = ? AND own.user_id = ? AND own.won = ? AND own.drawn = ?"
        " AND counted_at > ? AND counted_at < ? AND other.first_deal = 1"
        " AND (own.seat IN ('N', 'S')) != (other.seat IN ('N', 'S'))",
        # Bounded both ways, as the host's clock may have been ahead.
        (*key, won, drawn, (now - REPEATS_WITHIN).timestamp(), (now + REPEATS_WITHIN).timestamp()),
    )
    opponents: dict[int, set[int]] = {}
    for table_id, user_id, _ in found:
        opponents.setdefault(table_id, set()).add(user_id)
    return opponents, {table_id for table_id, _, moved_rating in found if moved_rating}


async def _rating(transaction: Transaction, key: tuple[int, int]) -> Rating:
    found = await transaction.run(
        "SELECT mu, sigma FROM careers WHERE guild_id = ? AND user_id = ? AND mu IS NOT NULL", key
    )
    return Rating(*found[0]) if found else Rating()


async def _save(
    transaction: Transaction, key: tuple[int, int], rating: Rating, change: int, won: bool
) -> None:
    await transaction.run(
        "UPDATE careers SET mu = ?, sigma = ?, rating_change = ?"
        " WHERE guild_id = ? AND user_id = ?",
        (*rating, change, *key),
    )
    await transaction.run(
        "INSERT INTO standings (guild_id, user_id, board, score, played, wins)"
        " VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT (guild_id, board, user_id)"
        " DO UPDATE SET score = excluded.score, played = played + 1, wins = wins + excluded.wins",
        (*key, RATING, rating.shown, won),
    )


async def read_rulings(read: Read, scope: int) -> Rulings:
    voided = await read("SELECT id FROM tables WHERE guild_id = ? AND voided", (scope,))
    resets = await read("SELECT era FROM rating_resets WHERE guild_id = ? AND NOT undone", (scope,))
    return Rulings({row[0] for row in voided}, {row[0] for row in resets})


async def read_adjustments(read: Read, scope: int) -> RatingLines:
    """Return how far each rating that release 1.0.0 left is from a replay of its matches."""
    return _lines(
        await read(
            "SELECT user_id, mu, sigma, rating_change, played, wins FROM rating_adjustments"
            " WHERE guild_id = ?",
            (scope,),
        )
    )


async def read_lines(read: Read, scope: int) -> RatingLines:
    return _lines(
        await read(
            "SELECT user_id, mu, sigma, rating_change, played, standings.wins"
            " FROM standings JOIN careers USING (guild_id, user_id)"
            " WHERE guild_id = ? AND board = ?",
            (scope, RATING),
        )
    )


async def read_seats(read: Read, scope: int, after: int, most: int) -> list[sqlite3.Row]:
    """Return the rated seats of the next matches after a number, for `as_matches`."""
    return await read(
        "SELECT number, table_id, counted_at, era, seat, user_id, won, drawn, mu_before,"
        " sigma_before, mu_after, sigma_after, rating_facts, rating_share, rating_reason, record"
        " FROM (SELECT * FROM rated_matches WHERE guild_id = ? AND number > ?"
        "       ORDER BY number LIMIT ?)"
        " CROSS JOIN sitters USING (table_id) WHERE first_deal = 1 ORDER BY number",
        (scope, after, most),
    )


def as_matches(rows: Iterable[sqlite3.Row]) -> Iterable[RatedMatch]:
    for (number, table_id, counted_at, era), seats in groupby(rows, key=lambda row: row[:4]):
        rated = {Seat(row[4]): _seat(row) for row in seats}
        yield RatedMatch(number, table_id, counted_at, era, rated)


def write_matches(connection: sqlite3.Connection, matches: Iterable[Correction]) -> None:
    for table_id, _, seats in matches:
        for seat, record, mu, sigma, mu_after, sigma_after, part, reason in seats:
            before = Rating(mu, sigma)
            connection.execute(*set_rating_before(table_id, seat, before, record))
            if mu_after is not None and sigma_after is not None:
                after, share = Rating(mu_after, sigma_after), (part, reason)
                change = after.shown - before.shown
                connection.execute(
                    *set_rating_after(table_id, seat, after, share, after.shown, change)
                )


def write_lines(
    connection: sqlite3.Connection, scope: int, old: RatingLines, new: RatingLines
) -> None:
    """Store the ratings that differ. Someone whose career has been erased is given none."""
    person = "WHERE guild_id = ? AND user_id = ?"
    career = f"UPDATE careers SET mu = ?, sigma = ?, rating_change = ? {person}"
    for user_id in old.keys() - new.keys():
        connection.execute(career, (None, None, 0, scope, user_id))
        connection.execute(
            f"DELETE FROM standings {person} AND board = ?", (scope, user_id, RATING)
        )
    for user_id, line in new.items():
        key = (scope, user_id)
        if line != old.get(user_id) and (
            connection.execute(career, (*line.rating, line.change, *key)).rowcount
        ):
            connection.execute(
                "INSERT INTO standings (guild_id, user_id, board, score, played, wins)"
                " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, board, user_id) DO UPDATE"
                " SET score = excluded.score, played = excluded.played, wins = excluded.wins",
                (*key, RATING, line.rating.shown, line.played, line.wins),
            )


async def is_rated(read: Read, table_id: int) -> bool:
    return bool(await read("SELECT 1 FROM rated_matches WHERE table_id = ?", (table_id,)))


async def read_rating_changes(read: Read, table_id: int) -> dict[Seat, RatingChange | None]:
    found = await read("SELECT * FROM sitters WHERE table_id = ?", (table_id,))
    return {Seat(row["seat"]): read_rating(row) for row in found}


async def next_era(read: Read, scope: int) -> int:
    """Return the era that a reset of a server's ratings would begin."""
    [(era,)] = await read("SELECT max(era) FROM rating_resets WHERE guild_id = ?", (scope,))
    return int(era or 0) + 1


async def set_reset(transaction: Transaction, scope: int, era: int, undone: bool) -> None:
    await transaction.run(
        "REPLACE INTO rating_resets (guild_id, era, undone) VALUES (?, ?, ?)", (scope, era, undone)
    )


async def begin_replay(database: Database, scope: int) -> None:
    await database.run("REPLACE INTO rating_replays (guild_id) VALUES (?)", (scope,))


async def end_replay(database: Database, scope: int) -> None:
    await database.run("DELETE FROM rating_replays WHERE guild_id = ?", (scope,))


async def unfinished_replays(read: Read) -> list[int]:
    return [row[0] for row in await read("SELECT guild_id FROM rating_replays", ())]


async def replay_is_stale(read: Read, scope: int) -> bool:
    query = "SELECT 1 FROM rating_replays WHERE guild_id = ? AND disturbed"
    return bool(await read(query, (scope,)))


async def mark_replays_stale(event: LeavingTables) -> None:
    await event.transaction.run(
        "UPDATE rating_replays SET disturbed = 1 WHERE guild_id IN (SELECT guild_id"
        " FROM rated_matches WHERE table_id IN (SELECT value FROM json_each(?)))",
        (json.dumps(event.table_ids),),
    )


def _lines(rows: Iterable[sqlite3.Row]) -> RatingLines:
    return {user_id: RatingLine(Rating(mu, sigma), *rest) for user_id, mu, sigma, *rest in rows}


def _seat(row: sqlite3.Row) -> RatedSeat:
    user_id, won, drawn, mu, sigma, mu_after, sigma_after, facts, share, reason, record = row[5:]
    result = None
    # A win before any real play is the one result that is stored without `won`.
    if facts or (share is not None and won is not None):
        result = Result.DRAWN if drawn else Result.LOST if won == 0 else Result.WON
    return RatedSeat(
        user_id,
        Rating(mu, sigma),
        result,
        Facts(*json.loads(facts)) if facts else None,
        Share(share or 0, Reduction(reason) if reason else None),
        None if mu_after is None else Rating(mu_after, sigma_after),
        record,
    )
