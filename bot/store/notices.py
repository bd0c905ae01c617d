"""Where the notices that stand beside tables are. They are few, so all are kept in memory."""

from collections.abc import Mapping

from bot.store.addresses import Post
from bot.store.database import Database


class NoticeStore:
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
