"""What tournaments have put on Discord: public messages, private panels and scheduled events."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from bot.store.addresses import TOKEN_LIFE, HandAddress, Post, address_row, read_address
from bot.store.database import Database, Statement
from bot.store.rows import insert

MAIN = "main"
ENDED = "ended"
"""The main message, once it shows the end. It is never posted again."""

_SAVE_POST = (
    "INSERT OR REPLACE INTO tournament_posts (tournament_id, topic, channel_id, message_id)"
    " SELECT id, ?, ?, ? FROM tournaments WHERE id = ?"
)
_DROP_POST = "DELETE FROM tournament_posts WHERE tournament_id = ? AND topic = ?"
_OPEN_EVENTS = (
    "SELECT id, venue_guild_id FROM tournaments LEFT JOIN tournament_events ON tournament_id = id"
    " WHERE closed = 0 OR closed IS NULL AND ended_at IS NULL"
)
_SAVE_EVENT = (
    "INSERT OR REPLACE INTO tournament_events (tournament_id, event_id, starts_at)"
    " SELECT id, ?, ? FROM tournaments WHERE id = ?"
)


class PostStore:
    """Where the public messages are. They are few, so all are also kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._posts: dict[int, dict[str, Post]] = {}

    async def load(self) -> None:
        found = await self._database.read(
            "SELECT tournament_id, topic, channel_id, message_id FROM tournament_posts"
        )
        for tournament_id, topic, *post in found:
            self._posts.setdefault(tournament_id, {})[topic] = Post(*post)

    def of(self, tournament_id: int) -> Mapping[str, Post]:
        """Return a tournament's messages, by topic."""
        return dict(self._posts.get(tournament_id, ()))

    def main(self, tournament_id: int) -> Post | None:
        posts = self.of(tournament_id)
        return posts.get(MAIN) or posts.get(ENDED)

    def unsettled(self) -> list[int]:
        """Return the tournaments with a message that has yet to be finished or taken down."""
        return [key for key, posts in self._posts.items() if posts.keys() - {ENDED}]

    async def save(self, tournament_id: int, topic: str, post: Post) -> None:
        posts = self._posts.setdefault(tournament_id, {})
        posts[topic] = post
        statements = [Statement(_SAVE_POST, (topic, *post, tournament_id))]
        if topic == ENDED and MAIN in posts:
            del posts[MAIN]
            statements.append(Statement(_DROP_POST, (tournament_id, MAIN)))
        await self._database.write(*statements)

    async def drop(self, tournament_id: int, topic: str) -> None:
        del self._posts[tournament_id][topic]
        await self._database.run(_DROP_POST, (tournament_id, topic))


@dataclass
class PanelStore:
    """Where the private panels are. A failed write is ignored, so that they can still be read."""

    database: Database

    async def save(self, tournament_id: int, kind: str, number: int, address: HandAddress) -> None:
        row = address_row(address)
        row |= {"tournament_id": tournament_id, "kind": kind, "number": number}
        with suppress(sqlite3.OperationalError):
            await self.database.write(insert("tournament_panels", row, "REPLACE"))

    async def editable(self, now: datetime) -> list[tuple[int, str, int, HandAddress]]:
        """Return the panels whose token has not expired, as they were saved."""
        found = []
        for row in await self.database.read("SELECT * FROM tournament_panels"):
            address = read_address(row)
            if address.alive(now):
                found.append((row["tournament_id"], row["kind"], row["number"], address))
        return found

    async def drop_expired(self, now: datetime) -> None:
        oldest = (now - TOKEN_LIFE).timestamp()
        with suppress(sqlite3.OperationalError):
            await self.database.run("DELETE FROM tournament_panels WHERE issued_at < ?", (oldest,))


@dataclass
class ServerEventStore:
    database: Database

    async def unclosed(self, owns: Callable[[int], bool]) -> list[int]:
        """Return the tournaments whose event may need work, in the servers that pass a test."""
        return [key for key, guild_id in await self.database.read(_OPEN_EVENTS) if owns(guild_id)]

    async def get(self, tournament_id: int) -> sqlite3.Row | None:
        query = "SELECT event_id, starts_at, closed FROM tournament_events WHERE tournament_id = ?"
        return next(iter(await self.database.read(query, (tournament_id,))), None)

    async def is_known(self, event_id: int) -> bool:
        query = "SELECT 1 FROM tournament_events WHERE event_id = ?"
        return bool(await self.database.read(query, (event_id,)))

    async def save(self, tournament_id: int, event_id: int | None, starts_at: float | None) -> None:
        await self.database.run(_SAVE_EVENT, (event_id, starts_at, tournament_id))

    async def close(self, tournament_id: int) -> None:
        closing = "UPDATE tournament_events SET closed = 1 WHERE tournament_id = ?"
        await self.database.run(closing, (tournament_id,))
