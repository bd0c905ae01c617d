"""The wiring of `moderation`: its own services, then shared ones, and its subscriptions."""

from dataclasses import dataclass

from bot.events import Events, Ready
from bot.features.moderation import panels
from bot.features.moderation.log_store import STORED_DATA, forget_reasons, report
from bot.features.moderation.moderator import REPLAYS_JOB, Aftermath, Forecaster, Moderator
from bot.features.moderation.panels import Decisions, ModerationPanels
from bot.features.moderation.target_store import Targets
from bot.features.routes import Feature
from bot.features.tournaments.events import Acted
from bot.runtime.background import HOURLY, Scheduler
from bot.store.database import Database
from bot.store.personal_data import LeavingTables


@dataclass
class Env:
    aftermath: Aftermath
    panels: ModerationPanels
    decisions: Decisions
    targets: Targets
    forecaster: Forecaster
    moderator: Moderator

    scheduler: Scheduler
    database: Database
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Acted, report)
        self.events.on(LeavingTables, forget_reasons)
        self.events.on(Ready, self._start_timer)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat(REPLAYS_JOB, self.aftermath.finish_replays, HOURLY)


FEATURE = Feature(Env, [panels.routes], data=STORED_DATA)
