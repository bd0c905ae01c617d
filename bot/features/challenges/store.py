"""The stored challenges and their contenders, and the one attempt that each may make."""

import hmac
import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import TypeAdapter

from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, ComparedPolicy, Contender, DealScore
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.sanction_store import Barred, Sanction, is_under
from bot.store.database import Database, Read, Statement, Transaction
from bot.store.personal_data import LeavingTables, StoredData
from bot.store.results import set_closes_at
from bot.store.rows import insert, moment, person_row, read_person
from bot.store.tables import MatchEnded
from bot.table.state import TableState
from bot.table.terms import NO_SERVER, Venue
from engine.game.rules import Rules
from engine.game.seed import Seed

_RULES = TypeAdapter(Rules)
_DEALS = TypeAdapter(tuple[DealScore, ...])

_REMOVED = (
    "EXISTS (SELECT 1 FROM absentees"
    " WHERE (guild_id, user_id) = (contenders.guild_id, contenders.user_id) AND removed)"
)
_COUNTS = f"NOT (EXISTS (SELECT 1 FROM tables WHERE id = table_id AND voided) OR {_REMOVED})"
_OWN = "id IN (SELECT id FROM contenders WHERE user_id = :user LIMIT :most)"

STORED_DATA = StoredData(
    person_batches=(
        # A result that others were compared with stays, without its name, so nobody moves up.
        f"UPDATE contenders SET user_id = -id, name = '', username = '' WHERE {_OWN}"
        f" AND (deals IS NOT NULL AND NOT {_REMOVED}"
        " OR (SELECT by_invitation FROM challenges WHERE id = challenge_id))",
        f"DELETE FROM contenders WHERE {_OWN} AND (deals IS NULL OR {_REMOVED})"
        " AND NOT (SELECT by_invitation FROM challenges WHERE id = challenge_id)",
    ),
    person_tables=("reminders",),
    server_tables=(("contenders", "id"), ("challenges", "id")),
    server_ids=("SELECT DISTINCT guild_id FROM challenges",),
)


class AlreadyBegun(Refusal):
    """Another request has just begun this attempt."""

    def __init__(self) -> None:
        super().__init__("refuse-database")


@dataclass
class ChallengeStore:
    database: Database

    async def get(self, challenge_id: int) -> Challenge | None:
        return next(iter(await read_challenges(self.database.read, "id = ?", challenge_id)), None)

    async def find(self, challenge_id: int, source: Venue, kind: str | None = None) -> Challenge:
        """Return a challenge of duplicate deals that can be clicked from there, or refuse."""
        found = await self.get(challenge_id)
        if not (found and found.rules.duplicate and found.scope == source.scope):
            raise Refusal("refuse-no-such-challenge")
        # Outside servers, it belongs to its conversation.
        if found.scope == NO_SERVER and found.venue.channel_id != source.channel_id:
            raise Refusal("refuse-no-such-challenge")
        if kind not in (None, found.kind):
            raise Refusal("refuse-unknown-button")
        return found

    async def of_table(self, table_id: int) -> tuple[Challenge, int] | None:
        """Return the challenge that a table is an attempt at, and its player's division."""
        found = await self.database.read(
            "SELECT challenges.*, division FROM contenders"
            " JOIN challenges ON challenges.id = challenge_id WHERE table_id = ?",
            (table_id,),
        )
        return (_read_challenge(found[0]), found[0]["division"]) if found else None

    async def contenders(self, challenge_id: int, division: int | None = None) -> list[Contender]:
        """Return them in the order in which they came, or were placed."""
        return list(map(read_contender, await self.contender_rows(challenge_id, division)))

    async def contender_rows(self, challenge_id: int, division: int | None) -> list[sqlite3.Row]:
        return await self.database.read(
            f"SELECT *, {_COUNTS} AS counts FROM contenders WHERE challenge_id = ?1"
            f" AND {'?2 IS NULL' if division is None else 'division = ?2'} ORDER BY id",
            (challenge_id, division),
        )

    async def contender(self, challenge_id: int, user_id: int) -> Contender | None:
        found = await self.database.read(
            f"SELECT *, {_COUNTS} AS counts FROM contenders WHERE challenge_id = ? AND user_id = ?",
            (challenge_id, user_id),
        )
        return read_contender(found[0]) if found else None

    async def past_fields(self, scope: int, user_id: int) -> list[sqlite3.Row]:
        """Return the contenders whom a person has been compared with, by their own attempt."""
        return await self.database.read(
            f"SELECT contenders.*, {_COUNTS} AS counts, own_table, kind, deal_limit FROM"
            " (SELECT challenge_id, division, table_id AS own_table, kind,"
            " json_extract(rules, '$.deal_limit') AS deal_limit"
            " FROM contenders INDEXED BY challenges_of_person"
            " CROSS JOIN challenges ON challenges.id = challenge_id"
            " WHERE user_id = ? AND contenders.guild_id = ? AND closed AND deals IS NOT NULL)"
            " CROSS JOIN contenders USING (challenge_id, division) ORDER BY own_table",
            (user_id, scope),
        )

    async def table_of(self, seed: Seed, user_id: int) -> int | None:
        """Return the table of a person's attempt at the challenge that has this seed."""
        table_id: int | None = await self.database.value(
            "SELECT table_id FROM challenges JOIN contenders ON challenge_id = challenges.id"
            " WHERE seed = ? AND user_id = ?",
            (seed.secret, user_id),
        )
        return table_id

    async def still_open(self, kinds: Iterable[str]) -> list[tuple[Challenge, datetime, bool]]:
        """Return each with when it was last served, and whether it waits for nobody any more."""
        own = "SELECT 1 FROM contenders WHERE challenge_id = challenges.id"
        found = await self.database.read(
            f"SELECT *, by_invitation AND (EXISTS ({own} AND declined)"
            f" OR NOT EXISTS ({own} AND deals IS NULL AND user_id > 0)) AS complete"
            " FROM challenges WHERE NOT closed AND kind IN (SELECT value FROM json_each(?))",
            (json.dumps(list(kinds)),),
        )
        return [(_read_challenge(one), moment(one["served_at"]), one["complete"]) for one in found]

    async def mark_served(self, challenge_ids: list[int], now: datetime) -> None:
        await self.database.run(
            "UPDATE challenges SET served_at = ? WHERE id IN (SELECT value FROM json_each(?))",
            (now.timestamp(), json.dumps(challenge_ids)),
        )

    async def extend(self, challenge_id: int, closes_at: datetime, now: datetime) -> None:
        await self.database.run(
            "UPDATE challenges SET closes_at = ?, served_at = ?, revision = revision + 1"
            " WHERE id = ? AND NOT closed",
            (closes_at.timestamp(), now.timestamp(), challenge_id),
        )

    async def under_way(self, challenge_id: int) -> list[int]:
        """Return the tables of the attempts that have not ended."""
        return await _under_way(self.database.read, challenge_id)

    async def end_unplayable(self, table_id: int) -> None:
        """End an attempt whose stored match is damaged, with no deal to its name."""
        await self.database.run(
            "UPDATE contenders SET deals = '[]' WHERE table_id = ? AND deals IS NULL", (table_id,)
        )

    async def unshown(self) -> list[tuple[int, int]]:
        """Return the id and server of each challenge whose message in a server is out of date."""
        found = await self.database.read(
            "SELECT id, guild_id FROM challenges WHERE shown != revision AND guild_id != 0"
        )
        return [(row[0], row[1]) for row in found]

    async def save_post(self, challenge_id: int, channel_id: int, message_id: int | None) -> None:
        await self.database.run(
            "UPDATE challenges SET channel_id = ?, message_id = ? WHERE id = ?",
            (channel_id, message_id, challenge_id),
        )

    async def move(self, challenge_id: int, channel_id: int) -> None:
        """Its message won't be found in the new channel, and so will be posted again."""
        query = "UPDATE challenges SET channel_id = ?, revision = revision + 1 WHERE id = ?"
        await self.database.run(query, (channel_id, challenge_id))

    async def mark_shown(self, challenge: Challenge) -> None:
        query = "UPDATE challenges SET shown = ? WHERE id = ?"
        await self.database.run(query, (challenge.revision, challenge.id))


async def read_challenges(read: Read, where: str, *values: object) -> list[Challenge]:
    return list(map(_read_challenge, await read(f"SELECT * FROM challenges WHERE {where}", values)))


def _read_challenge(row: sqlite3.Row) -> Challenge:
    outside = row["guild_id"] == NO_SERVER
    return Challenge(
        id=row["id"],
        kind=row["kind"],
        venue=Venue(row["venue_guild_id"], row["channel_id"], row["locale"], outside),
        rules=_RULES.validate_json(row["rules"]),
        seed=Seed(row["seed"]),
        opened_at=moment(row["opened_at"]),
        closes_at=moment(row["closes_at"]),
        closed=bool(row["closed"]),
        by_invitation=bool(row["by_invitation"]),
        previous_id=row["previous_id"],
        message_id=row["message_id"],
        revision=row["revision"],
    )


def read_contender(row: sqlite3.Row) -> Contender:
    return Contender(
        read_person(row),
        row["table_id"],
        None if row["deals"] is None else _DEALS.validate_json(row["deals"]),
        bool(row["counts"]),
        bool(row["declined"]),
        row["division"],
        row["missed"],
        row["next_division"],
    )


async def add_challenge(transaction: Transaction, challenge: Challenge) -> Challenge:
    """Store a challenge, unless its seed already has one. Return it with its id."""
    row = {
        "kind": challenge.kind,
        "guild_id": challenge.scope,
        "venue_guild_id": challenge.venue.guild_id,
        "channel_id": challenge.venue.channel_id,
        "locale": challenge.venue.locale,
        "rules": _RULES.dump_json(challenge.rules).decode(),
        "seed": challenge.seed.secret,
        "opened_at": challenge.opened_at.timestamp(),
        "closes_at": challenge.closes_at.timestamp(),
        "served_at": challenge.opened_at.timestamp(),
        "by_invitation": challenge.by_invitation,
        "previous_id": challenge.previous_id,
    }
    await transaction.run(*insert("challenges", row, "INSERT OR IGNORE"))
    [(key,)] = await transaction.run("SELECT id FROM challenges WHERE seed = :seed", row)
    return replace(challenge, id=key)


async def add_contenders(
    transaction: Transaction, challenge: Challenge, contenders: Iterable[Contender]
) -> None:
    """Enter those who are not in a challenge yet."""
    rows = [
        (challenge.id, challenge.scope, *person_row(one.person).values(), one.division, one.missed)
        for one in contenders
    ]
    add = (
        "INSERT OR IGNORE INTO contenders"
        " (challenge_id, guild_id, user_id, name, username, division, missed)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)"
    )
    await transaction.call(lambda connection: connection.executemany(add, rows).rowcount)


async def record_attempt(transaction: Transaction, state: TableState, spent: str) -> None:
    """Make a new table its host's one attempt at the challenge with its seed, or refuse it."""
    if await is_under(transaction.run, Sanction.BAR, state.scope, state.host):
        raise Barred
    [challenge] = await read_challenges(transaction.run, "seed = ?", state.match.seed.secret)
    if challenge.closed:
        raise Refusal("refuse-challenge-closed")
    if await is_spent(transaction.run, challenge.seed, state.host):
        raise Refusal(spent)
    [sitter] = state.sitters.values()
    await add_contenders(transaction, challenge, [Contender(sitter.person)])
    if not await transaction.change(
        "UPDATE contenders SET table_id = :table, name = :name, username = :username"
        " WHERE challenge_id = :challenge AND user_id = :user_id AND table_id IS NULL",
        person_row(sitter.person) | {"table": state.id, "challenge": challenge.id},
    ):
        raise AlreadyBegun


async def require_ranked(read: Read, scope: int, user_id: int) -> None:
    """Refuse someone whose deals would be compared with nobody's."""
    if await is_under(read, Sanction.BAR, scope, user_id):
        raise Barred
    if await is_under(read, Sanction.REMOVAL, scope, user_id):
        raise Refusal("board-removed")


async def is_spent(read: Read, seed: Seed, user_id: int) -> bool:
    """Tell whether a person had an attempt at an open challenge, and was then forgotten."""
    return bool(
        await read(
            "SELECT 1 FROM challenges JOIN spent_attempts ON challenge_id = id"
            " WHERE seed = ? AND mark = ?",
            (seed.secret, _spent_mark(seed.secret, user_id)),
        )
    )


def _spent_mark(seed: bytes, user_id: int) -> bytes:
    """Return a keyed hash that stops a forgotten person from playing again, without their id."""
    return hmac.digest(seed, f"belote/spent/{user_id}".encode(), "sha256")


async def _under_way(read: Read, challenge_id: int) -> list[int]:
    found = await read(
        "SELECT table_id FROM contenders"
        " WHERE challenge_id = ? AND table_id IS NOT NULL AND deals IS NULL",
        (challenge_id,),
    )
    return [row[0] for row in found]


async def mark_closed(transaction: Transaction, seed: bytes | None) -> None:
    """Let nobody begin a challenge any more, and so drop its marks."""
    close = "UPDATE challenges SET closed = 1, revision = revision + 1 WHERE seed = ? RETURNING id"
    for key in await transaction.run(close, (seed,)):
        await transaction.run("DELETE FROM spent_attempts WHERE challenge_id = ?", tuple(key))


async def close_compared(transaction: Transaction, challenge: Challenge, now: datetime) -> bool:
    """End the secrecy of duplicate deals, unless their challenge has changed since it was read."""
    current = await read_challenges(transaction.run, "id = ? AND NOT closed", challenge.id)
    if current != [challenge] or await _under_way(transaction.run, challenge.id):
        return False
    closed_at = min(now, challenge.closes_at)
    await mark_closed(transaction, challenge.seed.secret)
    await transaction.run(
        "UPDATE challenges SET closes_at = ? WHERE id = ?", (closed_at.timestamp(), challenge.id)
    )
    own = Statement("SELECT table_id FROM contenders WHERE challenge_id = ?", (challenge.id,))
    await transaction.run(*set_closes_at(own, closed_at))
    return True


async def keep_deals(event: MatchEnded) -> None:
    transaction, state = event
    if isinstance(state.policy, ComparedPolicy):
        deals = _DEALS.dump_json(tuple(map(DealScore.of, state.match.sheet.counts))).decode()
        await transaction.run(
            "UPDATE contenders SET deals = ? WHERE table_id = ? AND deals IS NULL",
            (deals, state.id),
        )


async def spend_attempts(event: LeavingTables) -> None:
    """Before a person's attempts are erased, keep what stops them from playing any again."""
    transaction, user_id, table_ids = event
    for key, challenge_id, seed, closed, duplicate, voided in await transaction.run(
        "SELECT contenders.id, challenge_id, challenges.seed, closed,"
        " json_extract(challenges.rules, '$.duplicate'), voided FROM contenders"
        " JOIN challenges ON challenges.id = challenge_id JOIN tables ON tables.id = table_id"
        " WHERE table_id IN (SELECT value FROM json_each(?)) AND user_id = ?",
        (json.dumps(table_ids), user_id),
    ):
        if not closed:
            mark = (challenge_id, _spent_mark(seed, user_id))
            await transaction.run("INSERT OR IGNORE INTO spent_attempts VALUES (?, ?)", mark)
        if duplicate:
            await transaction.run(
                "UPDATE contenders SET deals = iif(?, NULL, coalesce(deals, '[]')) WHERE id = ?",
                (voided, key),
            )


async def touch(transaction: Transaction, seed: Seed) -> None:
    """Note that a challenge's public message is out of date."""
    query = "UPDATE challenges SET revision = revision + 1 WHERE seed = ?"
    await transaction.run(query, (seed.secret,))


async def touch_open(event: ResultsChanged) -> None:
    await event.transaction.run(
        "UPDATE challenges SET revision = revision + 1 WHERE guild_id = ? AND NOT closed",
        (event.scope,),
    )
