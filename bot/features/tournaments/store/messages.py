"""Where the tournaments' public messages are. They are few, so all are kept in memory."""

from collections.abc import Mapping

from bot.store.addresses import Post
from bot.store.database import Database, Statement

MAIN = "main"
ENDED = "ended"
"""The main message, once it has had its last frame. It is never posted again."""

_SAVE = (
    "INSERT OR REPLACE INTO tournament_posts (tournament_id, topic, channel_id, message_id)"
    " SELECT id, ?, ?, ? FROM tournaments WHERE id = ?"
)
_DROP = "DELETE FROM tournament_posts WHERE tournament_id = ? AND topic = ?"


class PostStore:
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
        statements = [Statement(_SAVE, (topic, *post, tournament_id))]
        if topic == ENDED and MAIN in posts:
            del posts[MAIN]
            statements.append(Statement(_DROP, (tournament_id, MAIN)))
        await self._database.write(*statements)

    async def drop(self, tournament_id: int, topic: str) -> None:
        del self._posts[tournament_id][topic]
        await self._database.run(_DROP, (tournament_id, topic))
