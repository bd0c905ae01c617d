"""The winners' role: who may offer it, and moving it to the last winners whose result counts."""

import logging
from dataclasses import dataclass, replace

import discord

from bot.delivery.failures import Code, describe, is_temporary
from bot.delivery.reconciling import Backlog, loaded_guild
from bot.delivery.request import Request
from bot.delivery.sender import Budget
from bot.delivery.venues import granting_link, has_powers, held_in
from bot.errors import Refusal
from bot.events import Events
from bot.features.tournaments.events import Act, Acted
from bot.features.tournaments.model.tournament import Status, Tournament, Withheld
from bot.features.tournaments.running.commits import Commits
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.store.prizes import Prize, PrizeStore, drop_holder, save_holder
from bot.features.tournaments.wording import title
from bot.runtime.background import Scheduler
from bot.settings import Shards
from bot.store.database import Database, Transaction
from bot.store.preferences import Preferences
from bot.table.people import Person
from render.style import Say

log = logging.getLogger(__name__)


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """Tell whether someone could give a role by hand."""
    owner = member.id == role.guild.owner_id
    return owner or (member.guild_permissions.manage_roles and member.top_role > role)


def prize_refusal(request: Request, role_id: int | None) -> Refusal | None:
    """Refuse to let someone decide who wins a role that they couldn't give by hand."""
    guild, asker = request.interaction.guild, request.interaction.user
    if role_id is None:
        return None
    if guild and not guild.unavailable and isinstance(asker, discord.Member):
        role = guild.get_role(role_id)
        if role is None or may_give(asker, role):
            return None
    return Refusal("refuse-prize-at-stake", role=f"<@&{role_id}>")


def require_givable(request: Request, role_id: int) -> None:
    """Refuse a role that can't be a prize, or that the asker couldn't give by hand."""
    guild, asker = request.interaction.guild, request.interaction.user
    role = guild.get_role(role_id) if guild else None
    if role is None or not isinstance(asker, discord.Member):
        raise Refusal("refuse-prize-unknown")
    if role.is_default():
        raise Refusal("refuse-prize-everyone")
    if role.managed:
        raise Refusal("refuse-prize-managed", role=role.mention)
    if not asker.guild_permissions.manage_roles:
        raise Refusal("refuse-prize-not-allowed")
    if not may_give(asker, role):
        raise Refusal("refuse-prize-too-high", role=role.mention)
    if has_powers(role):
        raise Refusal("refuse-prize-powers", role=role.mention)


def permission_lines(request: Request, role_id: int | None) -> list[str]:
    """Tell the organiser what the bot can't do for this tournament, and how to allow it."""
    say, guild = request.say, request.interaction.guild
    permissions, role = held_in(guild), guild.get_role(role_id) if guild and role_id else None
    found = [] if permissions.create_events else [say("optional-no-events")]
    if role and not permissions.manage_roles:
        found.append(say("optional-no-roles"))
    if found:
        found.append(say("optional-how", link=granting_link(request)))
    if role_id and not role:
        found.append(say("prize-deleted"))
    elif role and has_powers(role):
        found.append(say("refuse-prize-powers", role=role.mention))
    elif role and not role.is_assignable():
        found.append(say("prize-above-bot", role=role.mention))
    return found


@dataclass
class Prizes:
    client: discord.Client
    database: Database
    store: PrizeStore
    tournaments: TournamentStore
    commits: Commits
    preferences: Preferences
    budget: Budget
    scheduler: Scheduler
    events: Events

    def __post_init__(self) -> None:
        self.backlog = Backlog("winners' roles", self.scheduler, self._move_to_winners)
        self.promises = Backlog("promised roles", self.scheduler, self._recheck_offered_role)
        self._given: dict[Prize, set[int]] = {}
        """Whom the bot gave each role, including forgotten people until it is taken back."""

    async def begin(self, shards: Shards) -> None:
        prizes = await self.store.played_for()
        self.backlog.begin(prize for prize in prizes if shards.owns(prize.guild_id))
        offered = await self.store.offered()
        self.promises.begin(key for key, guild_id in offered if shards.owns(guild_id))

    async def take_over(self, tournament: Tournament, guild: discord.Guild, by: Person) -> bool:
        """Make someone who may give its role the organiser, if the present one no longer may."""
        role = guild.get_role(tournament.plan.role_id or 0)
        if role is None or tournament.status.ended or by.id == tournament.organiser.id:
            return False
        if await self._organiser_may_give(role, tournament.organiser):
            return False
        await self.commits.change(tournament.id, lambda latest: replace(latest, organiser=by))
        return True

    async def _recheck_offered_role(self, key: int) -> bool:
        """Note whether the role could be given now, every hour until sign-up closes."""
        tournament = await self.tournaments.get(key)
        if tournament is None or tournament.status is not Status.SIGN_UP:
            return True
        guild = loaded_guild(self.client, tournament.scope)
        why: Withheld | None = Withheld.REFUSED
        if guild and (role := guild.get_role(tournament.plan.role_id or 0)):
            why = _why_bot_cannot_give(role) or await self._why_not_allowed(role, tournament)
        if why != tournament.prize_withheld:
            await self._set_withheld(key, why)
        return False

    async def _move_to_winners(self, prize: Prize) -> bool:
        latest_id, winners = await self.store.last_winners(prize)
        rows = await self.store.holders(prize)
        given = self._given.setdefault(prize, set())
        given.update(row["user_id"] for row in rows if row["given"])
        old_holders = ({row["user_id"] for row in rows} | given) - winners
        new_winners = winners - {
            row["user_id"] for row in rows if row["tournament_id"] == latest_id
        }
        why = None
        if (old_holders or new_winners) and (tournament := await self.tournaments.get(latest_id)):
            if (guild := loaded_guild(self.client, prize.guild_id)) is None:
                return False
            if role := guild.get_role(prize.role_id):
                why = await self._transfer(role, tournament, old_holders, new_winners)
            else:
                del self._given[prize]
                await self.store.drop_holders(prize)
        withheld = await self.store.withheld(prize)
        for key in withheld.keys() - {latest_id}:
            await self._set_withheld(key, None)
        if withheld.get(latest_id) != why:
            await self._set_withheld(latest_id, why)
        return why is None

    async def _transfer(
        self,
        role: discord.Role,
        tournament: Tournament,
        old_holders: set[int],
        new_winners: set[int],
    ) -> Withheld | None:
        """Move the role from some people to others, or return why not."""
        try:
            recipients = await self._winners_without_role(role, tournament, new_winners)
            if not (old_holders or recipients):
                return None
            if why := _why_bot_cannot_give(role):
                return why
            for user_id in old_holders:
                await self._take_back(role, tournament, user_id)
            if recipients and (why := await self._why_not_allowed(role, tournament)):
                return why
            for member in recipients:
                await self._give(role, tournament, member)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            log.warning("tournament %d: its role was refused (%s)", tournament.id, describe(error))
            return (
                Withheld.TWO_FACTOR if error.code == Code.TWO_FACTOR_REQUIRED else Withheld.REFUSED
            )
        return None

    async def _why_not_allowed(self, role: discord.Role, tournament: Tournament) -> Withheld | None:
        # The role, and the organiser's own, may have changed since it was chosen.
        if has_powers(role):
            return Withheld.POWERS
        allowed = await self._organiser_may_give(role, tournament.organiser)
        return None if allowed else Withheld.ORGANISER

    async def _organiser_may_give(self, role: discord.Role, organiser: Person) -> bool:
        member = None if organiser.forgotten else await self._member(role.guild, organiser.id)
        return member is not None and may_give(member, role)

    async def _winners_without_role(
        self, role: discord.Role, tournament: Tournament, new_winners: set[int]
    ) -> list[discord.Member]:
        """Return the winners who lack the role. Mark done those who have it or have left."""
        recipients = []
        for user_id in new_winners:
            member = await self._member(role.guild, user_id)
            if member and not member.get_role(role.id):
                recipients.append(member)
            else:
                await self._record_winner(Prize(role.guild.id, role.id), tournament, user_id)
        return recipients

    async def _give(
        self, role: discord.Role, tournament: Tournament, member: discord.Member
    ) -> None:
        prize, say = Prize(role.guild.id, role.id), self._say(tournament)
        reason = say("prize-reason-given", name=title(say, tournament))
        # Stored before the request, or after a restart it would look like a moderator's gift.
        await self.store.begin_giving(prize, member.id)
        self._given[prize].add(member.id)
        await self.budget.spend()
        try:
            await member.add_roles(role, reason=reason)
        except discord.Forbidden:
            self._given[prize].discard(member.id)
            await self.store.cancel_giving(prize, member.id)
            raise
        await self._record_winner(prize, tournament, member.id)

    async def _record_winner(self, prize: Prize, tournament: Tournament, user_id: int) -> None:
        async with self.database.transaction() as transaction:
            given = user_id in self._given[prize]
            if await save_holder(transaction, prize, user_id, tournament.id, given):
                await self._log(transaction, tournament, Act.PRIZE_GIVEN, user_id)

    async def _take_back(self, role: discord.Role, tournament: Tournament, user_id: int) -> None:
        prize = Prize(role.guild.id, role.id)
        member = await self._member(role.guild, user_id) if user_id in self._given[prize] else None
        holder = member if member and member.get_role(role.id) else None
        if holder:
            await self.budget.spend()
            await holder.remove_roles(role, reason=self._say(tournament)("prize-reason-taken"))
        async with self.database.transaction() as transaction:
            # With no row, they have been forgotten, and the log may not name them.
            known = await drop_holder(transaction, prize, user_id)
            if holder:
                await self._log(
                    transaction, tournament, Act.PRIZE_TAKEN, user_id if known else None
                )
        self._given[prize].discard(user_id)

    async def _set_withheld(self, tournament_id: int, why: Withheld | None) -> None:
        async def step(transaction: Transaction, tournament: Tournament) -> Tournament:
            if why and tournament.status.ended:
                await self._log(transaction, tournament, why)
            return replace(tournament, prize_withheld=why)

        await self.commits.change_with(tournament_id, step)

    async def _log(
        self,
        transaction: Transaction,
        tournament: Tournament,
        what: Act | Withheld,
        user_id: int | None = None,
    ) -> None:
        await self.events.emit(Acted(transaction, tournament.scope, tournament.id, what, user_id))

    async def _member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        await self.budget.spend()
        try:
            return await guild.fetch_member(user_id)
        except discord.NotFound:
            return None

    def _say(self, tournament: Tournament) -> Say:
        return self.preferences.public_language(tournament.scope, tournament.venue.locale)


def _why_bot_cannot_give(role: discord.Role) -> Withheld | None:
    if not held_in(role.guild).manage_roles:
        return Withheld.NO_PERMISSION
    return None if role.is_assignable() else Withheld.ABOVE_BOT
