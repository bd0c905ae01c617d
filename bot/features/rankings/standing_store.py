"""The leaderboards' lines, and which of their people are still on the server.

On the board of a day, a week, a month or a season, someone who leaves the server or is forgotten
keeps their rank. A forgotten person's line has no name, and a negative number for its `user_id`.
"""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.store.database import Database, Statement
from bot.store.rows import read_person
from bot.table.people import Person

PAGE = 10
RATING = "rating"
"""The name of the ratings' board."""
ALL_TIME = "all"
MEMBERS_ONLY = (ALL_TIME, RATING)
"""The boards that never end, and so rank present members only. The triggers name them too."""

SHOWN = (
    "user_id NOT IN (SELECT user_id FROM absentees WHERE guild_id = :guild"
    f" AND (removed OR :board IN {MEMBERS_ONLY}))"
)
"""In a query of one board's `standings`."""
NAMES = "coalesce(name, '') AS name, coalesce(username, '') AS username"
"""In a query of `standings LEFT JOIN careers`."""
ADD_TO_LINE = (
    "ON CONFLICT (guild_id, board, user_id) DO UPDATE SET score = score + excluded.score,"
    " played = played + excluded.played, wins = wins + excluded.wins"
)
"""After an insert into `standings`."""

_LINES = (
    f"SELECT user_id, {NAMES}, score, played, standings.wins"
    " FROM standings LEFT JOIN careers USING (guild_id, user_id)"
    " WHERE guild_id = :guild AND board = :board"
)
_PERSON = "WHERE guild_id = ? AND user_id = ?"


class BoardStanding(NamedTuple):
    rank: int
    person: Person
    score: int
    played: int
    """Dailies, or rated matches."""
    wins: int


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    """From 1."""
    pages: int
    players: int
    standings: tuple[BoardStanding, ...]
    own: BoardStanding | None
    """The reader's line, on this page or not."""


class StandingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, scope: int, board: str, number: int, reader: int) -> Page:
        """Return a page of a board, or the nearest one that exists, with the reader's line."""
        players = await self.players(scope, board)
        pages = max(1, -(-players // PAGE))
        number = min(max(number, 1), pages)
        standings = await self.standings(scope, board, (number - 1) * PAGE, PAGE)
        own = next((one for one in standings if one.person.id == reader), None)
        own = own or await self.standing(scope, board, reader)
        return Page(number, pages, players, standings, own)

    async def standings(
        self, scope: int, board: str, skip: int, most: int
    ) -> tuple[BoardStanding, ...]:
        """Return some lines of a board, in order. Equal scores share a rank."""
        key = {"guild": scope, "board": board}
        first = await self._database.read(
            "SELECT score, reached - people FROM (SELECT score, people,"
            " sum(people) OVER (ORDER BY score DESC) AS reached FROM score_counts"
            " WHERE guild_id = :guild AND board = :board) WHERE reached > :skip LIMIT 1",
            key | {"skip": skip},
        )
        if not first:
            return ()
        score, ahead = first[0]
        found = await self._database.read(
            f"{_LINES} AND user_id IN (SELECT user_id FROM standings"
            f" WHERE guild_id = :guild AND board = :board AND score <= :score AND {SHOWN}"
            " ORDER BY score DESC, user_id LIMIT :most OFFSET :level)",
            key | {"score": score, "most": most, "level": skip - ahead},
        )
        found.sort(key=lambda row: (-row["score"], row["user_id"]))
        ranks = {score: ahead + 1}
        return tuple(
            _read_standing(row, ranks.setdefault(row["score"], position))
            for position, row in enumerate(found, skip + 1)
        )

    async def standing(self, scope: int, board: str, user_id: int) -> BoardStanding | None:
        """Return one person's line."""
        found = await self._database.read(
            f"{_LINES} AND user_id = :user", {"guild": scope, "board": board, "user": user_id}
        )
        if not found:
            return None
        return _read_standing(found[0], await self.rank(scope, board, found[0]["score"]))

    async def page_of(self, scope: int, board: str, user_id: int) -> int:
        """Return the page that a person is on, or the first."""
        if (own := await self.standing(scope, board, user_id)) is None:
            return 1
        tied_ahead: int = await self._database.value(
            "SELECT count(*) FROM standings"
            " WHERE guild_id = :guild AND board = :board AND score = :score AND user_id < :user"
            f" AND {SHOWN}",
            {"guild": scope, "board": board, "score": own.score, "user": user_id},
        )
        return (own.rank - 1 + tied_ahead) // PAGE + 1

    async def rank(self, scope: int, board: str, score: int) -> int:
        ahead = await self._database.value(
            "SELECT total(people) FROM score_counts WHERE guild_id = ? AND board = ? AND score > ?",
            (scope, board, score),
        )
        return int(ahead) + 1

    async def players(self, scope: int, board: str) -> int:
        query = "SELECT total(people) FROM score_counts WHERE guild_id = ? AND board = ?"
        return int(await self._database.value(query, (scope, board)))


def _read_standing(row: sqlite3.Row, rank: int) -> BoardStanding:
    return BoardStanding(rank, read_person(row), row["score"], row["played"], row["wins"])


async def read_whole_board(
    database: Database, scope: int, board: str, most: int
) -> list[sqlite3.Row]:
    """Return the rank, name, username, score, number played and wins of each line."""
    return await database.read(
        f"SELECT rank() OVER (ORDER BY score DESC), {NAMES}, score, played, top.wins"
        f" FROM (SELECT * FROM standings WHERE guild_id = :guild AND board = :board AND {SHOWN}"
        " ORDER BY score DESC, user_id LIMIT :most) AS top"
        " LEFT JOIN careers USING (guild_id, user_id) ORDER BY score DESC, user_id",
        {"guild": scope, "board": board, "most": most},
    )


class MemberStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def absentees(self, scope: int, most: int) -> list[int]:
        """Return the people who have left, starting with those not asked about for longest."""
        found = await self._database.read(
            "SELECT user_id FROM absentees WHERE guild_id = ? AND NOT removed"
            " ORDER BY checked_at LIMIT ?",
            (scope, most),
        )
        return [row[0] for row in found]

    async def on_board(self, scope: int, board: str, after: int, most: int) -> list[Person]:
        """Return the people whom a board shows, in the order of their ids, from after one."""
        found = await self._database.read(
            "SELECT user_id, name, username FROM standings JOIN careers USING (guild_id, user_id)"
            f" WHERE guild_id = :guild AND board = :board AND user_id > :after AND {SHOWN}"
            " ORDER BY user_id LIMIT :most",
            {"guild": scope, "board": board, "after": after, "most": most},
        )
        return list(map(read_person, found))

    async def outdated(self, scope: int, person: Person) -> bool:
        """Tell whether someone is stored as absent, or under another name."""
        return bool(
            await self._database.read(
                "SELECT 1 FROM careers LEFT JOIN absentees USING (guild_id, user_id)"
                " WHERE guild_id = ? AND user_id = ?"
                " AND (present = 0 OR name != ? OR username != ?)",
                (scope, person.id, person.name, person.username),
            )
        )

    async def save(
        self, scope: int, present: Collection[Person], gone: Collection[int], now: datetime
    ) -> None:
        """Store who is there and who has left. Nothing is stored of someone with no results."""
        statements = [
            Statement(
                "INSERT INTO absentees (guild_id, user_id, checked_at)"
                " SELECT guild_id, user_id, ? FROM careers WHERE guild_id = ? AND user_id = ?"
                " ON CONFLICT (guild_id, user_id) DO UPDATE"
                " SET checked_at = excluded.checked_at, present = 0",
                (now.timestamp(), scope, user_id),
            )
            for user_id in gone
        ]
        for person in present:
            key = (scope, person.id)
            statements += [
                Statement(f"DELETE FROM absentees {_PERSON} AND NOT removed", key),
                Statement(f"UPDATE absentees SET present = 1 {_PERSON}", key),
                Statement(
                    f"UPDATE careers SET name = ?, username = ? {_PERSON}",
                    (person.name, person.username, *key),
                ),
            ]
        await self._database.write(*statements)
