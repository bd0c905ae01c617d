"""Who is still on a server, and under what name."""

from collections.abc import Collection
from datetime import datetime

from bot.features.rankings.standings import SHOWN
from bot.store.database import Database, Statement
from bot.store.rows import read_person
from bot.table.people import Person

_PERSON = "WHERE guild_id = ? AND user_id = ?"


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
