"""Opening and closing the league's weeks. Nobody has to: each close opens the next."""

import asyncio
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from bot import clock
from bot.delivery.request import Request
from bot.delivery.venues import require_postable
from bot.errors import Refusal
from bot.features.challenges.challenge import Challenge, Contender
from bot.features.challenges.posts import ChallengePosts
from bot.features.challenges.schedule import ChallengeSchedule
from bot.features.challenges.store import (
    ChallengeStore,
    add_challenge,
    add_contenders,
    close_compared,
    read_contender,
    touch,
)
from bot.features.league.ladder import DEALS, LeaguePolicy, end_of_week, next_week
from bot.features.league.store import join, latest_week, save_moves
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.zones import scope_zone
from bot.store.database import Database, Transaction
from bot.store.preferences import Preferences
from bot.table.terms import Venue
from engine.game.seed import SEED_BYTES, Seed

_SHORTEST_WEEK = timedelta(days=2)
"""A week that opens later than this before Monday runs to the Monday after."""


@dataclass
class League:
    database: Database
    challenges: ChallengeStore
    posts: ChallengePosts
    schedule: ChallengeSchedule
    preferences: Preferences
    bars: SanctionStore

    async def join(self, request: Request) -> tuple[Challenge, bool]:
        """Return the week under way, with the asker in it, and tell whether they are new to it."""
        if not request.server.league:
            raise Refusal("refuse-league-off")
        async with self.database.transaction() as transaction:
            week = await latest_week(transaction.run, request.scope)
            if week is None or week.closed:
                require_postable(request)
                resting = await self._resting(week) if week else []
                week = await self._open(transaction, request.venue, week, resting)
            new = await join(transaction, week, request.person)
        zone = scope_zone(self.preferences, request.scope, request.venue.locale)
        await self.preferences.keep_zone(request.scope, zone)
        await self.posts.rescue(request, week)
        self.schedule.wake()
        return week, new

    async def show_switch(self, scope: int) -> None:
        """Have the week's message say that the league is now on, or off."""
        async with self.database.transaction() as transaction:
            if (week := await latest_week(transaction.run, scope)) and not week.closed:
                await touch(transaction, week.seed)
        self.schedule.wake()

    async def close(self, week: Challenge) -> bool:
        """Move everyone, and open the next week. A league that is off keeps its divisions."""
        on = self.preferences.server(week.scope).league
        rows = await self.challenges.contender_rows(week.id, None)
        sanctioned = await self.bars.sanctioned_predicate(week.scope)

        def moves() -> list[Contender]:
            members = list(map(read_contender, rows))
            gone = {one.person.id for one in members if sanctioned(one.person.id)}
            return next_week(members, gone)

        # Outside the transaction and off the event loop, so that no table waits for it.
        staying = await asyncio.to_thread(moves) if on else []
        async with self.database.transaction() as transaction:
            if not await close_compared(transaction, week, clock.now()):
                return False
            if on:
                await save_moves(transaction, week, staying)
            if staying:
                await self._open(transaction, week.venue, week, staying)
        return True

    async def _resting(self, week: Challenge) -> list[Contender]:
        """Return the members of a week that closed while the league was off."""
        return [
            Contender(one.person, division=one.division, missed=one.missed)
            for one in await self.challenges.contenders(week.id)
            if one.next_division is None and not (one.declined or one.person.forgotten)
        ]

    async def _open(
        self,
        transaction: Transaction,
        venue: Venue,
        previous: Challenge | None,
        members: Sequence[Contender],
    ) -> Challenge:
        now, zone = clock.now(), scope_zone(self.preferences, venue.scope, venue.locale)
        week = Challenge(
            kind=LeaguePolicy.kind,
            venue=venue,
            rules=self.preferences.server(venue.scope).table_rules.for_duplicate(DEALS),
            seed=Seed(secrets.token_bytes(SEED_BYTES)),
            opened_at=now,
            closes_at=end_of_week(now, zone, _SHORTEST_WEEK),
            previous_id=previous.id if previous else None,
        )
        week = await add_challenge(transaction, week)
        await add_contenders(transaction, week, members)
        return week
