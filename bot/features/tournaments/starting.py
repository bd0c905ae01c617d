"""Starting a tournament's next round, the first included."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot import clock
from bot.errors import Refusal
from bot.features.rankings.sanction_store import Bars, Read
from bot.features.tournaments import entries, progress, store
from bot.features.tournaments.commits import Commits
from bot.features.tournaments.entrants import Presence
from bot.features.tournaments.pairing import pair
from bot.features.tournaments.plan import FEWEST_PEOPLE
from bot.features.tournaments.tournament import Status, Tournament
from bot.runtime.registry import Tables
from bot.runtime.shards import Shards
from bot.settings import Settings
from bot.store.database import Database, Transaction
from engine.game.seed import SEED_BYTES, Seed
from engine.tournament.seating import Seating


class TooFew(Refusal):
    def __init__(self, some_busy: bool) -> None:
        key = "refuse-tournament-too-few-free" if some_busy else "refuse-tournament-too-few"
        super().__init__(key, fewest=FEWEST_PEOPLE)


class HouseFull(Refusal):
    def __init__(self) -> None:
        super().__init__("refuse-full-house")


@dataclass
class Starter:
    database: Database
    commits: Commits
    bars: Bars
    tables: Tables
    shards: Shards
    settings: Settings

    async def start_round(self, tournament_id: int, number: int) -> Tournament:
        """Pair a round and commit it, unless that has been done. Its tables are opened after."""
        seed = Seed(secrets.token_bytes(SEED_BYTES))
        while True:
            if (seen := await store.load(self.database.read, tournament_id)) is None:
                raise Refusal("refuse-tournament-unknown")
            if len(seen.rounds) >= number:
                return seen
            lineup = await self._lined_up(entries.tidied(seen))
            if number == 1:
                await self._require_room()
            seatings = await asyncio.to_thread(pair, lineup, seed) if lineup.playing else ()
            step = partial(self._begin, lineup=lineup, seatings=seatings, seed=seed)
            after = await self.commits.change_reading(tournament_id, step)
            if len(after.rounds) >= number or not after.playing:
                return after

    async def without_barred(self, tournament: Tournament) -> Tournament:
        is_barred = await self.bars.recogniser(tournament.scope)
        barred = [one.number for one in tournament.playing if is_barred(one.person.id)]
        return entries.set_aside(tournament, barred, Presence.BARRED)

    async def _lined_up(self, tournament: Tournament) -> Tournament:
        """Leave out whoever can't play the next round."""
        tournament.require_unended()
        return await _without_busy(self.database.read, await self.without_barred(tournament))

    async def _begin(
        self,
        _: Transaction,
        tournament: Tournament,
        lineup: Tournament,
        seatings: tuple[Seating, ...],
        seed: Seed,
    ) -> Tournament:
        if len(tournament.rounds) > len(lineup.rounds):
            return tournament
        latest = await self._lined_up(tournament)
        if not latest.playing:
            return latest
        # Someone came or went during the pairing, which is done again.
        if latest.playing != lineup.playing:
            return tournament
        return progress.begin_round(latest, seatings, seed, clock.now())

    async def _require_room(self) -> None:
        """Hold a start back while the bot is full. Once started, no round waits for room."""
        in_play = await _tables_in_play(self.database.read, self.shards.owns)
        if in_play + len(self.tables.public) >= self.settings.max_tables:
            raise HouseFull


async def _without_busy(read: Read, tournament: Tournament) -> Tournament:
    if tournament.status is not Status.SIGN_UP:
        return tournament
    elsewhere = await store.playing_elsewhere(read, tournament)
    busy = [one.number for one in tournament.playing if one.person.id in elsewhere]
    tournament = entries.set_aside(progress.close_sign_up(tournament), busy, Presence.DROPPED)
    if len(tournament.playing) < FEWEST_PEOPLE:
        raise TooFew(bool(busy))
    return tournament


async def _tables_in_play(read: Read, owns: Callable[[int], bool]) -> int:
    found = await read(
        "SELECT venue_guild_id, count(*) FROM tournaments JOIN tournament_tables"
        " ON tournament_id = id WHERE ended_at IS NULL AND result IS NULL GROUP BY id",
        (),
    )
    return sum(count for guild_id, count in found if owns(guild_id))
