"""Moderation: managers void results, bar or remove people, and reset ratings. Its wiring."""

from dataclasses import dataclass

from bot.events import Events, Ready
from bot.features.daily.challenge import DailyChallenge
from bot.features.learning.store import HistoryStore
from bot.features.moderation import panels
from bot.features.moderation.log_store import STORED_DATA, forget_reasons, report
from bot.features.moderation.moderator import REPLAYS_JOB, Moderator, finish_replays
from bot.features.moderation.target_store import Targets
from bot.features.rankings.recomputing import Recomputer
from bot.features.routes import Feature
from bot.features.tournaments.events import Acted
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.runtime.registry import Tables
from bot.settings import Shards
from bot.store.database import Database
from bot.store.personal_data import LeavingTables


@dataclass
class Env:
    targets: Targets
    moderator: Moderator

    recomputer: Recomputer
    challenge: DailyChallenge
    history: HistoryStore
    tables: Tables
    shards: Shards
    background: Background
    scheduler: Scheduler
    database: Database
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Acted, report)
        self.events.on(LeavingTables, forget_reasons)
        self.events.on(Ready, self._start_timer)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat(REPLAYS_JOB, lambda: finish_replays(self), HOURLY)


FEATURE = Feature(Env, [panels.routes], data=STORED_DATA)
