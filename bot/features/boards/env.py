"""Leaderboards are browsed, posted and exported, and podiums posted. The services for these."""

from dataclasses import dataclass

from bot.delivery.pictures import Illustrator
from bot.events import Events, Ready
from bot.features.boards import leaderboard
from bot.features.boards.board import Boards
from bot.features.boards.leaderboard import Leaderboard
from bot.features.boards.podiums import PodiumPosts
from bot.features.boards.store import STORED_DATA, PodiumStore
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.standing_store import StandingStore
from bot.features.routes import Feature
from bot.runtime.rate_limiter import RateLimiter
from bot.runtime.timings import Pauses
from bot.settings import Shards
from bot.store.database import Database


@dataclass
class Env:
    leaderboard: Leaderboard
    boards: Boards
    posts: PodiumPosts
    podium_store: PodiumStore

    database: Database
    standings: StandingStore
    members: MemberChecker
    illustrator: Illustrator
    pauses: Pauses
    shards: Shards
    events: Events

    def __post_init__(self) -> None:
        self.same_post_limit = RateLimiter(burst=1, seconds=self.pauses.of(60))
        self.post_limit = RateLimiter(burst=3, seconds=self.pauses.of(120))
        self.export_limit = RateLimiter(burst=5, seconds=self.pauses.of(30))
        self.events.on(Ready, self._post_queued_podiums)

    async def _post_queued_podiums(self, _: Ready) -> None:
        self.posts.backlog.begin(
            filter(self.shards.owns, await self.posts.store.servers_with_queued())
        )


FEATURE = Feature(Env, [leaderboard.routes], data=STORED_DATA)
