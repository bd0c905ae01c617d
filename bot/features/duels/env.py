"""Duels are challenges that a person opens. Their services and subscriptions."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from bot import clock
from bot.delivery.sender import Sender
from bot.events import Events, Ready
from bot.features.challenges.attempts import Attempts
from bot.features.challenges.posts import ChallengePosts, ChallengeShown, Poster
from bot.features.challenges.reminders import RemindersDue
from bot.features.challenges.schedule import ChallengeSchedule
from bot.features.challenges.store import ChallengeStore
from bot.features.duels import screens
from bot.features.duels.store import DuelPolicy, DuelStore
from bot.features.routes import Feature
from bot.runtime.background import HOURLY, Scheduler
from bot.store.preferences import Preferences

_REMINDED_BEFORE = timedelta(hours=6)


@dataclass
class Env:
    duels: DuelStore

    challenges: ChallengeStore
    attempts: Attempts
    posts: ChallengePosts
    schedule: ChallengeSchedule
    preferences: Preferences
    sender: Sender
    scheduler: Scheduler
    events: Events

    def __post_init__(self) -> None:
        self.posts.kinds[DuelPolicy.kind] = Poster(partial(screens.public_message, self))
        self.schedule.kinds[DuelPolicy.kind] = lambda duel: self.duels.close(duel, clock.now())
        self.events.on(ChallengeShown, partial(screens.tell_result, self))
        self.events.on(Ready, self._start_timer)
        self.events.on(RemindersDue, self._remind)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat(
            "dropping old declines", lambda: self.duels.drop_old_declines(clock.now()), HOURLY
        )

    async def _remind(self, due: RemindersDue) -> None:
        for user_id, duel_id in await self.duels.awaited(due.now + _REMINDED_BEFORE):
            if duel := await self.challenges.get(duel_id):
                due.add(user_id, duel, "duel", "reminder-duel")


FEATURE = Feature(Env, [screens.routes])
