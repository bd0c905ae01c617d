"""A season's board, kept equal to what its tournaments have earned.

A void, a removal or an erasure only lists the ended tournaments that it touches, by a trigger.
Each is then recounted in a short transaction of its own, so that no table waits for them all.
"""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot import clock
from bot.events import Ready
from bot.features.privacy.erasure import PAUSE_SECONDS
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.standing_store import ADD_TO_LINE
from bot.features.routes import Routes
from bot.features.seasons.store import open_number, stored_board
from bot.features.tournaments import store
from bot.features.tournaments.events import PlacingsChanged, TournamentEnded
from bot.features.tournaments.model.tournament import Presence, Tournament
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.store.results import store_placings
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.settings import Shards
from bot.store.database import Database, Transaction
from bot.store.personal_data import PeopleErased

log = logging.getLogger(__name__)
routes = Routes()

_RECOUNTS = "recounting tournaments"
_EARNED = (
    "FROM season_points LEFT JOIN tournament_people USING (tournament_id, entrant)"
    " LEFT JOIN former_entrants USING (tournament_id, entrant) WHERE tournament_id = :tournament"
)
_LINE = "coalesce(line, user_id)"


@dataclass
class Recounts:
    database: Database
    commits: Commits
    shards: Shards
    scheduler: Scheduler

    async def run(self) -> None:
        """Recount this process's tournaments, newest first: the open season is the most read."""
        found = await self.database.read(
            "SELECT id, venue_guild_id FROM tournament_recounts"
            " CROSS JOIN tournaments ON id = tournament_id ORDER BY tournament_id DESC"
        )
        for done, key in enumerate(key for key, guild in found if self.shards.owns(guild)):
            if done:
                await asyncio.sleep(PAUSE_SECONDS)
            try:
                await self._recount(key)
            except sqlite3.OperationalError:
                # A full or busy disk: the scheduler tries again in a minute.
                raise
            except Exception:
                log.exception("tournament %d: it could not be recounted", key)

    async def run_after_commit(self) -> None:
        await self.database.committed()
        self.scheduler.expect(_RECOUNTS, clock.now())

    async def finish_season(self, scope: int, season: int) -> None:
        """Bring one season's board up to date now."""
        for (key,) in await self.database.read(
            "SELECT tournament_id FROM tournament_recounts"
            " JOIN season_tournaments USING (tournament_id) WHERE guild_id = ? AND season = ?",
            (scope, season),
        ):
            await self._recount(key)

    async def _recount(self, key: int) -> None:
        async with self.database.transaction() as transaction:
            take = "DELETE FROM tournament_recounts WHERE tournament_id = ?"
            owed = await transaction.change(take, (key,))
            if not (owed and (tournament := await store.load(transaction.run, key))):
                return
            await store_placings(transaction, tournament)
            await _count(transaction, tournament)
        await self.commits.tell(tournament)


@routes.on(Ready)
async def begin(_: Ready, *, scheduler: Scheduler, recounts: Recounts) -> None:
    scheduler.repeat(_RECOUNTS, recounts.run, HOURLY)


@routes.on(ResultsChanged)
@routes.on(PeopleErased)
async def recount_soon(_: object, *, recounts: Recounts, background: Background) -> None:
    background.start(recounts.run_after_commit(), _RECOUNTS)


@routes.on(TournamentEnded)
async def count_tournament(event: TournamentEnded) -> None:
    transaction, tournament = event
    season = await open_number(transaction.run, tournament.scope)
    await transaction.run(
        "INSERT OR IGNORE INTO season_tournaments (tournament_id, guild_id, season)"
        " VALUES (?, ?, ?)",
        (tournament.id, tournament.scope, season),
    )
    await _count(transaction, tournament)


@routes.on(PlacingsChanged)
async def recount_tournament(event: PlacingsChanged) -> None:
    await _count(event.transaction, event.tournament)


async def _count(transaction: Transaction, tournament: Tournament) -> None:
    """Replace what a tournament earned on its season's board, even a closed one."""
    key, where = (tournament.id,), "WHERE tournament_id = ?1"
    for season, before in await transaction.run(
        f"SELECT season, left_out FROM season_tournaments {where}", key
    ):
        without = left_out(tournament, json.loads(before))
        await transaction.run(
            f"UPDATE season_tournaments SET left_out = ?2 {where}",
            (*key, json.dumps(sorted(without))),
        )
        await _add_to_board(transaction, tournament, season, sign=-1)
        await transaction.run(f"DELETE FROM season_points {where}", key)
        await transaction.run(
            "INSERT INTO season_points (tournament_id, entrant, points, won) SELECT ?,"
            " json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')"
            " FROM json_each(?)",
            (*key, json.dumps(earnings(tournament, without))),
        )
        await _add_to_board(transaction, tournament, season, sign=1)


async def _add_to_board(
    transaction: Transaction, tournament: Tournament, season: int, sign: int
) -> None:
    """Add a tournament's stored points to the board or, with a sign of -1, take them off."""
    key = {"tournament": tournament.id, "guild": tournament.scope, "board": stored_board(season)}
    await transaction.run(
        "INSERT INTO standings (guild_id, board, user_id, score, played, wins)"
        f" SELECT :guild, :board, {_LINE}, :sign * points, :sign, :sign * won"
        f" {_EARNED} AND {_LINE} IS NOT NULL {ADD_TO_LINE}",
        key | {"sign": sign},
    )
    if sign < 0:
        await transaction.run(
            "DELETE FROM standings WHERE guild_id = :guild AND board = :board AND played <= 0"
            f" AND user_id IN (SELECT {_LINE} {_EARNED})",
            key,
        )
    else:
        # A board takes its names from the careers, and a placing needs no match that counted.
        await transaction.run(
            "INSERT OR IGNORE INTO careers"
            " (guild_id, user_id, name, username, matches, wins, taken, made, capots, belotes)"
            f" SELECT :guild, user_id, name, username, 0, 0, 0, 0, 0, 0 {_EARNED} AND {_LINE} > 0",
            key,
        )


class Earning(NamedTuple):
    entrant: int
    points: int
    won: bool


def left_out(tournament: Tournament, before: Collection[int] | None) -> frozenset[int]:
    """Return the entrants who count for nothing, given those who last did, if it has been counted.

    Someone who is forgotten afterwards stays as they were, so that nobody else's points move.
    """
    removed = (one for one in tournament.entrants.values() if one.presence is Presence.REMOVED)
    return tournament.unranked | {
        one.number
        for one in removed
        if before is None or one.number in before or not one.person.forgotten
    }


def earnings(tournament: Tournament, without: frozenset[int]) -> list[Earning]:
    """Give a point for playing, and one for each person ranked below who played too."""
    if tournament.voided:
        return []
    everyone = {key: replace(one, presence=Presence.IN) for key, one in tournament.entrants.items()}
    lines = replace(tournament, entrants=everyone, unranked=without).standings
    ranks = {one: line.rank for line in lines if not line.away for one in line.people}
    ranked = list(filter(None, ranks.values()))
    return [
        Earning(one, 1 + sum(other > rank for other in ranked if rank), won=rank == 1)
        for one, rank in ranks.items()
    ]
