"""A person's stats on a server: reading them, and adding or removing a match.

It also declares all that the rankings store of people and servers, for erasure.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from bot.features.rankings.sanction_store import SanctionStore
from bot.features.rankings.standing_store import MEMBERS_ONLY, RATING, BoardStanding, StandingStore
from bot.store.database import Database, Transaction
from bot.store.personal_data import StoredData
from bot.store.rows import read_count
from bot.table.people import Person
from bot.table.terms import NO_SERVER
from engine.game.scoring import Count, Outcome
from engine.game.seats import Seat

_OWN_PARTNERS = (
    "FROM partners WHERE user_id = :user"
    " AND guild_id IN (SELECT guild_id FROM careers WHERE user_id = :user)"
    " ORDER BY guild_id, partner_id LIMIT :most"
)
_KEY = "guild_id, board, user_id"
_NO_RANK_KEPT = (
    f"(board IN {MEMBERS_ONLY}"
    " OR guild_id IN (SELECT guild_id FROM absentees WHERE user_id = :user AND removed))"
)

# A contract is stored as a list: its taker, its trumps, its value.
_BEST_BID = (
    "max(json_extract(count, '$.contract[2]')) FROM sitters"
    " CROSS JOIN tables ON id = table_id CROSS JOIN counts USING (table_id)"
    " WHERE sitters.user_id = ?2 AND tables.guild_id = ?1 AND won IS NOT NULL AND NOT voided"
    " AND counts.deal >= first_deal AND json_extract(count, '$.outcome') = 'made'"
    " AND json_extract(count, '$.contract[0]') = seat"
)

STORED_DATA = StoredData(
    person_batches=(
        f"DELETE FROM standings WHERE ({_KEY}) IN"
        f" (SELECT {_KEY} FROM standings WHERE user_id = :user AND {_NO_RANK_KEPT} LIMIT :most)",
        # Each board numbers its own forgotten lines, so nothing ties one to another board's.
        # Seasons do so themselves, as they must find the line again after a void.
        "UPDATE standings AS own SET user_id = (SELECT min(min(user_id), 0) - 1 FROM standings"
        f" WHERE guild_id = own.guild_id AND board = own.board) WHERE ({_KEY}) IN"
        f" (SELECT {_KEY} FROM standings WHERE user_id = :user AND NOT {_NO_RANK_KEPT}"
        " AND board NOT LIKE 'season %' LIMIT :most)",
        # Each pair is stored twice, and the partner's row is found through the person's own.
        "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
        f" (SELECT guild_id, partner_id, user_id {_OWN_PARTNERS})",
        "DELETE FROM partners WHERE (guild_id, user_id, partner_id) IN"
        f" (SELECT guild_id, user_id, partner_id {_OWN_PARTNERS})",
    ),
    person_tables=("absentees", "careers", "rating_adjustments"),
    server_tables=(
        ("standings", "board, user_id"),
        ("partners", "user_id, partner_id"),
        ("careers", "user_id"),
        ("absentees", "user_id"),
        ("rating_adjustments", "user_id"),
        ("rating_resets", "era"),
        ("rating_replays", "guild_id"),
        ("sanctions", "kind, mark"),
    ),
)


class Feats(NamedTuple):
    taken: int
    made: int
    capots: int
    belotes: int
    bids: int
    bids_made: int
    best_bid: int


def feats_in(counts: Sequence[Count], seat: Seat) -> Feats:
    """Count what a seat did in these deals."""
    taken = [count for count in counts if count.contract and count.contract.taker is seat]
    bids = [
        (one.contract.value, one.outcome) for one in taken if one.contract and one.contract.value
    ]
    bids_made = [value for value, outcome in bids if outcome is Outcome.MADE]
    return Feats(
        taken=len(taken),
        made=sum(count.outcome is Outcome.MADE for count in taken),
        capots=sum(count.capot is seat.team for count in counts),
        belotes=sum(count.belotes.count(seat) for count in counts),
        bids=len(bids),
        bids_made=len(bids_made),
        best_bid=max(bids_made, default=0),
    )


class Partnership(NamedTuple):
    partner: Person
    matches: int
    wins: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Career:
    matches: int
    wins: int
    draws: int
    taken: int
    made: int
    bids: int
    """Of the contracts taken, those that were bid for."""
    bids_made: int
    best_bid: int
    """The highest that was made."""
    capots: int
    belotes: int
    best_partner: Partnership | None
    removed: bool
    """A manager has taken them off the boards, and so `rating` is None."""
    rating: BoardStanding | None
    rating_change: int
    """What the last rated match did to the rating."""


async def read_career(database: Database, scope: int, user_id: int) -> Career | None:
    """Return what a person has played on a server, unless that is nothing."""
    found = await database.read(
        "SELECT matches, wins, draws, taken, made, bids, bids_made, best_bid, capots, belotes,"
        " rating_change FROM careers WHERE guild_id = ? AND user_id = ? AND matches > 0",
        (scope, user_id),
    )
    if not found:
        return None
    removed = await SanctionStore(database).is_removed(scope, user_id)
    return Career(
        **found[0],
        removed=removed,
        best_partner=await _best_partner(database, scope, user_id),
        rating=None if removed else await StandingStore(database).standing(scope, RATING, user_id),
    )


async def as_shown(
    database: Database, scope: int, user_id: int, career: Career, now: datetime, own: bool
) -> Career:
    """Take out of a career what its reader must not see, and what would mislead them.

    Deals that others may still play are for their own player only. A duel or a league week is
    not a match: beating its computers wins nothing.
    """
    attempts = await database.read(
        "SELECT id, seat, won, drawn, ? AND closes_at > ?, json_extract(rules, '$.duplicate')"
        " FROM sitters CROSS JOIN tables ON id = table_id WHERE user_id = ? AND guild_id = ?"
        " AND closes_at IS NOT NULL AND won IS NOT NULL AND NOT voided",
        (not own, now.timestamp(), user_id, scope),
    )
    out, secret = Counter[str](), False
    for table_id, seat, won, drawn, hidden, compared in attempts:
        if hidden or compared:
            out.update(matches=1, wins=won, draws=drawn)
        if hidden:
            counts = await database.read("SELECT count FROM counts WHERE table_id = ?", (table_id,))
            out.update(feats_in(list(map(read_count, counts)), Seat(seat))._asdict())
            secret = True
    left: dict[str, Any] = {name: getattr(career, name) - out[name] for name in out}
    career = replace(career, **left)
    if not secret:
        return career
    best_bid = f"SELECT {_BEST_BID} AND coalesce(closes_at, 0) <= ?3"
    best = await database.value(best_bid, (scope, user_id, now.timestamp()))
    return replace(career, best_bid=best or 0)


async def has_voided_match(database: Database, scope: int, user_id: int) -> bool:
    query = (
        "SELECT 1 FROM sitters CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND guild_id = ? AND voided LIMIT 1"
    )
    return bool(await database.read(query, (user_id, scope)))


async def _best_partner(database: Database, scope: int, user_id: int) -> Partnership | None:
    found = await database.read(
        "SELECT partner_id, name, username, best.matches, best.wins"
        " FROM (SELECT * FROM partners WHERE guild_id = ? AND user_id = ? AND wins > 0"
        "       ORDER BY wins DESC, matches, partner_id LIMIT 1) AS best"
        " JOIN careers ON careers.guild_id = best.guild_id AND careers.user_id = partner_id",
        (scope, user_id),
    )
    if not found:
        return None
    partner: Person | None = Person(*found[0][:3])
    if scope == NO_SERVER:
        partner = await _as_last_met(database, user_id, found[0]["partner_id"])
    return Partnership(partner, *found[0][3:]) if partner else None


async def _as_last_met(database: Database, user_id: int, partner_id: int) -> Person | None:
    """Name a partner as at the last table they shared. Their other names are private."""
    found = await database.read(
        "SELECT theirs.user_id, theirs.name, theirs.username FROM sitters AS own"
        " CROSS JOIN sitters AS theirs USING (table_id) CROSS JOIN tables ON id = table_id"
        " WHERE own.user_id = ? AND theirs.user_id = ? AND guild_id = ?"
        " ORDER BY table_id DESC LIMIT 1",
        (user_id, partner_id, NO_SERVER),
    )
    return Person(*found[0]) if found else None


async def unforgotten_seats(transaction: Transaction, table_id: int) -> dict[Seat, int]:
    """Return the id of each person at a table who has not been forgotten."""
    found = await transaction.run(
        "SELECT seat, user_id FROM sitters WHERE table_id = ? AND user_id > 0", (table_id,)
    )
    return {Seat(seat): user_id for seat, user_id in found}


async def open_career(transaction: Transaction, scope: int, person: Person) -> None:
    """Give a person a row for their stats, under their present name."""
    # No name is stored for the worldwide boards, as strangers read them.
    names = ("", "") if scope == NO_SERVER else (person.name, person.username)
    await transaction.run(
        "INSERT INTO careers"
        " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
        " VALUES (?, ?, ?, ?, 0, 0, 0, 0, 0, 0) ON CONFLICT (guild_id, user_id)"
        " DO UPDATE SET name = excluded.name, username = excluded.username",
        (scope, person.id, *names),
    )


def add_to_stats(connection: sqlite3.Connection, table_id: int, sign: int) -> None:
    """Add a table to the stats or, with a sign of -1 once it is `voided`, take it out."""
    run, key = connection.execute, (table_id,)
    counted = run(
        "SELECT guild_id, seat, user_id, first_deal, won, drawn FROM sitters"
        " JOIN tables ON id = table_id WHERE table_id = ? AND won IS NOT NULL AND user_id > 0",
        key,
    )
    seats = {Seat(row["seat"]): row for row in counted}
    stored = run("SELECT count FROM counts WHERE table_id = ? ORDER BY deal", key)
    counts = list(map(read_count, stored))
    for seat, (scope, _, user_id, first_deal, won, drawn) in seats.items():
        *feats, best_bid = feats_in(counts[first_deal - 1 :], seat)
        run(
            "UPDATE careers SET matches = matches + ?, wins = wins + ?, draws = draws + ?,"
            " taken = taken + ?, made = made + ?, capots = capots + ?, belotes = belotes + ?,"
            " bids = bids + ?, bids_made = bids_made + ?, best_bid = max(best_bid, ?)"
            " WHERE guild_id = ? AND user_id = ?",
            (*(sign * one for one in (1, won, drawn, *feats, best_bid)), scope, user_id),
        )
        if best_bid and sign < 0:
            _recompute_best_bid(connection, scope, user_id, best_bid)
        if partner := seats.get(seat.partner):
            pair = (scope, user_id, partner["user_id"])
            run(
                "INSERT INTO partners (guild_id, user_id, partner_id, matches, wins)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, user_id, partner_id) DO UPDATE"
                " SET matches = matches + excluded.matches, wins = wins + excluded.wins",
                (*pair, sign, sign * (won and partner["won"])),
            )
            run(
                "DELETE FROM partners"
                " WHERE guild_id = ? AND user_id = ? AND partner_id = ? AND matches = 0",
                pair,
            )


def _recompute_best_bid(
    connection: sqlite3.Connection, scope: int, user_id: int, voided_bid: int
) -> None:
    """Recompute a person's highest bid made, if the voided one was their highest."""
    connection.execute(
        f"UPDATE careers SET best_bid = coalesce((SELECT {_BEST_BID}), 0)"
        " WHERE guild_id = ?1 AND user_id = ?2 AND best_bid = ?3",
        (scope, user_id, voided_bid),
    )
