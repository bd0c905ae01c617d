"""A tournament among the server's scheduled events, kept true to it."""

from datetime import datetime, timedelta

import discord
from discord import EventStatus

from bot import clock
from bot.delivery.backlog import Backlog, loaded_guild
from bot.delivery.optional_permissions import held_in
from bot.delivery.rate_limits import Budget
from bot.events import Ready
from bot.features.routes import Routes
from bot.features.tournaments.events import TournamentChanged
from bot.features.tournaments.model.tournament import Status, Tournament
from bot.features.tournaments.store import TournamentStore
from bot.runtime.scheduler import Scheduler
from bot.runtime.shards import Shards
from bot.store.database import Database
from bot.store.preferences import Preferences

routes = Routes()

_NOTICE = timedelta(minutes=1)
"""Discord takes no start that is past, even for an event that is already on."""
_BETWEEN_ROUNDS = timedelta(minutes=3)
_OPEN = (EventStatus.scheduled, EventStatus.active)

_UNSETTLED = (
    "SELECT id, venue_guild_id FROM tournaments LEFT JOIN tournament_events ON tournament_id = id"
    " WHERE closed = 0 OR closed IS NULL AND ended_at IS NULL"
)
_NOTED = "SELECT event_id, starts_at, closed FROM tournament_events WHERE tournament_id = ?"
_NOTE = (
    "INSERT OR REPLACE INTO tournament_events (tournament_id, event_id, starts_at)"
    " SELECT id, ?, ? FROM tournaments WHERE id = ?"
)
_CLAIMED = "SELECT 1 FROM tournament_events WHERE event_id = ?"
_CLOSE = "UPDATE tournament_events SET closed = 1 WHERE tournament_id = ?"


class ServerEvents:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        tournaments: TournamentStore,
        preferences: Preferences,
        budget: Budget,
        scheduler: Scheduler,
    ) -> None:
        self._client = client
        self._database = database
        self._tournaments = tournaments
        self._preferences = preferences
        self._budget = budget
        self._backlog = Backlog("server events", scheduler, self._settle)
        self._seen: dict[int, object] = {}

    async def begin(self, shards: Shards) -> None:
        found = await self._database.read(_UNSETTLED)
        self._backlog.begin(key for key, guild_id in found if shards.owns(guild_id))

    def notice(self, tournament: Tournament) -> None:
        """Take in a change. Most, such as a sign-up, are nothing to the event."""
        ends_at = tournament.round and tournament.round.ends_at
        facts = tournament.status, tournament.plan.starts_at, ends_at
        if self._seen.pop(tournament.id, None) != facts:
            self._backlog.add(tournament.id)
        if not tournament.status.ended:
            self._seen[tournament.id] = facts

    async def _settle(self, tournament_id: int) -> bool:
        tournament = await self._tournaments.get(tournament_id)
        noted = next(iter(await self._database.read(_NOTED, (tournament_id,))), None)
        if not tournament or (noted["closed"] if noted else not _start(tournament)):
            return True
        guild = loaded_guild(self._client, tournament.venue.guild_id)
        if not guild or not held_in(guild).create_events:
            return False
        event_id, listed_for, _ = noted or (None, None, False)
        event = await self._find(guild, tournament, event_id) if noted else None
        if event and await self._correct(event, tournament):
            await self._note(tournament, event.id)
        elif tournament.status.ended or (
            # A moderator has deleted or ended it, unless its hours went by while the bot was down.
            event_id and not event and listed_for == _planned(tournament)
        ):
            await self._database.run(_CLOSE, (tournament_id,))
        else:
            await self._create(guild, tournament)
        return True

    async def _find(
        self, guild: discord.Guild, tournament: Tournament, event_id: int | None
    ) -> discord.ScheduledEvent | None:
        """Return its event. A call whose answer was lost may have made one, or a second one."""
        await self._budget.spend()
        listed = await guild.fetch_scheduled_events(with_counts=False)
        ours = [
            one
            for one in listed
            if one.status in _OPEN
            and (one.creator_id, one.location) == (guild.me.id, _location(tournament))
            and one.name == self._name(tournament)
            and not await self._database.read(_CLAIMED, (one.id,))
        ]
        for double in ours[0 if event_id else 1 :]:
            await self._budget.spend()
            await double.delete()
        known = (one for one in listed if one.id == event_id and one.status in _OPEN)
        return next(known if event_id else iter(ours), None)

    async def _create(self, guild: discord.Guild, tournament: Tournament) -> None:
        # Before the call, so that a restart knows to look for what it made.
        await self._note(tournament, None)
        if not (start := _start(tournament)):
            return
        plan = tournament.plan
        say = self._preferences.public_language(tournament.scope, tournament.venue.locale)
        channel = f"<#{tournament.venue.channel_id}>"
        await self._budget.spend()
        event = await guild.create_scheduled_event(
            name=self._name(tournament),
            description=say("event-about", rounds=plan.rounds, deals=plan.deals, channel=channel),
            start_time=start,
            end_time=_latest_end(tournament, start),
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=_location(tournament),
        )
        await self._note(tournament, event.id)
        self._backlog.add(tournament.id)

    async def _correct(self, event: discord.ScheduledEvent, tournament: Tournament) -> bool:
        """Bring an event up to date, and tell whether it is still open."""
        begun, planned = event.status is EventStatus.active, tournament.plan.starts_at
        if tournament.status is Status.PLAYING:
            end = _latest_end(tournament, clock.now())
            if end > (event.end_time or end):
                await self._budget.spend()
                await event.edit(end_time=end)
            if not begun:
                await self._move_on(event, EventStatus.active)
            return True
        if tournament.status is Status.SIGN_UP and planned:
            # Discord starts it by itself when its time comes, and it can't be taken back.
            if planned <= clock.now() or abs(event.start_time - planned) < _NOTICE:
                return True
            if not begun:
                await self._budget.spend()
                await event.edit(start_time=planned, end_time=_latest_end(tournament, planned))
                return True
        if tournament.status is Status.FINISHED:
            if not begun:
                await self._move_on(event, EventStatus.active)
            await self._move_on(event, EventStatus.completed)
        elif begun:
            await self._budget.spend()
            await event.delete()
        else:
            await self._move_on(event, EventStatus.cancelled)
        return False

    async def _move_on(self, event: discord.ScheduledEvent, status: EventStatus) -> None:
        await self._budget.spend()
        await event.edit(status=status)

    async def _note(self, tournament: Tournament, event_id: int | None) -> None:
        await self._database.run(_NOTE, (event_id, _planned(tournament), tournament.id))

    def _name(self, tournament: Tournament) -> str:
        say = self._preferences.public_language(tournament.scope, tournament.venue.locale)
        return tournament.plan.name or say("event-name")


def _planned(tournament: Tournament) -> float | None:
    return tournament.plan.starts_at.timestamp() if tournament.plan.starts_at else None


def _start(tournament: Tournament) -> datetime | None:
    """Return when a new event would start. One without a time is listed once it is under way."""
    now, planned = clock.now(), tournament.plan.starts_at
    if tournament.status is Status.PLAYING:
        return now + _NOTICE
    return planned if tournament.status is Status.SIGN_UP and planned and planned > now else None


def _latest_end(tournament: Tournament, start: datetime) -> datetime:
    """Allow every round its whole time, as Discord ends the event by itself."""
    plan, played = tournament.plan, tournament.round
    left = (plan.rounds - len(tournament.rounds)) * (plan.time_limit + _BETWEEN_ROUNDS)
    return max(played.ends_at, start) + _BETWEEN_ROUNDS + left if played else start + left


def _location(tournament: Tournament) -> str:
    return f"https://discord.com/channels/{tournament.venue.guild_id}/{tournament.venue.channel_id}"


@routes.on(Ready)
async def begin(_: Ready, *, server_events: ServerEvents, shards: Shards) -> None:
    await server_events.begin(shards)


@routes.on(TournamentChanged)
async def notice(event: TournamentChanged, *, server_events: ServerEvents) -> None:
    server_events.notice(event.tournament)
