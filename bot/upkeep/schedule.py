"""All that the bot does by the clock."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

import discord

from bot import clock
from bot.features.daily.challenge import Challenge
from bot.features.daily.downtime import CHECKED_EVERY, Downtime
from bot.features.daily.podiums import Podiums
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.features.daily.days import GRACE
from bot.delivery.illustrator import Studio
from bot.features.rankings.standings import StandingStore
from bot.store.database import Database
from bot.features.privacy.departure_store import DepartureStore
from bot.table.state import TableState
from bot.features.privacy.departures import Departures
from bot.features.privacy.forgetting import catch_up, finish_erasures
from bot.features.play.leftovers import clear_leftovers
from bot.runtime.scheduler import Rounds

_HOURLY = timedelta(hours=1)
_CATCH_UP = timedelta(seconds=2)


class Schedule:
    def __init__(
        self,
        client: discord.Client,
        owns: Callable[[int], bool],
        database: Database,
        room: Tables,
        studio: Studio,
        challenge: Challenge,
    ) -> None:
        preferences = studio.preferences
        self.podiums = Podiums(client, owns, challenge, StandingStore(database), studio)
        rounds = partial(Rounds, background=studio.background)
        self.departures = Departures(client, owns, DepartureStore(database), room, preferences)
        self.day_ends = rounds("ending days", self.podiums.end_days, _HOURLY)
        downtime = Downtime(client, challenge, room.outages)
        finish = partial(finish_erasures, database, room, preferences)
        self.erasures = rounds("finishing erasures", finish, _HOURLY)
        self._all = [
            self.erasures,
            rounds("noting downtime", downtime.check, CHECKED_EVERY),
            self.day_ends,
            rounds("calling the roll", self.departures.call_roll, _HOURLY),
            rounds("clearing leftovers", partial(clear_leftovers, database, room, owns), _HOURLY),
        ]
        if getattr(client, "shard_ids", None):
            chore = partial(catch_up, database, room, preferences)
            self._all.append(rounds("catching up with other processes", chore, _CATCH_UP))
        room.listeners.append(self._stage_changed)

    def begin(self) -> None:
        for rounds in self._all:
            rounds.begin()

    def close(self) -> None:
        for rounds in self._all:
            rounds.close()

    def _stage_changed(self, table: Table, before: TableState) -> None:
        """Look again when an attempt ends after its day: the podium may be waiting for it."""
        if before.day and table.state.expired(clock.now() + GRACE):
            self.day_ends.expect(clock.now())
