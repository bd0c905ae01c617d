"""What people ask of a tournament. Each request is committed or refused, and returns the result.

Who may organise is for the caller to check.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

import discord

from bot import clock
from bot.delivery.failures import CUT_OFF
from bot.errors import Refusal
from bot.features.rankings.members import MOST_IN_A_REQUEST, people_in
from bot.features.rankings.sanction_store import Barred, Sanction, is_under, keep_off_boards
from bot.features.tournaments import store
from bot.features.tournaments.events import Act, Acted
from bot.features.tournaments.model import entries, planning, progress
from bot.features.tournaments.model.tournament import (
    MOST_OPEN,
    MOST_OPEN_FRIENDLIES,
    Announcement,
    EarlyEnd,
    Plan,
    Status,
    Tournament,
)
from bot.features.tournaments.running.commits import Commits, Step
from bot.features.tournaments.running.rounds import RoundRunner, without_busy
from bot.messages.text import mention, timestamp
from bot.store.database import Database, Read, Transaction
from bot.table.people import Person
from bot.table.terms import Venue


@dataclass
class Director:
    database: Database
    commits: Commits
    rounds: RoundRunner

    async def create(self, scope: int, venue: Venue, organiser: Person, plan: Plan) -> Tournament:
        """Open a sign-up. The organiser joins like anyone else."""
        _require_near(plan)
        new = Tournament(
            scope=scope, venue=venue, organiser=organiser, plan=plan, created_at=clock.now()
        )
        async with self.database.transaction() as transaction:
            if plan.friendly and await is_under(transaction.run, Sanction.BAR, scope, organiser.id):
                raise Barred
            new = await _add(transaction, planning.keep_time(new, self.commits.zone(new)))
        await self.commits.emit_change(new)
        return new

    async def publish(self, source: Tournament, starts: Sequence[datetime], by: Person) -> None:
        """Open a sign-up with the same plan for each of these dates, or for none."""
        zone, now = self.commits.zone(source), clock.now()
        copies = [planning.on_another_date(source, one, by, zone, now) for one in sorted(starts)]
        async with self.database.transaction() as transaction:
            added = [await _add(transaction, one) for one in copies]
        for one in added:
            await self.commits.emit_change(one)

    async def edit(self, tournament_id: int, change: Callable[[Plan], Plan]) -> Tournament:
        """Change the plan as it is now, until the start."""

        def step(tournament: Tournament) -> Tournament:
            tournament.require_sign_up("refuse-tournament-plan-fixed")
            plan, zone = change(tournament.plan), self.commits.zone(tournament)
            if plan.starts_at != tournament.plan.starts_at:
                _require_near(plan)
            return planning.edit(tournament, plan, zone, clock.now())

        return await self.commits.change(tournament_id, step)

    async def keep_time(self, tournament_id: int) -> Tournament:
        """Have the weeks that follow start on this one's day, at its time."""
        return await self.commits.change(
            tournament_id, lambda one: planning.keep_time(one, self.commits.zone(one))
        )

    async def announce(self, tournament_id: int, role_id: int) -> Tournament:
        def step(tournament: Tournament) -> Tournament:
            tournament.require_sign_up("evening-already-started")
            return replace(tournament, announcement=Announcement(role_id, clock.now()))

        return await self.commits.change(tournament_id, step)

    async def set_paused(self, tournament_id: int, paused: bool) -> Tournament:
        due = clock.now() + self.rounds.break_length

        async def step(transaction: Transaction, before: Tournament) -> Tournament:
            after = progress.set_paused(before, paused, due)
            resumed = before.paused and not paused
            return await without_busy(transaction.run, after) if resumed else after

        return await self.commits.change_with(tournament_id, step)

    async def join(self, tournament_id: int, person: Person) -> Tournament:
        """Sign up, come late, or come back after leaving or being dropped. Idempotent."""
        return await self._enter(tournament_id, person, partial(entries.join, person=person))

    async def join_again(self, tournament_id: int, person: Person) -> Tournament:
        """Sign up with the partner of the series' last tournaments. Idempotent."""

        async def checked(transaction: Transaction, tournament: Tournament) -> Tournament:
            await _admit(transaction, tournament, person.id)
            if partner := tournament.usual_partner(person.id):
                try:
                    await _admit(transaction, tournament, partner.id)
                except Barred:
                    # A bar is not for others to learn of.
                    name = mention(partner.id)
                    raise Refusal("refuse-partner-unavailable", partner=name) from None
            return entries.join_again(tournament, person)

        return await self.commits.change_with(tournament_id, checked)

    async def invite(self, tournament_id: int, person: Person, partner: Person) -> Tournament:
        """Sign up, naming a partner. If they had named this person, the two are a pair."""
        step = partial(entries.invite, person=person, partner=partner)
        return await self._enter(tournament_id, person, step)

    async def accept(self, tournament_id: int, person: Person, inviter_id: int) -> Tournament:
        step = partial(entries.accept, person=person, inviter_id=inviter_id)
        return await self._enter(tournament_id, person, step)

    async def decline(self, tournament_id: int, user_id: int, inviter_id: int) -> Tournament:
        step = partial(entries.decline, user_id=user_id, inviter_id=inviter_id)
        return await self.commits.change(tournament_id, step)

    async def drop_partner(self, tournament_id: int, user_id: int) -> Tournament:
        """Withdraw an invitation, or part from a partner."""
        return await self.commits.change(
            tournament_id, partial(entries.drop_partner, user_id=user_id)
        )

    async def leave(self, tournament_id: int, user_id: int) -> Tournament:
        return await self.commits.change(tournament_id, partial(entries.leave, user_id=user_id))

    async def remove(self, tournament_id: int, user_id: int, by: Person) -> Tournament:
        async def logged(transaction: Transaction, before: Tournament) -> Tournament:
            if (after := entries.remove(before, user_id)) != before:
                act = Acted(transaction, after.scope, after.id, Act.ENTRANT_REMOVED, user_id, by)
                await self.commits.events.emit(act)
            return after

        return await self.commits.change_with(tournament_id, logged)

    async def pair(self, tournament_id: int, user_ids: tuple[int, int], by: Person) -> Tournament:
        """Pair two entrants by hand. The log names each person whose partner changes."""

        async def logged(transaction: Transaction, before: Tournament) -> Tournament:
            after = entries.pair_by_hand(before, *user_ids)
            for number, one in after.entrants.items():
                was = before.entrants[number]
                if (one.partner, one.reassigned) != (was.partner, was.reassigned):
                    what = Act.ENTRANT_PAIRED if one.partner else Act.ENTRANT_PARTED
                    act = Acted(transaction, after.scope, after.id, what, one.person.id, by)
                    await self.commits.events.emit(act)
            return after

        return await self.commits.change_with(tournament_id, logged)

    async def rename(self, tournament: Tournament, people: Sequence[Person]) -> Tournament:
        """Update these people's names, or keep the old ones if the database can't be written."""
        if entries.renamed(tournament, people) != tournament:
            with suppress(sqlite3.OperationalError):
                step = partial(entries.renamed, people=people)
                return await self.commits.change(tournament.id, step)
        return tournament

    async def start(self, tournament_id: int) -> Tournament:
        """Pair the first round now. Idempotent."""
        started = await self.rounds.start_round(tournament_id, 1)
        started.require_unended()
        return started

    async def cancel(self, tournament_id: int, *, end_series: bool = False) -> Tournament:
        """Cancel it. Next week's sign-up opens all the same, unless the series is ended."""
        return await self._cancel(tournament_id, EarlyEnd.ORGANISER, end_series)

    async def abandon(self, tournament_id: int) -> Tournament:
        """Cancel it and its series, because the bot has lost its channel or its server."""
        return await self._cancel(tournament_id, EarlyEnd.VENUE_LOST, end_series=True)

    async def end_series(self, tournament_id: int) -> Tournament:
        """Let a weekly one take place, and be the last."""
        return await self.commits.change(tournament_id, progress.end_series)

    async def _cancel(self, tournament_id: int, why: EarlyEnd, end_series: bool) -> Tournament:
        def step(tournament: Tournament) -> Tournament:
            tournament.require_unended()
            last = progress.end_series(tournament) if end_series else tournament
            return progress.cancel(last, why, clock.now())

        return await self.commits.change(tournament_id, step)

    async def _enter(self, tournament_id: int, person: Person, step: Step) -> Tournament:
        async def checked(transaction: Transaction, tournament: Tournament) -> Tournament:
            await _admit(transaction, tournament, person.id)
            return progress.resume(step(tournament), clock.now())

        return await self.commits.change_with(tournament_id, checked)


def _require_near(plan: Plan) -> None:
    furthest = progress.FURTHEST_FRIENDLY
    if plan.friendly and plan.starts_at and plan.starts_at > clock.now() + furthest:
        time = timestamp(plan.starts_at, "F")
        raise Refusal("refuse-friendly-far", time=time, days=furthest.days)


async def _add(transaction: Transaction, new: Tournament) -> Tournament:
    """Store a new tournament, unless the server has too many, or its series has that date."""
    plan, others = new.plan, await store.open_like(transaction.run, new)
    dates = {one["starts_at"] for one in others if one["series"] == new.series_id}
    if plan.starts_at and plan.starts_at.timestamp() in dates:
        raise Refusal("refuse-tournament-date-taken", time=timestamp(plan.starts_at, "F"))
    if plan.friendly and any(one["organiser"] == new.organiser.id for one in others):
        raise Refusal("refuse-friendly-own")
    if plan.friendly and len(others) >= MOST_OPEN_FRIENDLIES:
        raise Refusal("refuse-friendly-too-many", most=MOST_OPEN_FRIENDLIES)
    if len(others) >= MOST_OPEN:
        raise Refusal("refuse-tournament-too-many", most=MOST_OPEN)
    return await store.add(transaction, new)


async def _admit(transaction: Transaction, tournament: Tournament, user_id: int) -> None:
    tournament.require_unended()
    if refusal := await entry_refusal(transaction.run, tournament, user_id):
        raise refusal
    await keep_off_boards(transaction, tournament.scope, [user_id])


async def entry_refusal(read: Read, tournament: Tournament, user_id: int) -> Refusal | None:
    """Return why someone can't join, if a bar or another tournament keeps them out."""
    if await is_under(read, Sanction.BAR, tournament.scope, user_id):
        return Barred()
    running = tournament.status is Status.PLAYING
    if running and user_id in await store.playing_elsewhere(read, tournament):
        return Refusal("refuse-tournament-elsewhere")
    return None


async def refresh_names(guild: discord.Guild, ended: Tournament, director: Director) -> None:
    """Fetch names for the final standings: nickname changes need a privileged intent."""
    ids = [one.person.id for one in ended.entrants.values() if not one.person.forgotten]
    people = []
    with suppress(discord.DiscordException, *CUT_OFF):
        for batch in discord.utils.as_chunks(ids, MOST_IN_A_REQUEST):
            people += await people_in(guild, batch)
    await director.rename(ended, people)
