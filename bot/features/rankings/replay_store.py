"""Reading what a replay of the ratings starts from, and storing what it finds."""

import json
import sqlite3
from collections.abc import Iterable
from itertools import groupby

from bot.features.rankings.bars import Read
from bot.features.rankings.rating import Rating
from bot.features.rankings.replay import Correction, Line, Lines, Marks, RatedMatch, RatedSeat
from bot.features.rankings.shares import Facts, Reduction, Share
from bot.features.rankings.standings import RATING
from bot.table.outcome import Result
from engine.game.seats import Seat


async def read_marks(read: Read, scope: int) -> Marks:
    voided = await read("SELECT id FROM tables WHERE guild_id = ? AND voided", (scope,))
    resets = await read("SELECT era FROM rating_resets WHERE guild_id = ? AND NOT undone", (scope,))
    return Marks({row[0] for row in voided}, {row[0] for row in resets})


async def read_inherited(read: Read, scope: int) -> Lines:
    return _lines(
        await read(
            "SELECT user_id, mu, sigma, rating_change, played, wins FROM inherited_ratings"
            " WHERE guild_id = ?",
            (scope,),
        )
    )


async def read_lines(read: Read, scope: int) -> Lines:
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
        for seat, record, mu, sigma, mu_after, sigma_after, *share in seats:
            connection.execute(
                "UPDATE sitters SET mu_before = ?, sigma_before = ?, record = ?"
                " WHERE table_id = ? AND seat = ?",
                (mu, sigma, record, table_id, seat),
            )
            if mu_after is not None:
                shown = Rating(mu_after).shown
                change = shown - Rating(mu).shown
                # Unless its person has been forgotten meanwhile.
                connection.execute(
                    "UPDATE sitters SET mu_after = ?, sigma_after = ?, rating = ?,"
                    " rating_change = ?, rating_share = ?, rating_reason = ?"
                    " WHERE table_id = ? AND seat = ? AND user_id > 0",
                    (mu_after, sigma_after, shown, change, *share, table_id, seat),
                )


def write_lines(connection: sqlite3.Connection, scope: int, old: Lines, new: Lines) -> None:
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


def _lines(rows: Iterable[sqlite3.Row]) -> Lines:
    return {user_id: Line(Rating(mu, sigma), *rest) for user_id, mu, sigma, *rest in rows}


def _seat(row: sqlite3.Row) -> RatedSeat:
    user_id, won, drawn, mu, sigma, mu_after, sigma_after, facts, share, reason, record = row[5:]
    result = None
    # A win before any real play is the one result that is stored without `won`.
    if facts or (share is not None and won is not None):
        result = Result.DRAWN if drawn else Result.LOST if won == 0 else Result.WON
    return RatedSeat(
        user_id,
        Rating() if mu is None else Rating(mu, sigma),
        result,
        Facts(*json.loads(facts)) if facts else None,
        Share(share or 0, Reduction(reason) if reason else None),
        None if mu_after is None else Rating(mu_after, sigma_after),
        record,
    )
