"""Privacy: erasing people who ask, and servers that the bot has left. Its wiring."""

from dataclasses import dataclass

from bot.events import Events, Ready, ServerJoined, ServerLeft
from bot.features.privacy import forgetting
from bot.features.privacy.departures import Departures
from bot.features.privacy.forgetting import CATCH_UP_EVERY, ERASURES_JOB, Forgetter
from bot.features.privacy.store import DepartureStore, Erasures
from bot.features.routes import Feature
from bot.runtime.background import HOURLY, Scheduler
from bot.settings import Settings


@dataclass
class Env:
    departures: Departures
    departure_store: DepartureStore
    forgetter: Forgetter
    erasures: Erasures

    scheduler: Scheduler
    settings: Settings
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Ready, self._start_timers)
        self.events.on(ServerLeft, self._note_departure)
        self.events.on(ServerJoined, self._cancel_departure)

    async def _start_timers(self, _: Ready) -> None:
        self.scheduler.repeat("checking for departures", self.departures.check, HOURLY)
        self.scheduler.repeat(ERASURES_JOB, self.forgetter.finish_erasures, HOURLY)
        if self.settings.shard_ids:
            self.scheduler.repeat(
                "catching up with other processes", self.forgetter.catch_up, CATCH_UP_EVERY
            )

    async def _note_departure(self, event: ServerLeft) -> None:
        await self.departures.note_departure(event.guild_id)

    async def _cancel_departure(self, event: ServerJoined) -> None:
        await self.departure_store.cancel(event.guild_id)


FEATURE = Feature(Env, [forgetting.routes])
