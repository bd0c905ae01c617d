"""The wiring of `boards`: its own services, then shared ones, and its subscriptions."""

from dataclasses import dataclass

from bot.events import Events, Ready
from bot.features.boards import leaderboard
from bot.features.boards.board import Boards
from bot.features.boards.leaderboard import BoardSharing, Leaderboard, SharingLimits
from bot.features.boards.podiums import PodiumPosts
from bot.features.boards.store import STORED_DATA, PodiumStore
from bot.features.routes import Feature
from bot.settings import Shards


@dataclass
class Env:
    leaderboard: Leaderboard
    boards: Boards
    sharing: BoardSharing
    posts: PodiumPosts
    sharing_limits: SharingLimits
    podium_store: PodiumStore

    shards: Shards
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Ready, self._post_owed_podiums)

    async def _post_owed_podiums(self, _: Ready) -> None:
        self.posts.backlog.begin(filter(self.shards.owns, await self.posts.store.servers_owed()))


FEATURE = Feature(Env, [leaderboard.routes], data=STORED_DATA)
