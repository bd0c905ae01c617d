"""Seeing that each table of the round in play is opened once, and comes to a result."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from bot import clock
from bot.features.tournaments import store
from bot.features.tournaments.commits import Commits
from bot.features.tournaments.rounds import Round, RoundTable
from bot.features.tournaments.settling import Settler
from bot.features.tournaments.table_opening import TableOpener
from bot.features.tournaments.table_policy import TournamentPolicy
from bot.features.tournaments.tournament import Tournament
from bot.runtime.registry import Tables
from bot.runtime.timings import Pauses
from bot.store.database import Database, Transaction
from bot.table import play
from bot.table.state import TableState
from bot.table.terms import Stage

log = logging.getLogger(__name__)

LONGEST_OVERTIME = timedelta(minutes=10)
"""Computers finish a table in moments. One that they can't must not hold the round for ever."""

# Lets clicks have the database and the registry between two tables.
_OPENING_GAP_SECONDS = 0.02


class _Overtaken(Exception):
    """The tournament has changed since a table was laid for it."""


@dataclass
class RoundTables:
    database: Database
    commits: Commits
    settler: Settler
    opener: TableOpener
    tables: Tables
    pauses: Pauses

    async def open_missing(self, tournament: Tournament) -> Tournament:
        """Open the tables that have been paired, and return the tournament as it then is."""
        played = tournament.round
        if played is None or played.over or all(table.table_id for table in played.tables):
            return tournament
        for table in played.tables:
            if table.table_id is None:
                await self._open(tournament, played.number, table.number)
                await asyncio.sleep(self.pauses.of(_OPENING_GAP_SECONDS))
        return await self.commits.change_reading(tournament.id, _as_it_is, tell_anyway=True)

    async def settle_lost(self, tournament: Tournament) -> None:
        """Give a result to each table that will never end with one."""
        if (played := tournament.round) is None or played.over:
            return
        for table in played.tables:
            if table.table_id and not table.result and await self._lost(played, table.table_id):
                log.warning("tournament %d: table %d was cut short", tournament.id, table.table_id)
                step = partial(self.settler.settled, table_id=table.table_id, stage=None)
                await self.commits.change_reading(tournament.id, step)

    async def wait_afresh(self, tournament_id: int) -> None:
        """Give people their whole time to come again. This writes nothing to the database."""
        for table in self.tables.loaded:
            policy = table.state.policy
            ours = (
                isinstance(policy, TournamentPolicy) and policy.fixture.tournament == tournament_id
            )
            if ours and table.state.stage is Stage.LOBBY:
                await table.change(lambda state: state.waiting_from(clock.now()))

    async def _open(self, tournament: Tournament, round_number: int, number: int) -> None:
        while True:
            played = tournament.rounds[round_number - 1]
            if played.over or played.table(number).table_id:
                return
            try:
                link = partial(_link, tournament, round_number, played.table(number))
                await self.opener.open(tournament, round_number, number, link)
                return
            except _Overtaken:
                if (latest := await store.load(self.database.read, tournament.id)) is None:
                    return
                tournament = latest

    async def _lost(self, played: Round, table_id: int) -> bool:
        """Tell whether a table is damaged, or ended without saying so."""
        if (table := await self.tables.get_if_sound(table_id)) is None:
            return True
        if played.overtime and clock.now() > played.ends_at + LONGEST_OVERTIME:
            await table.change(lambda state: state if state.stage.ended else play.stop(state, None))
        if not table.state.stage.ended:
            return False
        # It may have ended in the usual way since the tournament was read.
        unsettled = "SELECT result IS NULL FROM tournament_tables WHERE table_id = ?"
        return bool(await self.database.value(unsettled, (table_id,)))


async def _link(
    seen: Tournament, number: int, table: RoundTable, transaction: Transaction, state: TableState
) -> None:
    """Tie a new table to its round, unless that has ended or its people have changed."""
    latest = await store.load(transaction.run, seen.id)
    if latest is None or _basis(latest, number, table) != _basis(seen, number, table):
        raise _Overtaken
    await transaction.run(
        "UPDATE tournament_tables SET table_id = ?"
        " WHERE (tournament_id, round, number) = (?, ?, ?)",
        (state.id, seen.id, number, table.number),
    )


def _basis(tournament: Tournament, number: int, table: RoundTable) -> object:
    played = tournament.rounds[number - 1]
    people = [tournament.entrants[one] for one in table.seating.people]
    return played.over, played.overtime, played.table(table.number), people, tournament.organiser


async def _as_it_is(_: Transaction, tournament: Tournament) -> Tournament:
    return tournament
