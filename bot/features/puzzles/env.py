"""Puzzles, Retry and Ask the channel. Their services, and the timer that clears old rows away."""

from dataclasses import dataclass

from bot.delivery.pictures import Illustrator
from bot.events import Events, Ready
from bot.features.learning.past import Archive
from bot.features.puzzles import from_review, solving
from bot.features.puzzles.from_review import AskLimits, Replayer
from bot.features.puzzles.stock import Stock
from bot.features.puzzles.store import STORED_DATA, PuzzleStore
from bot.features.routes import Feature
from bot.runtime.background import HOURLY, Scheduler
from bot.runtime.pool import Thinkers
from bot.store.preferences import Preferences


@dataclass
class Env:
    store: PuzzleStore
    stock: Stock
    replayer: Replayer
    ask_limits: AskLimits

    archive: Archive
    events: Events
    illustrator: Illustrator
    preferences: Preferences
    scheduler: Scheduler
    thinkers: Thinkers

    def __post_init__(self) -> None:
        self.events.on(Ready, self._start_timer)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat("pruning puzzles", self.store.prune, HOURLY)


FEATURE = Feature(Env, [solving.routes, from_review.routes], data=STORED_DATA)
