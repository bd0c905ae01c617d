"""All that the bot does by the clock."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

import discord

from bot import clock
from bot.daily.challenge import Challenge
from bot.daily.downtime import CHECKED_EVERY, Downtime
from bot.daily.podiums import Podiums
from bot.live.room import Room
from bot.live.table import Table
from bot.ranking.days import GRACE
from bot.screens.studio import Studio
from bot.store.boards import BoardStore
from bot.store.database import Database
from bot.store.departures import DepartureStore
from bot.table.state import TableState
from bot.upkeep.departures import Departures
from bot.upkeep.forgetting import catch_up, finish_erasures
from bot.upkeep.leftovers import clear_leftovers
from bot.upkeep.rounds import Rounds

_HOURLY = timedelta(hours=1)
_CATCH_UP = timedelta(seconds=2)


class Schedule:
    def __init__(
        self,
        client: discord.Client,
        owns: Callable[[int], bool],
        database: Database,
        room: Room,
        studio: Studio,
        challenge: Challenge,
    ) -> None:
        preferences = studio.preferences
        self.podiums = Podiums(client, owns, challenge, BoardStore(database), studio)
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
