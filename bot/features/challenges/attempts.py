"""Beginning a person's one attempt at a challenge, and keeping its result up to date."""

import asyncio
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bot import clock
from bot.delivery.request import Request
from bot.features.challenges.challenge import SEAT, AttemptPolicy, Challenge, ComparedPolicy
from bot.features.challenges.store import AlreadyBegun, ChallengeStore, record_attempt
from bot.features.play.opening import TableStarter, blank_table
from bot.features.rankings.members import MemberChecker
from bot.runtime.pool import Pool, Urgency
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.database import Transaction
from bot.store.tables import Alongside
from bot.table.computers import computer_at
from bot.table.people import Sitter
from bot.table.state import Setup, TableState
from bot.table.terms import Stage
from engine.game.match import Match
from engine.game.rules import Rules
from engine.game.seats import Team
from engine.game.seed import Seed
from engine.players import Level, choose


@dataclass
class Attempts:
    store: ChallengeStore
    tables: Tables
    starter: TableStarter
    members: MemberChecker

    async def find_or_begin(
        self,
        request: Request,
        policy: AttemptPolicy,
        rules: Rules,
        seed: Seed,
        admit: Alongside,
        spent: str = "refuse-attempt-spent",
    ) -> tuple[Table, bool]:
        """Return the asker's attempt, and whether it is new. `admit` may refuse a new one."""

        async def begin(transaction: Transaction, new: TableState) -> None:
            await admit(transaction, new)
            await record_attempt(transaction, new, spent)

        while not (table_id := await self.store.table_of(seed, request.user_id)):
            setup = Setup(clock.now(), dict.fromkeys(Team, Level.MEDIUM))
            state = replace(
                blank_table(request, policy, rules, setup, seed),
                stage=Stage.PLAYING,
                sitters={SEAT: Sitter(request.person)},
            )
            try:
                return await self.starter.open(request, state, begin), True
            except AlreadyBegun:
                continue
        return await self.tables.find(table_id, request.venue, request.user_id), False

    async def play(
        self, request: Request, kind: type[ComparedPolicy], challenge: Challenge, admit: Alongside
    ) -> None:
        """Give the asker their hand at duplicate deals, or its result."""
        policy = kind(closes_at=challenge.closes_at, challenge=challenge)
        table, _ = await self.find_or_begin(request, policy, challenge.rules, challenge.seed, admit)
        await self.members.note_present(request.scope, request.person)
        await self.refresh(table)
        await self.starter.rejoin(request, table)

    async def read_policy(self, kind: type[ComparedPolicy], row: sqlite3.Row) -> ComparedPolicy:
        policy = await self._current_policy(kind, row["id"], Stage(row["stage"]).ended)
        if policy is None:
            raise ValueError("an attempt has no challenge")
        return policy

    async def refresh(self, table: Table) -> None:
        """Bring what an attempt knows of its challenge and its rivals up to date."""
        # Loop until the table matches the store: a concurrent refresh may write an older one.
        while isinstance(old := table.state.policy, ComparedPolicy) and not table.released:
            new = await self._current_policy(type(old), table.state.id, table.state.stage.ended)
            if new is None or new == table.state.policy:
                return
            await table.change(partial(replace, policy=new))

    async def refresh_all(self, wanted: Callable[[ComparedPolicy], bool]) -> None:
        for table in self.tables.loaded:
            if isinstance(policy := table.state.policy, ComparedPolicy) and wanted(policy):
                await self.refresh(table)
                await asyncio.sleep(0)

    async def _current_policy(
        self, kind: type[ComparedPolicy], table_id: int, ended: bool
    ) -> ComparedPolicy | None:
        if (found := await self.store.of_table(table_id)) is None:
            return None
        # The revision counts other divisions' changes too, which no hand shows.
        challenge = replace(found[0], revision=0)
        field = await self.store.contenders(challenge.id, found[1]) if ended else ()
        return kind(closes_at=challenge.closes_at, challenge=challenge, field=tuple(field))


async def play_alone(thinkers: Pool, state: TableState, match: Match) -> Match:
    """Have an attempt's computers, its partner's twin among them, finish a match's deal."""
    while seat := match.deal.turn:
        level, agreement = computer_at(state, seat)
        think = partial(choose, level, match.view(seat), match.seed.key, agreement)
        match = match.play((await thinkers.run(think, Urgency.LEISURE)).move)
    return match
