"""A round from start to end: pairing it, opening its tables, and recording their results."""

import asyncio
import logging
import secrets
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot import clock
from bot.delivery.screens import new_table
from bot.errors import Refusal
from bot.features.rankings.results import count_result
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.tournaments import store
from bot.features.tournaments.model import entries, progress
from bot.features.tournaments.model.tournament import (
    FEWEST_PEOPLE,
    Presence,
    Round,
    RoundTable,
    Status,
    Tournament,
)
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.running.policy import TournamentPolicy, policy_for
from bot.features.tournaments.store import results
from bot.runtime.registry import Tables
from bot.runtime.timings import Pauses
from bot.settings import Settings, Shards
from bot.store.database import Database, Read, Transaction
from bot.store.results import unseal
from bot.table import play
from bot.table.people import NOBODY, Person, Sitter
from bot.table.presence import former_player
from bot.table.state import Setup, TableState
from bot.table.terms import Stage
from engine.game.seats import Seat, Team
from engine.game.seed import SEED_BYTES, Seed
from engine.players import Level
from engine.tournament.seating import RoundSeating

log = logging.getLogger(__name__)

LONGEST_OVERTIME = timedelta(minutes=10)
"""Computers finish a table in moments. One still going after this is stopped, to end the round."""
# A pause after opening each table, so that clicks get a turn at the database and the registry.
_OPENING_GAP_SECONDS = 0.02


class TooFew(Refusal):
    def __init__(self, some_busy: bool) -> None:
        key = "refuse-tournament-too-few-free" if some_busy else "refuse-tournament-too-few"
        super().__init__(key, fewest=FEWEST_PEOPLE)


class BotFull(Refusal):
    def __init__(self) -> None:
        super().__init__("refuse-full-house")


class _Outdated(Exception):
    """The tournament has changed since a table was prepared for it."""


@dataclass
class RoundRunner:
    database: Database
    commits: Commits
    bars: SanctionStore
    tables: Tables
    shards: Shards
    settings: Settings
    pauses: Pauses

    def __post_init__(self) -> None:
        self._updating = asyncio.Lock()

    @property
    def break_length(self) -> timedelta:
        return timedelta(seconds=self.pauses.of(progress.BREAK.total_seconds()))

    # Pairing

    async def start_round(
        self, tournament_id: int, number: int, *, if_due: bool = False
    ) -> Tournament:
        """Pair a round and commit it, unless that has been done. Its tables are opened after.

        With `if_due`, a start that the organiser moves meanwhile doesn't happen.
        """
        seed = Seed(secrets.token_bytes(SEED_BYTES))
        while True:
            if (snapshot := await store.load(self.database.read, tournament_id)) is None:
                raise Refusal("refuse-tournament-unknown")
            moved = if_due and not snapshot.start_is_due(clock.now())
            if len(snapshot.rounds) >= number or snapshot.paused or moved:
                return snapshot
            lineup = await self._without_ineligible(entries.pruned(snapshot))
            if number == 1:
                await self._require_capacity()
            seatings = (
                await asyncio.to_thread(progress.pair, lineup, seed) if lineup.playing else ()
            )
            step = partial(self._begin, lineup=lineup, seatings=seatings, seed=seed)
            after = await self.commits.change_with(tournament_id, step)
            if len(after.rounds) >= number or not after.playing:
                return after

    async def without_barred(self, tournament: Tournament) -> Tournament:
        is_barred = await self.bars.barred_predicate(tournament.scope)
        barred = [one.number for one in tournament.playing if is_barred(one.person.id)]
        return entries.exclude(tournament, barred, Presence.BARRED)

    async def _without_ineligible(self, tournament: Tournament) -> Tournament:
        """Leave out whoever can't play the next round."""
        tournament.require_unended()
        tournament = await self.without_barred(tournament)
        if tournament.status is not Status.SIGN_UP:
            return tournament
        lineup = await without_busy(self.database.read, progress.close_sign_up(tournament))
        if len(lineup.playing) < FEWEST_PEOPLE:
            raise TooFew(some_busy=False)
        return lineup

    async def _begin(
        self,
        _: Transaction,
        tournament: Tournament,
        lineup: Tournament,
        seatings: tuple[RoundSeating, ...],
        seed: Seed,
    ) -> Tournament:
        if len(tournament.rounds) > len(lineup.rounds):
            return tournament
        latest = await self._without_ineligible(tournament)
        if not latest.playing:
            return latest
        # The people or the plan changed during the pairing, which is done again.
        if (latest.playing, latest.plan) != (lineup.playing, lineup.plan) or latest.paused:
            return tournament
        return progress.begin_round(latest, seatings, seed, clock.now())

    async def _require_capacity(self) -> None:
        """Refuse a start while the bot is at its limit of tables. Later rounds never wait."""
        in_play = await store.count_tables_in_play(self.database.read, self.shards.owns)
        if in_play + len(self.tables.public) >= self.settings.max_tables:
            raise BotFull

    # Opening the tables

    async def open_tables(self, tournament: Tournament) -> Tournament:
        """Open the tables that have been paired, and return the tournament as it then is."""
        round_ = tournament.round
        if round_ is None or round_.over or all(table.table_id for table in round_.tables):
            return tournament
        for table in round_.tables:
            if table.table_id is None:
                await self._open(tournament, round_.number, table.number)
                await asyncio.sleep(self.pauses.of(_OPENING_GAP_SECONDS))
        return await self.commits.change_with(tournament.id, _unchanged, always_emit=True)

    async def _open(self, tournament: Tournament, round_number: int, number: int) -> None:
        while True:
            round_ = tournament.rounds[round_number - 1]
            if round_.over or round_.table(number).table_id:
                return
            try:
                link = partial(_link, tournament, round_number, round_.table(number))
                await self.tables.open(_new_state(tournament, round_number, number), link)
                return
            except _Outdated:
                if (latest := await store.load(self.database.read, tournament.id)) is None:
                    return
                tournament = latest

    # While they play

    async def update_tables(self, tournament: Tournament) -> None:
        """Give its loaded tables the policy that follows from a change, in the changes' order."""
        async with self._updating:
            update = partial(_with_latest_policy, tournament)
            outdated_tables = [
                one for one in self.tables.loaded if update(one.state) is not one.state
            ]
            await asyncio.gather(*(table.change(update) for table in outdated_tables))

    async def restart_waiting(self, tournament_id: int) -> None:
        """Restart the countdown of tables that wait for people, without writing to the database."""
        for table in self.tables.loaded:
            policy = table.state.policy
            fixture = policy.fixture if isinstance(policy, TournamentPolicy) else None
            if fixture and fixture.tournament == tournament_id and table.state.stage is Stage.LOBBY:
                await table.change(lambda state: state.waiting_from(clock.now()))

    # Results

    async def settle(self, transaction: Transaction, table_id: int, stage: Stage) -> bool:
        """Store a result in the transaction that ends its match. Tell whether a round needed it."""
        before = await store.load_for_table(transaction.run, table_id)
        if before is None:
            return False
        after = await self._with_result(
            transaction, before, table_id, cut_short=stage is not Stage.FINISHED
        )
        if after is before:
            return False
        await self.commits.save(transaction, before, entries.pruned(after))
        await store.mark_stale(transaction, before.id)
        return True

    async def settle_broken_tables(self, tournament: Tournament) -> None:
        """Give a result to each table that will never end with one."""
        if (round_ := tournament.round) is None or round_.over:
            return
        for table in round_.tables:
            if (
                table.table_id
                and not table.result
                and await self._will_never_report(round_, table.table_id)
            ):
                log.warning("tournament %d: table %d was cut short", tournament.id, table.table_id)
                step = partial(self._with_result, table_id=table.table_id, cut_short=True)
                await self.commits.change_with(tournament.id, step)

    async def _will_never_report(self, round_: Round, table_id: int) -> bool:
        """Tell whether a table is damaged, or ended without its result being recorded."""
        if (table := await self.tables.get_unless_damaged(table_id)) is None:
            return True
        if round_.overtime and clock.now() > round_.ends_at + LONGEST_OVERTIME:
            await table.change(lambda state: state if state.stage.ended else play.stop(state, None))
        if not table.state.stage.ended:
            return False
        # It may have ended in the usual way since the tournament was read.
        return await results.lacks_result(self.database, table_id)

    async def _with_result(
        self, transaction: Transaction, tournament: Tournament, table_id: int, *, cut_short: bool
    ) -> Tournament:
        round_ = tournament.round
        tables = round_.tables if round_ else ()
        table = next((one for one in tables if one.table_id == table_id), None)
        if round_ is None or table is None:
            return tournament
        result = await results.read_result(transaction, round_, table)
        table = replace(table, result=result, cut_short=cut_short)
        return progress.record(tournament, table, clock.now(), self.break_length)

    async def unseal_due(self) -> None:
        """Add the matches of ended duplicate rounds to the histories and stats, each only once."""
        for table_id in await results.tables_to_unseal(self.database, self.shards.owns):
            if table := await self.tables.get_unless_damaged(table_id):
                async with self.database.transaction() as transaction:
                    counts = await unseal(transaction, table_id)
                    if counts and table.state.stage is Stage.FINISHED:
                        await count_result(transaction, table.state)


async def without_busy(read: Read, tournament: Tournament) -> Tournament:
    """At a start or after a pause, leave out those who are playing in another tournament."""
    elsewhere = await store.playing_elsewhere(read, tournament)
    busy = [one.number for one in tournament.playing if one.person.id in elsewhere]
    tournament = entries.exclude(tournament, busy, Presence.MISSED_ROUND)
    if busy and len(tournament.playing) < FEWEST_PEOPLE:
        raise TooFew(some_busy=True)
    return tournament


def _new_state(tournament: Tournament, round_number: int, number: int) -> TableState:
    """Return a table that waits for its people, each of them seated and marked as away."""
    plan, round_ = tournament.plan, tournament.rounds[round_number - 1]
    if plan.duplicate:
        # The level of a person's partner, so that every computer of the round plays alike.
        level, seed = Level.PARTNER, round_.seed
    else:
        level, seed = Level.HARD, None
    policy, rules = policy_for(tournament, round_number, number), plan.table_rules
    setup = Setup(clock.now(), dict.fromkeys(Team, level))
    state = new_table(policy, tournament.scope, tournament.venue, NOBODY, rules, setup, seed)
    people = tournament.people_at(round_.table(number))
    return replace(state, sitters={seat: _absent_sitter(seat, one) for seat, one in people.items()})


def _absent_sitter(seat: Seat, person: Person) -> Sitter:
    if person.forgotten:
        return Sitter(former_player(seat), away=True, left=True)
    return Sitter(person, away=True)


async def _link(
    snapshot: Tournament,
    number: int,
    table: RoundTable,
    transaction: Transaction,
    state: TableState,
) -> None:
    """Link a new table to its round, unless that has ended or its people have changed."""
    latest = await store.load(transaction.run, snapshot.id)
    expected = _seating_facts(snapshot, number, table)
    if latest is None or _seating_facts(latest, number, table) != expected:
        raise _Outdated
    await store.link_table(transaction, snapshot.id, number, table.number, state.id)


def _seating_facts(tournament: Tournament, number: int, table: RoundTable) -> object:
    """Return all that a new table depends on, to compare two states of a tournament."""
    round_ = tournament.rounds[number - 1]
    people = [tournament.entrants[one] for one in table.seating.people]
    return round_.over, round_.overtime, round_.table(table.number), people, tournament.organiser


async def _unchanged(_: Transaction, tournament: Tournament) -> Tournament:
    return tournament


def _with_latest_policy(tournament: Tournament, state: TableState) -> TableState:
    old = state.policy
    if not isinstance(old, TournamentPolicy) or old.fixture.tournament != tournament.id:
        return state
    # A table may have been opened since this change was emitted.
    if old.fixture.latest_round > len(tournament.rounds):
        return state
    new = policy_for(tournament, old.fixture.round, old.fixture.number)
    return state if new == old else replace(state, policy=new)
