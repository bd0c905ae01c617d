"""Starting a tournament's next round, the first included."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from pydantic import ValidationError

from bot import clock
from bot.delivery.opening import new_table
from bot.delivery.writer import Presenter
from bot.errors import Refusal
from bot.events import Ready
from bot.features.rankings.bars import Bars, Read
from bot.features.rankings.results import count_result
from bot.features.routes import Routes
from bot.features.tournaments import store
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.model import entries, progress
from bot.features.tournaments.model.progress import pair
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Presence,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.running.policy import DuplicatePolicy, TournamentPolicy, policy_for
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.table_hand import tournament_hand
from bot.runtime.background import Background
from bot.runtime.registry import Tables
from bot.runtime.shards import Shards
from bot.runtime.table import Table
from bot.runtime.timings import Pauses
from bot.settings import Settings
from bot.store.database import Database, Transaction
from bot.store.rows import read_count
from bot.store.tables import Alongside, count_choices
from bot.table import play
from bot.table.forgetting import former_player
from bot.table.people import NOBODY, Person, Sitter
from bot.table.policy import Policy
from bot.table.state import Setup, TableState
from bot.table.terms import Author, Stage
from engine.game.seats import Points, Seat, Team
from engine.game.seed import SEED_BYTES, Seed
from engine.game.sheet import Sheet
from engine.players import Level
from engine.tournament.seating import Seating
from engine.tournament.standings import Moves, TableResult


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


routes = Routes()

# It has no public message.
_PRESENTER = Presenter(tournament_hand, tournament_hand)


@dataclass
class TableOpener:
    tables: Tables

    async def open(
        self, tournament: Tournament, round_number: int, table_number: int, alongside: Alongside
    ) -> Table:
        """Seat a table's people, to wait for them. `alongside` notes its id on the round."""
        plan, played = tournament.plan, tournament.rounds[round_number - 1]
        if plan.duplicate:
            # The level of a person's partner, so that every computer of the round plays alike.
            rules, level, seed = plan.rules.for_duplicate(plan.deals), Level.PARTNER, played.seed
        else:
            rules, level, seed = plan.rules.with_options(deal_limit=plan.deals), Level.HARD, None
        policy = policy_for(tournament, round_number, table_number)
        setup = Setup(clock.now(), dict.fromkeys(Team, level))
        state = new_table(policy, tournament.scope, tournament.venue, NOBODY, rules, setup, seed)
        people = tournament.people_at(played.table(table_number))
        sitters = {seat: _expected(seat, person) for seat, person in people.items()}
        return await self.tables.open(replace(state, sitters=sitters), alongside)


@routes.table_kind(TournamentPolicy, _PRESENTER)
@routes.table_kind(DuplicatePolicy, _PRESENTER)
async def read_policy(row: sqlite3.Row, *, store: TournamentStore) -> Policy:
    if tournament := await store.of_table(row["id"]):
        for played in tournament.rounds:
            for table in played.tables:
                if table.table_id == row["id"]:
                    return policy_for(tournament, played.number, table.number)
    raise LookupError("no round has this table")


def _expected(seat: Seat, person: Person) -> Sitter:
    if person.forgotten:
        return Sitter(former_player(seat), away=True, left=True)
    return Sitter(person, away=True)


_LAST_CHOICES = (
    "SELECT seat, author, max(at) FROM moves"
    " WHERE table_id = ? AND had_choice AND at < ? GROUP BY seat"
)


@dataclass
class Settler:
    commits: Commits
    pauses: Pauses

    async def settle(self, transaction: Transaction, table_id: int, stage: Stage | None) -> bool:
        """Keep a table's result, if a round is waiting for it. Tell whether one was."""
        before = await store.load_for_table(transaction.run, table_id)
        if before is None:
            return False
        after = await self.settled(transaction, before, table_id, stage)
        if after is before:
            return False
        await self.commits.save(transaction, before, entries.tidied(after))
        await store.mark_stale(transaction, before.id)
        return True

    async def settled(
        self, transaction: Transaction, tournament: Tournament, table_id: int, stage: Stage | None
    ) -> Tournament:
        """Return a tournament with the result of a table, whose stage is None if it is lost."""
        played = tournament.round
        tables = played.tables if played else ()
        table = next((one for one in tables if one.table_id == table_id), None)
        if played is None or table is None:
            return tournament
        deals, moves = await _deals(transaction, table_id), await _moves(transaction, played, table)
        result = TableResult(table.seating, deals, moves)
        table = replace(table, result=result, cut_short=stage is not Stage.FINISHED)
        pause = timedelta(seconds=self.pauses.of(progress.BREAK.total_seconds()))
        return progress.record(tournament, table, clock.now(), pause)


async def _deals(transaction: Transaction, table_id: int) -> tuple[Points, ...]:
    """Return each deal's score, up to any whose count is damaged."""
    query = "SELECT CAST(count AS BLOB) AS count FROM counts WHERE table_id = ? ORDER BY deal"
    sheet = Sheet()
    with suppress(ValidationError):
        for row in await transaction.run(query, (table_id,)):
            sheet = sheet.add(read_count(row))
    return tuple(line.score for line in sheet.lines)


async def _moves(transaction: Transaction, played: Round, table: RoundTable) -> dict[int, Moves]:
    """Count who made each person's choices. The time limit excuses whoever had made their last."""
    assert table.table_id
    choices = await count_choices(transaction, table.table_id, played.overtime_at)
    if played.overtime_at:
        last = await transaction.run(
            _LAST_CHOICES, (table.table_id, played.overtime_at.timestamp())
        )
        away = {row["seat"] for row in last if row["author"] == Author.STAND_IN}
        choices = [one for one in choices if one.seat not in away]
        choices += [
            one for one in await count_choices(transaction, table.table_id) if one.seat in away
        ]
    return {
        entrant: Moves(
            sum(one.own for one in choices if one.seat is seat),
            sum(one.stand_in for one in choices if one.seat is seat),
        )
        for seat, entrant in table.seating.seats.items()
        if entrant in table.seating.people
    }


_DUE = (
    "SELECT id, venue_guild_id FROM tables CROSS JOIN tournament_tables ON table_id = id"
    " JOIN tournament_rounds USING (tournament_id, round) WHERE sealed AND ended_at IS NOT NULL"
)
_UNSEAL = "UPDATE tables SET sealed = 0 WHERE id = ? AND sealed RETURNING voided"


@dataclass
class Unsealer:
    database: Database
    tables: Tables
    shards: Shards

    async def unseal_due(self) -> None:
        """Count each such match once, however often this is run or cut short."""
        for table_id, guild_id in await self.database.read(_DUE):
            if self.shards.owns(guild_id) and (table := await self.tables.get_if_sound(table_id)):
                async with self.database.transaction() as transaction:
                    unsealed = await transaction.run(_UNSEAL, (table_id,))
                    stands = unsealed and not unsealed[0]["voided"]
                    if stands and table.state.stage is Stage.FINISHED:
                        await count_result(transaction, table.state)


@routes.on(TournamentChanged)
async def after_round(
    event: TournamentChanged, *, unsealer: Unsealer, background: Background
) -> None:
    tournament = event.tournament
    if tournament.plan.duplicate and any(one.over for one in tournament.rounds):
        background.start(unsealer.unseal_due(), f"tournament {tournament.id}")


@routes.on(Ready)
async def after_restart(_: Ready, *, unsealer: Unsealer, background: Background) -> None:
    background.start(unsealer.unseal_due(), "unsealing duplicate rounds")


class TableUpdates:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._in_order = asyncio.Lock()

    async def pass_on(self, tournament: Tournament) -> None:
        async with self._in_order:
            update = partial(_updated, tournament)
            behind = [one for one in self._tables.loaded if update(one.state) is not one.state]
            await asyncio.gather(*(table.change(update) for table in behind))


@routes.on(TournamentChanged)
async def update_tables(
    event: TournamentChanged, *, updates: TableUpdates, background: Background
) -> None:
    if event.tournament.rounds:
        background.start(updates.pass_on(event.tournament), f"tournament {event.tournament.id}")


def _updated(tournament: Tournament, state: TableState) -> TableState:
    old = state.policy
    if not isinstance(old, TournamentPolicy) or old.fixture.tournament != tournament.id:
        return state
    # A table may have been opened since this change was told.
    if old.fixture.latest_round > len(tournament.rounds):
        return state
    new = policy_for(tournament, old.fixture.round, old.fixture.number)
    return state if new == old else replace(state, policy=new)
