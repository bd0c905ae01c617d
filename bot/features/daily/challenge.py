"""The daily challenge as it runs: which day it is, its seed and par, and the results.

Everyone in a scope plays the same deals, once: that table is their *attempt*. The *par* is what a
computer scores from the same seat.
"""

from dataclasses import dataclass, replace
from datetime import date, tzinfo
from functools import partial

from bot import clock
from bot.features.challenges.attempts import play_alone
from bot.features.daily.attempt_store import AttemptStore
from bot.features.daily.day_store import DayStore
from bot.features.daily.days import Day, daily_seed
from bot.features.daily.policy import daily_policy_of, daily_score
from bot.features.zones import scope_zone
from bot.runtime.background import Background
from bot.runtime.pool import Pool, Thinkers
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.settings import Settings
from bot.store.preferences import Preferences
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.match import Match
from engine.game.seed import Seed


@dataclass
class DailyChallenge:
    days: DayStore
    attempts: AttemptStore
    preferences: Preferences
    tables: Tables
    thinkers: Thinkers
    background: Background

    def __post_init__(self) -> None:
        self._secret = b""
        self._days_computing_par: set[tuple[int, date]] = set()

    async def load_secret(self, settings: Settings) -> None:
        secret = settings.secret
        self._secret = secret.get_secret_value().encode() if secret else await self.days.secret()

    def zone(self, scope: int, locale: str) -> tzinfo:
        return scope_zone(self.preferences, scope, locale)

    async def today(self, scope: int, locale: str) -> Day:
        return await self.days.today(scope, self.zone(scope, locale), clock.now())

    def seed(self, day: Day) -> Seed:
        """Return a day's seed. Once played, a day keeps its seed even if the secret changes."""
        return day.seed or daily_seed(self._secret, day)

    def start_computing_par(self, state: TableState) -> None:
        """Start computing the par of an attempt's day, unless it is known or under way."""
        policy = daily_policy_of(state)
        if policy and (key := (state.scope, policy.day)) not in self._days_computing_par:
            self._days_computing_par.add(key)
            self.background.start(self._compute_par(state, key), f"table {state.id}: par")

    async def update(self, table: Table) -> None:
        """Bring a finished attempt's rank, averages and par up to date."""
        # Loop until the table matches the store: a concurrent update may write an older result.
        while table.state.stage is Stage.FINISHED and daily_policy_of(table.state):
            result = await self.attempts.result(table.state.id)
            policy = daily_policy_of(table.state)
            if policy is None or result == policy.result or table.released:
                return
            await table.change(partial(replace, policy=replace(policy, result=result)))

    async def _compute_par(self, state: TableState, key: tuple[int, date]) -> None:
        try:
            if await self.days.has_par(*key):
                return
            await self.thinkers.until_compiled()
            await self.days.save_par(*key, await play_par(self.thinkers, state))
        finally:
            self._days_computing_par.discard(key)
        for table in self.tables.loaded:
            if (other := daily_policy_of(table.state)) and (table.state.scope, other.day) == key:
                await self.update(table)


async def play_par(thinkers: Pool, state: TableState) -> int:
    """Return the par: the score of computers alone on an attempt's deals. Runs at low priority."""
    match = Match.start(state.match.rules, state.match.seed)
    while not (match := await play_alone(thinkers, state, match)).over:
        match = match.next_deal()
    return daily_score(match.rules, match.sheet).total
