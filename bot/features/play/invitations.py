"""Inviting people to a new table, and their answers."""

from collections.abc import Iterable, Mapping

import discord

from bot import clock
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.opening import TableStarter
from bot.features.play.seating import take_seat
from bot.features.rankings.sanction_store import Bars
from bot.features.routes import Routes
from bot.messages.message import note
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.table import lobby
from bot.table.people import Person
from bot.table.state import TableState
from bot.table.terms import Stage
from engine.game.seats import Seat

routes = Routes()

Guest = discord.Member | discord.User


def seats_for(
    request: Request, partner: Guest | None, opponents: Iterable[Guest | None], tables: Tables
) -> dict[Seat, Person]:
    """Return the seats to hold around a host in the south, or refuse someone who can't come."""
    guests = {Seat.NORTH: partner} if partner else {}
    guests |= zip(Seat.SOUTH.team.other.seats, filter(None, opponents), strict=False)
    return _checked(request, guests, tables)


async def seats_offered(request: Request, seats: str, tables: Tables) -> dict[Seat, Person]:
    """Read the guests back from the offer of a thread, as a button's id has no room for them."""
    offer, guild = request.interaction.message, request.interaction.guild
    if not seats:
        return {}
    if not (offer and guild and len(offer.raw_mentions) == len(seats) and set(seats) <= set("NEW")):
        raise Refusal("refuse-unknown-button")
    guests = {}
    for seat, user_id in zip(seats, offer.raw_mentions, strict=True):
        try:
            guests[Seat(seat)] = await guild.fetch_member(user_id)
        except discord.NotFound:
            raise Refusal("refuse-invite-outsider", name=f"<@{user_id}>") from None
    return _checked(request, guests, tables)


@routes.click("accept-seat")
async def accept(request: Request, table: Table, *, starter: TableStarter, bars: Bars) -> None:
    def step(state: TableState) -> TableState:
        return lobby.accept(state, request.person, clock.now())

    await take_seat(request, table, step, starter, bars)


@routes.click("decline-seat")
async def decline(request: Request, table: Table) -> None:
    await table.change(lambda state: lobby.decline(state, request.user_id))
    await request.tell(note(request.say("invitation-declined")))


def _checked(request: Request, guests: Mapping[Seat, Guest], tables: Tables) -> dict[Seat, Person]:
    ids = [one.id for one in guests.values()]
    for guest in guests.values():
        twice = "refuse-invite-twice" if ids.count(guest.id) > 1 else None
        if key := _bar(request, guest, tables) or twice:
            raise Refusal(key, name=guest.mention)
    return {at: Person.named(one.id, one.display_name, one.name) for at, one in guests.items()}


def _bar(request: Request, guest: Guest, tables: Tables) -> str | None:
    """Return the refusal for someone who can't be invited."""
    if guest.id == request.user_id:
        return "refuse-invite-self"
    if guest.bot:
        return "refuse-invite-bot"
    if request.interaction.context.dm_channel:
        return "refuse-invite-in-dm"
    if request.venue.guild_id and not isinstance(guest, discord.Member):
        return "refuse-invite-outsider"
    # Elsewhere the bot knows no channel, and what people play there is nobody's business.
    if request.venue.tokens_only or not isinstance(guest, discord.Member):
        return None
    if not _sees_channel(request, guest):
        return "refuse-invite-unseen"
    here = (table.state for table in tables.public if table.state.scope == request.scope)
    return "refuse-invite-busy" if any(_needs(state, guest.id) for state in here) else None


def _sees_channel(request: Request, member: discord.Member) -> bool:
    channel = request.interaction.channel
    if isinstance(channel, discord.Thread):
        # A mention adds to a thread whoever can see its channel.
        return channel.parent is None or channel.parent.permissions_for(member).view_channel
    known = member.guild.get_channel(request.channel_id)
    return known is None or known.permissions_for(member).view_channel


def _needs(state: TableState, user_id: int) -> bool:
    """Tell whether other people are counting on someone's moves. Computers can wait."""
    under_way = state.policy.scheduled or (state.stage is Stage.PLAYING and state.timed)
    return under_way and state.seat_of(user_id) in state.present
