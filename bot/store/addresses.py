"""Where a table's messages and notices are, so that they can be edited after a restart."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from datetime import datetime, timedelta
from sqlite3 import Row
from typing import NamedTuple

from bot.store.database import Database
from bot.store.rows import insert, moment

TOKEN_LIFE = timedelta(minutes=14, seconds=45)
"""Discord's 15 minutes, less a margin: 401s count towards its invalid-request ban."""


class Post(NamedTuple):
    """A message of the bot's in a channel."""

    channel_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class HandAddress:
    """A person's private message, and the token that can edit it."""

    user_id: int
    channel_id: int
    message_id: int
    token: str = field(repr=False)
    issued_at: datetime
    locale: str
    original: bool
    """Whether the token names it `@original`, or else by its id."""

    def alive(self, now: datetime) -> bool:
        return now < self.issued_at + TOKEN_LIFE


class PostToken(NamedTuple):
    """What can edit a table's public message outside a server."""

    address: HandAddress
    shared: bool
    """Whether anyone but the token's owner can see the message."""


class Addresses(NamedTuple):
    post: Post | None = None
    hands: tuple[HandAddress, ...] = ()
    post_token: PostToken | None = None


class AddressStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> Addresses:
        key = (table_id,)
        posts = await self._database.read(
            "SELECT * FROM posts LEFT JOIN post_tokens USING (table_id) WHERE table_id = ?", key
        )
        hands = await self._database.read("SELECT * FROM hands WHERE table_id = ?", key)
        post = token = None
        for row in posts:
            post = Post(row["channel_id"], row["message_id"])
            token = PostToken(read_address(row), bool(row["shared"])) if row["token"] else None
        return Addresses(post, tuple(map(read_address, hands)), token)

    async def save_post(self, table_id: int, post: Post) -> None:
        await self._database.run("INSERT OR REPLACE INTO posts VALUES (?, ?, ?)", (table_id, *post))

    async def save_hand(self, table_id: int, hand: HandAddress) -> None:
        row = address_row(hand) | {"table_id": table_id}
        await self._database.write(insert("hands", row, "INSERT OR REPLACE"))

    async def save_post_token(self, table_id: int, token: PostToken) -> None:
        row = address_row(token.address) | {"table_id": table_id, "shared": token.shared}
        del row["channel_id"], row["message_id"]
        await self._database.write(insert("post_tokens", row, "INSERT OR REPLACE"))

    async def save_question(self, question: HandAddress, table_ids: set[int]) -> None:
        rows = (address_row(question) | {"table_id": table_id} for table_id in table_ids)
        await self._database.write(
            *(insert("open_questions", one, "INSERT OR REPLACE") for one in rows)
        )

    async def questions(self) -> dict[HandAddress, set[int]]:
        """Return each private question that may still be up, with the tables that it is about."""
        found: dict[HandAddress, set[int]] = {}
        for row in await self._database.read("SELECT * FROM open_questions"):
            found.setdefault(read_address(row), set()).add(row["table_id"])
        return found

    async def drop_question(self, message_id: int) -> None:
        await self._database.run("DELETE FROM open_questions WHERE message_id = ?", (message_id,))

    async def drop_post_token(self, table_id: int) -> None:
        """Delete a public message's token but keep its id: a click on it gives a new token."""
        await self._database.run("DELETE FROM post_tokens WHERE table_id = ?", (table_id,))

    async def drop_post(self, table_id: int) -> None:
        """Forget a public message that will not be edited again."""
        await self._database.run("DELETE FROM posts WHERE table_id = ?", (table_id,))

    async def drop_hand(self, table_id: int, user_id: int) -> None:
        """Forget a hand that will not be edited again, and its token."""
        await self._database.run(
            "DELETE FROM hands WHERE table_id = ? AND user_id = ?", (table_id, user_id)
        )

    async def drop_expired_tokens(self, now: datetime) -> None:
        """Forget the tokens that have expired."""
        oldest = (now - TOKEN_LIFE).timestamp()
        for table in ("hands", "post_tokens", "open_questions"):
            await self._database.run(f"DELETE FROM {table} WHERE issued_at < ?", (oldest,))

    async def tables_with_hands(self) -> set[int]:
        return {row[0] for row in await self._database.read("SELECT table_id FROM hands")}

    async def final_edits_due(self) -> list[tuple[int, int]]:
        """Return the id and server of each ended table whose messages lack their last edit."""
        found = await self._database.read(
            "SELECT id, venue_guild_id FROM tables WHERE stage IN ('closed', 'finished', 'stopped')"
            " AND id IN (SELECT table_id FROM posts UNION SELECT table_id FROM hands)"
            " AND (guild_id != 0 OR id IN (SELECT table_id FROM hands))"
            " UNION SELECT id, venue_guild_id FROM post_tokens CROSS JOIN tables ON id = table_id"
        )
        return [(row["id"], row["venue_guild_id"]) for row in found]


def address_row(address: HandAddress) -> dict[str, object]:
    return asdict(address) | {"issued_at": address.issued_at.timestamp()}


def read_address(row: Row) -> HandAddress:
    original = bool(row["original"])
    columns = {one.name: row[one.name] for one in fields(HandAddress)}
    return HandAddress(**{**columns, "issued_at": moment(row["issued_at"]), "original": original})


class NoticeStore:
    """The short posts beside each table. They are few, so all are also kept in memory."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._posts: dict[int, dict[str, Post]] = {}

    async def load(self) -> set[tuple[int, int]]:
        """Read them all, and return the id and server of each table that has one."""
        found = await self._database.read(
            "SELECT id, venue_guild_id, topic, notices.channel_id, message_id"
            " FROM notices JOIN tables ON id = table_id"
        )
        for table_id, _, topic, *post in found:
            self._posts.setdefault(table_id, {})[topic] = Post(*post)
        return {(row["id"], row["venue_guild_id"]) for row in found}

    def of(self, table_id: int) -> Mapping[str, Post]:
        """Return a table's notices, by topic."""
        return dict(self._posts.get(table_id, ()))

    async def add(self, table_id: int, topic: str, post: Post) -> None:
        self._posts.setdefault(table_id, {})[topic] = post
        await self._database.run(
            "INSERT OR REPLACE INTO notices SELECT id, ?, ?, ? FROM tables WHERE id = ?",
            (topic, *post, table_id),
        )

    async def drop(self, table_id: int, topic: str) -> None:
        posts = self._posts[table_id]
        del posts[topic]
        if not posts:
            del self._posts[table_id]
        await self._database.run(
            "DELETE FROM notices WHERE table_id = ? AND topic = ?", (table_id, topic)
        )
