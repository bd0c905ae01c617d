"""The daily as it runs: which day it is, its deals and par, and the attempts' results."""

from dataclasses import replace
from datetime import date, tzinfo

from bot import clock
from bot.features.rankings.members import Members
from bot.features.daily.par import play_par
from bot.features.daily.zones import server_zone
from bot.runtime.pool import Pool
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.features.daily.days import Day, daily_seed
from bot.delivery.illustrator import Studio
from bot.features.daily.attempts import AttemptStore
from bot.store.database import Database
from bot.features.daily.day_store import DayStore
from bot.features.daily.days_off import DaysOffStore
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seed import Seed


class Challenge:
    def __init__(
        self, secret: bytes, database: Database, room: Tables, studio: Studio, thinkers: Pool
    ) -> None:
        self.days = DayStore(database)
        self.attempts = AttemptStore(database)
        self.days_off = DaysOffStore(database)
        self.members = Members(database)
        self._secret = secret
        self._room = room
        self._studio = studio
        self._thinkers = thinkers
        self._pars_under_way: set[tuple[int, date]] = set()
        room.listeners.append(self._stage_changed)

    def zone(self, guild_id: int, locale: str) -> tzinfo:
        chosen = self._studio.preferences.server(guild_id).time_zone
        return server_zone(chosen, self._studio.public_language(guild_id, locale).code)

    async def today(self, guild_id: int, locale: str) -> Day:
        return await self.days.today(guild_id, self.zone(guild_id, locale), clock.now())

    def seed(self, day: Day) -> Seed:
        """Return a day's seed. One that is begun keeps its own, even if the secret is changed."""
        return day.seed or daily_seed(self._secret, day)

    def carry_on(self) -> None:
        """Take up the pars that a restart cut short."""
        for table in self._room.tables:
            self.want_par(table.state)

    def want_par(self, attempt: TableState) -> None:
        """Have the par of an attempt's day worked out, unless it is known or under way."""
        if attempt.day and (key := (attempt.guild_id, attempt.day)) not in self._pars_under_way:
            self._pars_under_way.add(key)
            self._studio.background.start(self._find_par(attempt, key), f"table {attempt.id}: par")

    async def update(self, table: Table) -> None:
        """Bring a finished attempt's rank, averages and par up to date."""
        if table.state.stage is not Stage.FINISHED:
            return
        # Read again after each change, so that of two updates at once the later one wins.
        while (result := await self.attempts.result(table.state.id)) != table.state.result:
            await table.change(lambda state: replace(state, result=result))

    def _stage_changed(self, table: Table, before: TableState) -> None:
        if table.state.day and table.state.stage is Stage.FINISHED:
            self._studio.background.start(self.update(table), f"table {before.id}")
            self.want_par(table.state)

    async def _find_par(self, attempt: TableState, key: tuple[int, date]) -> None:
        try:
            if await self.days.has_par(*key):
                return
            await self.days.save_par(*key, await play_par(self._thinkers, attempt))
        finally:
            self._pars_under_way.discard(key)
        for table in self._room.tables:
            if (table.state.guild_id, table.state.day) == key:
                await self.update(table)
