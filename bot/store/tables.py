"""Storing and loading tables. Each change is committed before anyone is shown it."""

import math
import sqlite3
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from bot.errors import Refusal
from bot.events import Events
from bot.store import rows
from bot.store.database import Database, Statement, Transaction
from bot.store.rows import Row, insert, person_row, read_person, update
from bot.table.people import Invitation, Person
from bot.table.policy import Policy
from bot.table.state import Entry, TableState
from bot.table.terms import Stage, Venue
from engine.game.seats import Seat

Alongside = Callable[[Transaction, TableState], Awaitable[None]]
"""More to write in the transaction that opens a table. It may refuse the table."""

_SETTLE = "UPDATE tables SET settled = 1 WHERE id = ? AND NOT settled"
_RATED_SITTERS = "SELECT * FROM sitters WHERE table_id = ? AND rating IS NOT NULL"
_LOBBY_PEOPLE = "SELECT * FROM lobby_people WHERE table_id = ?"
_ONE_PERSON = "table_id = :table_id AND user_id = :user_id"
# If the table has moved to another server, this breaks NOT NULL, which undoes the whole write.
_FAIL_IF_TAKEN_OVER = "UPDATE tables SET venue_guild_id = NULL WHERE id = ? AND venue_guild_id != ?"


class TakenOver(Exception):
    """Another process runs the table now, so nothing was written."""


class ChannelTaken(Refusal):
    """The channel already has a table."""

    def __init__(self) -> None:
        super().__init__("refuse-channel-taken")


class MatchEnded(NamedTuple):
    """Emitted once for each match, inside the transaction that ends it."""

    transaction: Transaction
    state: TableState


class Choices(NamedTuple):
    """Who made a seat's real choices in one deal: the moves for which another was legal."""

    deal: int
    seat: Seat
    own: int
    stand_in: int


class TableKind(NamedTuple):
    policy: type[Policy]
    read: Callable[[sqlite3.Row], Awaitable[Policy]]
    """Rebuilds the policy of a stored table."""


class TableKinds(dict[str, TableKind]):
    """By the name that each is stored under."""


class TableStore:
    def __init__(self, database: Database, kinds: TableKinds, events: Events) -> None:
        self._database = database
        self._kinds = kinds
        self._events = events

    async def add(self, state: TableState, alongside: Alongside | None = None) -> TableState:
        """Store a new table, and return it with its id."""
        sql, values = insert("tables", rows.fixed_row(state) | rows.changing_row(state))
        with _translated_conflicts():
            async with self._database.transaction() as transaction:
                await transaction.run(sql, values)
                [(table_id,)] = await transaction.run("SELECT last_insert_rowid()")
                state = replace(state, id=table_id)
                for seat, sitter in state.sitters.items():
                    row = rows.sitter_row(state.id, seat, sitter)
                    await transaction.run(*insert("sitters", row))
                for statement in _lobby_changes(None, state):
                    await transaction.run(*statement)
                if alongside:
                    await alongside(transaction, state)
        return state

    async def save(self, before: TableState, after: TableState) -> TableState:
        """Commit a step, with the result of a match that it ended. Return the table as stored."""
        changes = list(_changes(before, after))
        if changes and after.policy.roams:
            changes.insert(0, Statement(_FAIL_IF_TAKEN_OVER, (before.id, before.venue.guild_id)))
        with _translated_conflicts():
            if after.stage in (Stage.FINISHED, Stage.STOPPED) and not before.stage.ended:
                return await self._end(after, changes)
            await self._database.write(*changes)
        return after

    async def roaming_at(self, table_id: int) -> int | None:
        """Return the server whose process runs a table, if its kind follows a player (`roams`)."""
        query = "SELECT kind, venue_guild_id FROM tables WHERE id = ?"
        found = await self._database.read(query, (table_id,))
        roaming = [name for name, kind in self._kinds.items() if kind.policy.roams]
        return next((row[1] for row in found if row[0] in roaming), None)

    async def move(self, table_id: int, venue: Venue) -> None:
        """Give a roaming table to a venue's process. The one that had it can save no more."""
        await self._database.run(
            "UPDATE tables SET venue_guild_id = ?, channel_id = ? WHERE id = ?",
            (venue.guild_id, venue.channel_id, table_id),
        )

    async def load(self, table_id: int, now: datetime) -> TableState | None:
        """Rebuild a stored table."""
        read, key = self._database.read, (table_id,)
        if not (found := await read("SELECT * FROM tables WHERE id = ?", key)):
            return None
        sitters = await read("SELECT * FROM sitters WHERE table_id = ?", key)
        counts = await read("SELECT count FROM counts WHERE table_id = ? ORDER BY deal", key)
        moves = await read(
            "SELECT * FROM moves WHERE table_id = ? AND deal = ? ORDER BY number",
            (table_id, found[0]["deal"]),
        )
        entries = [rows.read_entry(move) for move in moves]
        policy = await self._kinds[found[0]["kind"]].read(found[0])
        sheet = list(map(rows.read_count, counts))
        state = rows.read_state(found[0], policy, sitters, sheet, entries, now)
        if policy.seating.open and not state.stage.ended:
            state = _with_lobby_people(state, await read(_LOBBY_PEOPLE, key))
        if state.admits_newcomers and not state.stage.ended:
            requests = await read("SELECT * FROM seat_requests WHERE table_id = ?", key)
            onlookers = {row["user_id"]: rows.read_request(row) for row in requests}
            state = replace(state, onlookers=onlookers)
        return state

    async def deals(self, table_id: int) -> list[tuple[Entry, ...]]:
        """Return the moves of each deal of a match, from the first."""
        moves = await self._database.read(
            "SELECT * FROM moves WHERE table_id = ? ORDER BY deal, number", (table_id,)
        )
        by_deal = groupby(moves, key=lambda move: move["deal"])
        return [tuple(map(rows.read_entry, deal)) for _, deal in by_deal]

    async def open_tables(self, now: datetime) -> list[tuple[int, int]]:
        """Return the id and server of each table that carries on after a restart."""
        found = await self._database.read(
            "SELECT id, venue_guild_id FROM tables WHERE stage IN ('lobby', 'playing')"
            " AND (closes_at IS NULL OR closes_at > ?) ORDER BY id",
            (now.timestamp(),),
        )
        return [(row["id"], row["venue_guild_id"]) for row in found]

    async def unfinished(
        self, scope: int, user_id: int, now: datetime, source: Venue | None = None
    ) -> list[int]:
        """Return the tables of a scope where a person has a seat to go back to, newest first.

        A public one outside servers is found only from its channel, whatever the scope there now.
        """
        found = await self._database.read(
            "SELECT id FROM sitters CROSS JOIN tables ON id = table_id"
            " WHERE user_id = ? AND stage IN ('lobby', 'playing', 'aside')"
            " AND CASE WHEN public AND guild_id = 0 THEN channel_id = ? ELSE guild_id = ? END"
            " AND (closes_at IS NULL OR closes_at > ?) ORDER BY id DESC",
            (user_id, source and source.channel_id, scope, now.timestamp()),
        )
        return [row["id"] for row in found]

    async def rematch_of(self, table_id: int) -> int | None:
        """Return a match's latest rematch, unless that closed before its first deal."""
        latest: int | None = await self._database.value(
            "SELECT max(id) FROM tables WHERE rematch_of = ? AND stage != 'closed'", (table_id,)
        )
        return latest

    async def free_channel(self, table_id: int) -> None:
        """Free the channel of a table that can't be rebuilt, leaving its match as it is."""
        await self._database.run(
            "UPDATE tables SET stage = CASE stage WHEN 'lobby' THEN 'closed' ELSE 'aside' END"
            " WHERE id = ? AND stage IN ('lobby', 'playing')",
            (table_id,),
        )

    async def _end(self, state: TableState, changes: list[Statement]) -> TableState:
        async with self._database.transaction() as transaction:
            for statement in changes:
                await transaction.run(*statement)
            if await transaction.change(_SETTLE, (state.id,)):
                await self._events.emit(MatchEnded(transaction, state))
            for row in await transaction.run(_RATED_SITTERS, (state.id,)):
                state = state.with_sitter(Seat(row["seat"]), rating=rows.read_rating(row))
        return state


async def count_choices(
    transaction: Transaction, table_id: int, excused_from: datetime | None = None
) -> list[Choices]:
    """Count each person's choices, and those of their stand-in before `excused_from`."""
    found = await transaction.run(
        "SELECT deal, seat, sum(author != 'stand-in'), sum(author = 'stand-in' AND at < ?)"
        " FROM moves WHERE table_id = ? AND had_choice AND author != 'computer'"
        " AND seat IN ('N', 'E', 'S', 'W') GROUP BY deal, seat",
        (excused_from.timestamp() if excused_from else math.inf, table_id),
    )
    return [Choices(deal, Seat(seat), own, stand_in) for deal, seat, own, stand_in in found]


def _changes(before: TableState, after: TableState) -> Iterator[Statement]:
    # Only what differs is written, so that a name erased by another process is never put back.
    was = rows.changing_row(before)
    if row := {key: value for key, value in rows.changing_row(after).items() if value != was[key]}:
        yield update("tables", row, "id = :id", {"id": after.id})
    if after.sitters != before.sitters:
        yield from _seat_changes(before, after)
    yield from _lobby_changes(before, after)
    if after.onlookers:
        yield from _request_changes(before, after)
    for number in range(len(before.entries), len(after.entries)):
        yield insert("moves", rows.move_row(after, number))
    if (count := after.match.deal.count) and not before.match.deal.over:
        yield insert("counts", rows.count_row(after, count))


def _seat_changes(before: TableState, after: TableState) -> Iterator[Statement]:
    for seat in Seat:
        old, new = before.sitters.get(seat), after.sitters.get(seat)
        if new is None and old:
            yield Statement("DELETE FROM sitters WHERE table_id = ? AND seat = ?", (after.id, seat))
        elif new and old is None:
            yield insert("sitters", rows.sitter_row(after.id, seat, new))
        elif new and old and new != old:
            where = "table_id = :table_id AND seat = :seat AND user_id = :was"
            row = rows.sitter_row(after.id, seat, new)
            yield update("sitters", row, where, {"was": old.person.id})


def _request_changes(before: TableState, after: TableState) -> Iterator[Statement]:
    if after.stage.ended and not before.stage.ended:
        yield Statement("DELETE FROM seat_requests WHERE table_id = ?", (after.id,))
    for user_id, new in after.onlookers.items():
        if (old := before.onlookers.get(user_id)) != new:
            row = rows.request_row(after.id, new)
            if old:
                yield update("seat_requests", row, _ONE_PERSON, {})
            else:
                yield insert("seat_requests", row)


@contextmanager
def _translated_conflicts() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        if "tables.channel_id" in str(error):
            raise ChannelTaken from None
        if "tables.venue_guild_id" in str(error):
            raise TakenOver from None
        raise


def _with_lobby_people(state: TableState, found: Sequence[sqlite3.Row]) -> TableState:
    """Add whom a lobby holds a seat for, who declined, and whom it removed or let back."""

    def people_with(status: str) -> dict[int, Person]:
        return {row["user_id"]: read_person(row) for row in found if row["status"] == status}

    seats = {row["user_id"]: Seat(row["seat"]) for row in found if row["seat"]}
    return replace(
        state,
        held={seats[key]: one for key, one in people_with("held").items()},
        declined={key: Invitation(one, seats[key]) for key, one in people_with("declined").items()},
        removed=people_with("removed"),
        let_back=people_with("let-back"),
    )


def _lobby_changes(before: TableState | None, after: TableState) -> Iterator[Statement]:
    """Write only what differs, so that someone erased by another process is never put back."""
    old, new = _lobby_rows(before) if before else {}, _lobby_rows(after)
    for user_id in old.keys() - new.keys():
        yield Statement(f"DELETE FROM lobby_people WHERE {_ONE_PERSON}", old[user_id])
    for user_id, row in new.items():
        if user_id not in old:
            yield insert("lobby_people", row)
        elif row != old[user_id]:
            yield update("lobby_people", row, _ONE_PERSON, {})


def _lobby_rows(state: TableState) -> dict[int, Row]:
    if state.stage.ended:
        return {}
    people = (
        *((one, "held", seat) for seat, one in state.held.items()),
        *((one, "declined", seat) for one, seat in state.declined.values()),
        *((one, "removed", None) for one in state.removed.values()),
        *((one, "let-back", None) for one in state.let_back.values()),
    )
    return {
        one.id: {"table_id": state.id, **person_row(one), "status": status, "seat": seat}
        for one, status, seat in people
    }
