"""Starting a table: `/belote start`, invitations, and the lobby's buttons."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery.hands import Hands
from bot.delivery.request import Request
from bot.errors import Refusal
from bot.features.play.opening import OrdinaryPolicy, TableStarter, blank_table
from bot.features.play.options import (
    ClickedLevel,
    LevelName,
    RulesName,
    chosen_rules,
    clicked_rules,
    with_rule_options,
)
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.routes import Routes
from bot.messages import ids
from bot.messages.ids import rules_argument
from bot.messages.message import note
from bot.rule_parameters import NO_OPTIONS, RuleOptions
from bot.runtime.registry import Tables
from bot.runtime.table import Step, Table
from bot.table import lobby
from bot.table.people import Person, Sitter
from bot.table.state import Setup, TableState
from bot.table.terms import Stage
from engine.game.rules import Rules
from engine.game.seats import Seat, Team
from engine.players import Level

if TYPE_CHECKING:
    from bot.features.play.env import Env

routes = Routes()

Guest = discord.Member | discord.User


@routes.command("start", acknowledges=True)
@with_rule_options
async def start(
    env: "Env",
    request: Request,
    level: LevelName | None = None,
    rules: RulesName | None = None,
    partner: Guest | None = None,
    opponent: Guest | None = None,
    other_opponent: Guest | None = None,
    friendly: bool = False,
    options: RuleOptions = NO_OPTIONS,
    tutor: bool = False,
) -> None:
    chosen, computers = chosen_rules(request, rules, options), Level(level or request.server.level)
    # The host sits in the south.
    guests = {Seat.NORTH: partner} if partner else {}
    guests |= zip(Team.EW.seats, filter(None, (opponent, other_opponent)), strict=False)
    invited = _invitable_people(request, guests, env.tables)
    await open_lobby(request, chosen, computers, tutor, env.hands, env.starter, friendly, invited)
    await _warn_if_barred(request, env.bars)


async def open_lobby(
    request: Request,
    rules: Rules,
    level: Level,
    tutor: bool,
    hands: Hands,
    starter: TableStarter,
    friendly: bool = False,
    invited: Mapping[Seat, Person] | None = None,
) -> None:
    """Seat the asker at a new table here, or offer them a thread if the channel is taken."""
    state = replace(_lobby(request, rules, level, tutor), friendly=friendly, held=invited or {})
    offer = start_in_thread.id(level, rules_argument(rules), tutor, friendly, "".join(state.held))
    if table := await starter.open_here(request, state, offer):
        await hands.give(request, table)


@routes.click("thread")
async def start_in_thread(
    env: "Env",
    request: Request,
    level: ClickedLevel,
    rules: str,
    tutor: bool,
    friendly: bool = False,
    seats: str = "",
) -> None:
    state = _lobby(request, clicked_rules(rules), level, tutor)
    state = replace(
        state, friendly=friendly, held=await _guests_in_offer(request, seats, env.tables)
    )
    table = await env.starter.open_in_thread(request, state)
    # The offer becomes the hand, so that it can't be clicked for a second thread.
    env.hands.adopt(request, table)


@routes.click("partner")
async def sit_as_partner(env: "Env", request: Request, table: Table) -> None:
    await _take_seat(env, request, table, _beside_host(request, partner=True))


@routes.click("opponent")
async def sit_as_opponent(env: "Env", request: Request, table: Table) -> None:
    await _take_seat(env, request, table, _beside_host(request, partner=False))


@routes.click("deal")
async def deal(env: "Env", request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        dealt = lobby.deal(state, request.user_id, clock.now())
        # The table says that it is unrated, and never because of whom.
        if dealt is not state and any(barred(one.person.id) for one in state.sitters.values()):
            return replace(dealt, rated=False)
        return dealt

    if request.on_private_message:
        env.hands.keep(request, table)
    barred = await env.bars.barred_predicate(table.state.scope)
    await table.change(step)
    if not env.hands.held(request, table):
        await env.hands.give(request, table)


@routes.answer(ids.SIT)
async def sit(env: "Env", request: Request, table: Table) -> None:
    def step(state: TableState) -> TableState:
        if state.seat_of(request.user_id) and not state.stage.ended:
            return state
        return lobby.sit_again(state, request.person, clock.now())

    await _take_seat(env, request, table, step)


@routes.answer(ids.ACCEPT_SEAT)
async def accept(env: "Env", request: Request, table: Table) -> None:
    person = request.person
    await _take_seat(env, request, table, lambda state: lobby.accept(state, person, clock.now()))


@routes.answer(ids.DECLINE_SEAT)
async def decline(env: "Env", request: Request, table: Table) -> None:
    await table.change(lambda state: lobby.decline(state, request.user_id))
    await request.tell(note(request.say("invitation-declined")))


async def _take_seat(env: "Env", request: Request, table: Table, step: Step) -> None:
    """Take a step that seats the asker, and give them their hand."""
    if (await table.change(step)).stage is Stage.LOBBY:
        await _warn_if_barred(request, env.bars)
    await env.starter.rejoin(request, table)


async def _warn_if_barred(request: Request, bars: SanctionStore) -> None:
    """Warn the asker if a moderator has barred them from rated play."""
    if await bars.barred(request.scope, request.user_id):
        await request.tell(note(request.say("barred-plays-unrated")))


async def _guests_in_offer(request: Request, seats: str, tables: Tables) -> dict[Seat, Person]:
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
    return _invitable_people(request, guests, tables)


def _beside_host(request: Request, partner: bool) -> Step:
    return lambda state: lobby.sit_by_host(state, request.person, partner, clock.now())


def _lobby(request: Request, rules: Rules, level: Level, tutor: bool) -> TableState:
    setup = Setup(clock.now(), dict.fromkeys(Team, level), tutor)
    state = blank_table(request, OrdinaryPolicy(), rules, setup)
    return replace(state, sitters={Seat.SOUTH: Sitter(request.person, tutor=tutor)})


def _invitable_people(
    request: Request, guests: Mapping[Seat, Guest], tables: Tables
) -> dict[Seat, Person]:
    user_ids = [one.id for one in guests.values()]
    for guest in guests.values():
        twice = "refuse-invite-twice" if user_ids.count(guest.id) > 1 else None
        if key := _why_not_invitable(request, guest, tables) or twice:
            raise Refusal(key, name=guest.mention)
    return {seat: Person.named(one.id, one.display_name, one.name) for seat, one in guests.items()}


def _why_not_invitable(request: Request, guest: Guest, tables: Tables) -> str | None:
    """Return the refusal for someone who can't be invited."""
    if guest.id == request.user_id:
        return "refuse-invite-self"
    if guest.bot:
        return "refuse-invite-bot"
    if request.interaction.context.dm_channel:
        return "refuse-invite-in-dm"
    if request.venue.guild_id and not isinstance(guest, discord.Member):
        return "refuse-invite-outsider"
    # Outside servers the bot can't see channels, and mustn't reveal who is playing where.
    if request.venue.tokens_only or not isinstance(guest, discord.Member):
        return None
    if not _sees_channel(request, guest):
        return "refuse-invite-unseen"
    here = (table.state for table in tables.public if table.state.scope == request.scope)
    return "refuse-invite-busy" if any(_is_needed_at(state, guest.id) for state in here) else None


def _sees_channel(request: Request, member: discord.Member) -> bool:
    channel = request.interaction.channel
    if isinstance(channel, discord.Thread):
        # A mention adds to a thread whoever can see its channel.
        return channel.parent is None or channel.parent.permissions_for(member).view_channel
    known = member.guild.get_channel(request.channel_id)
    return known is None or known.permissions_for(member).view_channel


def _is_needed_at(state: TableState, user_id: int) -> bool:
    """Tell whether other people are counting on someone's moves. Computers can wait."""
    under_way = state.policy.scheduled or (state.stage is Stage.PLAYING and state.timed)
    return under_way and state.seat_of(user_id) in state.present
