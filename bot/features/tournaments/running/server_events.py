"""Listing a tournament among its server's scheduled events, and keeping that event up to date."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from discord import EventStatus

from bot import clock
from bot.delivery.reconciling import Backlog, loaded_guild
from bot.delivery.sender import Budget
from bot.delivery.venues import held_in
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.messages import ServerEventStore
from bot.messages.message import lines
from bot.runtime.background import Scheduler
from bot.settings import Shards
from bot.store.preferences import Preferences

_MIN_TIME_TO_START = timedelta(minutes=1)
"""Discord takes no start that is past, even for an event that is already on."""
_BETWEEN_ROUNDS = timedelta(minutes=3)
_PAUSE_AHEAD = timedelta(hours=2)
"""How long a pause is taken to go on. Its event is extended every hour."""
_OPEN = (EventStatus.scheduled, EventStatus.active)


@dataclass
class ServerEvents:
    client: discord.Client
    store: ServerEventStore
    tournaments: TournamentStore
    preferences: Preferences
    budget: Budget
    scheduler: Scheduler

    def __post_init__(self) -> None:
        self._backlog = Backlog("server events", self.scheduler, self._sync)
        self._last_facts: dict[int, object] = {}

    async def begin(self, shards: Shards) -> None:
        self._backlog.begin(await self.store.unclosed(shards.owns))

    def on_change(self, tournament: Tournament) -> None:
        """Queue an update of the event, unless the change, such as a sign-up, doesn't affect it."""
        if tournament.plan.friendly:
            return
        ends_at = tournament.round and tournament.round.ends_at
        facts = tournament.status, tournament.plan, tournament.paused, ends_at
        if self._last_facts.pop(tournament.id, None) != facts:
            self._backlog.add(tournament.id)
        if not tournament.status.ended:
            self._last_facts[tournament.id] = facts

    async def _sync(self, tournament_id: int) -> bool:
        tournament = await self.tournaments.get(tournament_id)
        row = await self.store.get(tournament_id)
        if not tournament or tournament.plan.friendly:
            return True
        if row["closed"] if row else not _event_start(tournament):
            return True
        guild = loaded_guild(self.client, tournament.venue.guild_id)
        if not guild or not held_in(guild).create_events:
            return False
        event_id, listed_for, _ = row or (None, None, False)
        event = await self._find(guild, tournament, event_id) if row else None
        if event and await self._edit_or_close(event, tournament):
            await self._save(tournament, event.id)
            return not tournament.paused
        if tournament.status.ended or (
            # A moderator has deleted or ended it, unless its hours went by while the bot was down.
            event_id and not event and listed_for == _planned_timestamp(tournament)
        ):
            await self.store.close(tournament_id)
        else:
            await self._create(guild, tournament)
        return True

    async def _find(
        self, guild: discord.Guild, tournament: Tournament, event_id: int | None
    ) -> discord.ScheduledEvent | None:
        """Return its event. A request whose answer was lost may have made one, or a second one."""
        await self.budget.spend()
        listed = await guild.fetch_scheduled_events(with_counts=False)
        unrecorded = [
            one
            for one in listed
            if one.status in _OPEN
            and (one.creator_id, one.location) == (guild.me.id, _location(tournament))
            and one.name == self._name(tournament)
            and not await self.store.is_known(one.id)
        ]
        for duplicate in unrecorded[0 if event_id else 1 :]:
            await self.budget.spend()
            await duplicate.delete()
        known = (one for one in listed if one.id == event_id and one.status in _OPEN)
        return next(known if event_id else iter(unrecorded), None)

    async def _create(self, guild: discord.Guild, tournament: Tournament) -> None:
        # Before the request, so that a restart knows to look for what it made.
        await self._save(tournament, None)
        if not (start := _event_start(tournament)):
            return
        await self.budget.spend()
        event = await guild.create_scheduled_event(
            name=self._name(tournament),
            description=self._description(tournament),
            start_time=start,
            end_time=_latest_end(tournament, start),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=_location(tournament),
        )
        await self._save(tournament, event.id)
        self._backlog.add(tournament.id)

    async def _edit_or_close(self, event: discord.ScheduledEvent, tournament: Tournament) -> bool:
        """Edit, end, cancel or delete an event to match. Tell whether it is still open."""
        begun, planned = event.status is EventStatus.active, tournament.plan.starts_at
        name, description = self._name(tournament), self._description(tournament)
        if not tournament.status.ended and (event.name, event.description) != (name, description):
            await self.budget.spend()
            await event.edit(name=name, description=description)
        if tournament.status is Status.PLAYING:
            end = _latest_end(tournament, clock.now())
            if end > (event.end_time or end):
                await self.budget.spend()
                await event.edit(end_time=end)
            if not begun:
                await self._set_status(event, EventStatus.active)
            return True
        if tournament.status is Status.SIGN_UP and planned:
            # Discord starts an event by itself at its time, and a started one can't be moved.
            end = _latest_end(tournament, planned)
            if planned <= clock.now() or abs(event.start_time - planned) < _MIN_TIME_TO_START:
                if end > clock.now() and abs((event.end_time or end) - end) >= _MIN_TIME_TO_START:
                    await self.budget.spend()
                    await event.edit(end_time=end)
                return True
            if not begun:
                await self.budget.spend()
                await event.edit(start_time=planned, end_time=end)
                return True
        if tournament.status is Status.FINISHED:
            if not begun:
                await self._set_status(event, EventStatus.active)
            await self._set_status(event, EventStatus.completed)
        elif begun:
            await self.budget.spend()
            await event.delete()
        else:
            await self._set_status(event, EventStatus.cancelled)
        return False

    async def _set_status(self, event: discord.ScheduledEvent, status: EventStatus) -> None:
        await self.budget.spend()
        await event.edit(status=status)

    async def _save(self, tournament: Tournament, event_id: int | None) -> None:
        await self.store.save(tournament.id, event_id, _planned_timestamp(tournament))

    def _name(self, tournament: Tournament) -> str:
        say = self.preferences.public_language(tournament.scope, tournament.venue.locale)
        return tournament.plan.name or say("event-name")

    def _description(self, tournament: Tournament) -> str:
        say = self.preferences.public_language(tournament.scope, tournament.venue.locale)
        plan, channel = tournament.plan, f"<#{tournament.venue.channel_id}>"
        about = say("event-about", rounds=plan.rounds, deals=plan.deals, channel=channel)
        return lines(say("event-paused") if tournament.paused else None, about)


def _planned_timestamp(tournament: Tournament) -> float | None:
    return tournament.plan.starts_at.timestamp() if tournament.plan.starts_at else None


def _event_start(tournament: Tournament) -> datetime | None:
    """Return when a new event would start. One without a time is listed once it is under way."""
    now, planned = clock.now(), tournament.plan.starts_at
    if tournament.status is Status.PLAYING:
        return now + _MIN_TIME_TO_START
    return planned if tournament.status is Status.SIGN_UP and planned and planned > now else None


def _latest_end(tournament: Tournament, start: datetime) -> datetime:
    """Allow every round its whole time, as Discord ends the event by itself."""
    plan, round_ = tournament.plan, tournament.round
    time_left = (plan.rounds - len(tournament.rounds)) * (plan.time_limit + _BETWEEN_ROUNDS)
    time_left += _PAUSE_AHEAD if tournament.paused else timedelta()
    return max(round_.ends_at, start) + _BETWEEN_ROUNDS + time_left if round_ else start + time_left


def _location(tournament: Tournament) -> str:
    return f"https://discord.com/channels/{tournament.venue.guild_id}/{tournament.venue.channel_id}"
