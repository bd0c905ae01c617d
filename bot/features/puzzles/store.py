"""The SQL of the puzzles: the stock, each server's day, the answers and the ratings."""

import hmac
import secrets
import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter

from bot import clock
from bot.errors import Refusal
from bot.features.puzzles.starter import from_columns, to_columns
from bot.store.database import Database, Read, Statement, Transaction
from bot.store.personal_data import StoredData
from bot.table.terms import Venue
from engine.coaching.puzzles import Puzzle
from engine.game.moves import IllegalMove, Move, parse_move
from engine.game.rules import Rules
from engine.players import Agreement, Signal

STORED_DATA = StoredData(
    person_batches=(
        "DELETE FROM puzzle_answers WHERE user_id = :user AND puzzle_id IN"
        " (SELECT puzzle_id FROM puzzle_answers WHERE user_id = :user LIMIT :most)",
    ),
    person_tables=("puzzle_ratings", "puzzles"),
    server_tables=(("puzzle_days", "day"), ("puzzles", "id")),
    server_ids=(
        "SELECT DISTINCT guild_id FROM puzzle_days",
        "SELECT DISTINCT guild_id FROM puzzles WHERE guild_id IS NOT NULL",
    ),
)

KEPT = timedelta(days=7)
"""How long a channel's puzzle can be answered, and a day or a mark is kept."""
FIRST_RATING = 1000
"""A person's. A new trap is rated above it, and any other new puzzle below."""
_PERSONS_STEP, _PUZZLES_STEP = 40, 20
"""The most that one answer moves each rating."""

_SENDING = 0
"""In place of a message's id, from just before it is sent until Discord has taken it."""

_RULES = TypeAdapter(Rules)
_IN_STOCK = "FROM puzzles WHERE guild_id IS NULL AND game = :game"
_HARD = f"(difficulty > {FIRST_RATING})"
_SHUFFLED = "id * :luck % 307"
"""Noise of up to about 300 rating points, from a random number."""
_OWN_RATING = f"coalesce((SELECT rating FROM puzzle_ratings WHERE user_id = :user), {FIRST_RATING})"


class StoredPuzzle(NamedTuple):
    id: int
    puzzle: Puzzle
    asked_in: tuple[int, int] | None
    """The scope and the channel that it was put to. None in the stock."""
    tried: Move | None
    """What was played at the table that it was taken from."""


class Answer(NamedTuple):
    move: Move
    others: Counter[Move]
    rating: int
    rating_change: int | None
    """None in a channel's puzzle, which is not rated."""
    counted: bool = True


@dataclass
class PuzzleStore:
    database: Database

    async def get(self, puzzle_id: int) -> StoredPuzzle:
        """Return a puzzle, or refuse one that has closed or been erased."""
        found = await self.database.read(
            "SELECT * FROM puzzles WHERE id = ?1 AND coalesce(closes_at > ?2, 1)",
            (puzzle_id, clock.now().timestamp()),
        )
        try:
            return _read(found[0])
        except (IndexError, IllegalMove):
            raise Refusal("refuse-puzzle-gone") from None

    async def has_stock(self, game: str) -> bool:
        return bool(await self.database.read(f"SELECT 1 {_IN_STOCK} LIMIT 1", {"game": game}))

    async def add(self, puzzles: Iterable[Puzzle]) -> None:
        """Put puzzles in stock, but for any that another process already has."""
        await self.database.write(*(_insert(one) for one in puzzles))

    async def unseen(self, game: str, trap: bool) -> int:
        """Count the traps, or the other puzzles, that nobody has been shown."""
        query = f"SELECT count(*) {_IN_STOCK} AND NOT seen AND {_HARD} = :trap"
        return int(await self.database.value(query, {"game": game, "trap": trap}))

    async def of_day(self, scope: int, day: date, game: str, user_id: int) -> int:
        """Show a person their scope's puzzle of a day, which the first to ask settles."""
        values = {"guild": scope, "day": day.isoformat(), "game": game, "user": user_id}
        query = "SELECT puzzle_id FROM puzzle_days WHERE guild_id = :guild AND day = :day"
        async with self.database.transaction() as transaction:
            if not (found := await transaction.run(query, values)):
                # Two days in three have a trap: if all did, the obvious move could be ruled out.
                found = await transaction.run(
                    f"INSERT INTO puzzle_days SELECT :guild, :day, id {_IN_STOCK} ORDER BY seen,"
                    " id IN (SELECT puzzle_id FROM puzzle_days WHERE guild_id = :guild),"
                    f" {_HARD} != (:luck % 3 != 0), {_SHUFFLED}"
                    " LIMIT 1 RETURNING puzzle_id",
                    values | {"luck": _luck()},
                )
            return await _show(transaction, found[0][0], user_id)

    async def another(self, game: str, user_id: int) -> int | None:
        """Show a person a puzzle near their rating that they have never seen, if one is left."""
        found = await self.database.value(
            f"SELECT id {_IN_STOCK} AND NOT EXISTS"
            " (SELECT 1 FROM puzzle_answers WHERE user_id = :user AND puzzle_id = id)"
            # The noise keeps a person's level from telling them whether it is a trap.
            f" ORDER BY abs(difficulty - {_OWN_RATING}) + {_SHUFFLED} LIMIT 1",
            {"game": game, "user": user_id, "luck": _luck()},
        )
        if found is None:
            return None
        async with self.database.transaction() as transaction:
            return await _show(transaction, found, user_id)

    async def answer_of(self, puzzle_id: int, user_id: int) -> Answer | None:
        return await _answer_of(self.database.read, puzzle_id, user_id)

    async def answer(self, stored: StoredPuzzle, user_id: int, move: Move) -> Answer:
        """Count a person's answer, unless they have given one. Return the one that stands."""
        values: dict[str, object] = {"id": stored.id, "user": user_id, "move": str(move)}
        async with self.database.transaction() as transaction:
            if earlier := await _answer_of(transaction.run, stored.id, user_id):
                return earlier
            if not await transaction.run("SELECT 1 FROM puzzles WHERE id = :id", values):
                raise Refusal("refuse-puzzle-gone")
            if not await _mark(transaction, stored, user_id):
                others = await _others(transaction.run, stored.id, user_id)
                return Answer(move, others, FIRST_RATING, None, counted=False)
            right = move in stored.puzzle.right
            change = None if stored.asked_in else await _rate(transaction, values, right)
            await transaction.run(
                "REPLACE INTO puzzle_answers VALUES (:user, :id, :move, :change)",
                values | {"change": change},
            )
            answer = await _answer_of(transaction.run, stored.id, user_id)
        assert answer
        return answer

    async def ask(self, puzzle: Puzzle, tried: Move, user_id: int, venue: Venue) -> int:
        """Store a position that is about to be posted, or refuse one that the channel has."""
        place = {"guild_id": venue.scope, "channel_id": venue.channel_id}
        closes_at = (clock.now() + KEPT).timestamp()
        insert = _insert(puzzle, user_id=user_id, tried=str(tried), closes_at=closes_at, **place)
        async with self.database.transaction() as transaction:
            await transaction.run(*insert)
            [(puzzle_id, message_id)] = await transaction.run(
                "SELECT id, message_id FROM puzzles WHERE guild_id = :guild_id"
                " AND channel_id = :channel_id AND deck = :deck AND moves = :moves",
                insert.values,
            )
        if message_id == _SENDING:
            # Only the asker can see whether it got through, so the next try is theirs to make.
            await self.note_posted(puzzle_id, None)
            raise Refusal("refuse-puzzle-maybe-asked")
        if message_id:
            raise Refusal("refuse-puzzle-asked")
        return int(puzzle_id)

    async def begin_post(self, puzzle_id: int) -> None:
        """Note that a position is being sent, or refuse if someone else's click has sent it."""
        claim = "UPDATE puzzles SET message_id = ? WHERE id = ? AND message_id IS NULL"
        async with self.database.transaction() as transaction:
            if not await transaction.change(claim, (_SENDING, puzzle_id)):
                raise Refusal("refuse-puzzle-asked")

    async def note_posted(self, puzzle_id: int, message_id: int | None) -> None:
        await self.database.run(
            "UPDATE puzzles SET message_id = ? WHERE id = ? AND NOT coalesce(message_id, 0)",
            (message_id, puzzle_id),
        )

    async def prune(self) -> None:
        """Delete the channels' puzzles, the marks and the days that are a week old."""
        now = clock.now()
        values = {"now": now.timestamp(), "day": (now - KEPT).date().isoformat()}
        for rows in (
            "puzzles WHERE closes_at <= :now",
            "puzzle_marks WHERE closes_at <= :now",
            "puzzle_days WHERE day < :day",
        ):
            if await self.database.read(f"SELECT 1 FROM {rows} LIMIT 1", values):
                await self.database.run(f"DELETE FROM {rows}", values)


def _luck() -> int:
    return int.from_bytes(secrets.token_bytes(3))


def _first_difficulty(puzzle: Puzzle) -> int:
    """Guess how hard a puzzle is, until answers tell: a trap is, and so are many wrong moves."""
    return (FIRST_RATING + 25 if puzzle.trap else FIRST_RATING - 250) + 25 * len(puzzle.wrong)


def _insert(puzzle: Puzzle, **more: object) -> Statement:
    row = to_columns(puzzle) | more
    row["rules"] = _RULES.dump_json(puzzle.deal.rules).decode()
    row["signal"], row["difficulty"] = puzzle.agreement.call, _first_difficulty(puzzle)
    marks = ", ".join(f":{column}" for column in row)
    return Statement(f"INSERT OR IGNORE INTO puzzles ({', '.join(row)}) VALUES ({marks})", row)


def _read(row: sqlite3.Row) -> StoredPuzzle:
    rules, agreement = _RULES.validate_json(row["rules"]), Agreement(Signal(row["signal"]))
    puzzle = from_columns(dict(row), rules, agreement)
    if row["guild_id"] is None:
        return StoredPuzzle(row["id"], puzzle, None, None)
    place = (row["guild_id"], row["channel_id"])
    return StoredPuzzle(row["id"], puzzle, place, parse_move(row["tried"]))


async def _show(transaction: Transaction, puzzle_id: int, user_id: int) -> int:
    await transaction.run("UPDATE puzzles SET seen = 1 WHERE id = ? AND NOT seen", (puzzle_id,))
    await transaction.run(
        "INSERT OR IGNORE INTO puzzle_answers (user_id, puzzle_id) VALUES (?, ?)",
        (user_id, puzzle_id),
    )
    return puzzle_id


async def _answer_of(read: Read, puzzle_id: int, user_id: int) -> Answer | None:
    found = await read(
        f"SELECT move, {_OWN_RATING}, rating_change FROM puzzle_answers"
        " WHERE user_id = :user AND puzzle_id = :id AND move IS NOT NULL",
        {"user": user_id, "id": puzzle_id},
    )
    if not found:
        return None
    [(move, rating, change)] = found
    return Answer(parse_move(move), await _others(read, puzzle_id, user_id), round(rating), change)


async def _others(read: Read, puzzle_id: int, user_id: int) -> Counter[Move]:
    found = await read(
        "SELECT move, count(*) FROM puzzle_answers"
        " WHERE puzzle_id = ? AND user_id != ? AND move IS NOT NULL GROUP BY move",
        (puzzle_id, user_id),
    )
    return Counter({parse_move(move): count for move, count in found})


async def _mark(transaction: Transaction, stored: StoredPuzzle, user_id: int) -> bool:
    """Tell whether this is a person's first answer. One to a day or a channel leaves a mark."""
    query = "SELECT 1 FROM puzzle_days WHERE puzzle_id = ?"
    if not (stored.asked_in or await transaction.run(query, (stored.id,))):
        return True
    deck = to_columns(stored.puzzle)["deck"].encode()
    mark = hmac.digest(deck, f"belote/answered/{user_id}".encode(), "sha256")
    values = (stored.id, mark, (clock.now() + KEPT).timestamp())
    return bool(
        await transaction.change("INSERT OR IGNORE INTO puzzle_marks VALUES (?, ?, ?)", values)
    )


async def _rate(transaction: Transaction, values: dict[str, object], right: bool) -> int:
    """Rate an answer as an Elo game between the person and the puzzle. Return the person's gain."""
    [(own, theirs)] = await transaction.run(
        f"SELECT {_OWN_RATING}, difficulty FROM puzzles WHERE id = :id", values
    )
    surprise: float = right - 1 / (1 + 10 ** ((theirs - own) / 400))
    gain = round(_PERSONS_STEP * surprise)
    values = values | {"own": own + gain, "theirs": theirs - _PUZZLES_STEP * surprise}
    await transaction.run("REPLACE INTO puzzle_ratings VALUES (:user, :own)", values)
    await transaction.run(
        "UPDATE puzzles SET difficulty = :theirs, seen = 1 WHERE id = :id", values
    )
    return gain
