"""The league's weeks are challenges that open each other. Their services and subscriptions."""

from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord

from bot.events import Events
from bot.features.boards.podiums import channel_fault
from bot.features.challenges.attempts import Attempts
from bot.features.challenges.challenge import Challenge
from bot.features.challenges.posts import ChallengePosts, Poster
from bot.features.challenges.reminders import RemindersDue
from bot.features.challenges.schedule import ChallengeSchedule
from bot.features.challenges.store import ChallengeStore
from bot.features.league import screens
from bot.features.league.ladder import LeaguePolicy
from bot.features.league.store import LeagueStore
from bot.features.league.weeks import League
from bot.features.routes import Feature
from bot.store.preferences import Preferences

_REMINDED_BEFORE = timedelta(hours=8)


@dataclass
class Env:
    league: League
    store: LeagueStore

    challenges: ChallengeStore
    attempts: Attempts
    posts: ChallengePosts
    schedule: ChallengeSchedule
    preferences: Preferences
    client: discord.Client
    events: Events

    def __post_init__(self) -> None:
        show = partial(screens.public_message, self)
        self.posts.kinds[LeaguePolicy.kind] = Poster(show, self._channel)
        self.schedule.kinds[LeaguePolicy.kind] = self.league.close
        self.events.on(RemindersDue, self._remind)

    def _channel(self, week: Challenge) -> int:
        """Prefer the results channel, and else stay where the league was begun."""
        results = self.preferences.server(week.scope).results_channel
        works = results and not channel_fault(self.client.get_guild(week.scope), results)
        return results if results and works else week.venue.channel_id

    async def _remind(self, due: RemindersDue) -> None:
        for user_id, week_id in await self.store.unfinished(due.now + _REMINDED_BEFORE):
            if week := await self.challenges.get(week_id):
                due.add(user_id, week, "week", "reminder-week")


FEATURE = Feature(Env, [screens.routes])
