"""`/belote daily`, and sharing its result."""

from dataclasses import replace

import discord

from bot import clock
from bot.delivery import venues
from bot.features.play.hand import keep_hand, rejoin
from bot.features.play.opening import blank_table, open_table
from bot.delivery.request import Request
from bot.features.routes import Routes
from bot.daily.results_channel import channel_fault
from bot.errors import Refusal
from bot.runtime.table import Table
from bot.features.daily.messages import lost_attempt, shared_summary, yesterdays_attempt
from bot.messages.message import message, row
from bot.features.daily.podium_trouble import podium_trouble, repost_button
from bot.features.daily.days import Day
from bot.features.daily.attempts import Overtaken, begin_attempt
from bot.table.people import Sitter
from bot.features.daily.result import DAILY_SEAT
from bot.table.terms import Kind, Stage
from engine.game.rules import CLASSIC
from engine.game.seats import Team
from engine.players import Level

routes = Routes()


@routes.command("daily")
async def daily(request: Request) -> None:
    today = await request.club.challenge.today(request.guild_id, request.guild_locale)
    tables = await request.club.room.unfinished(request.guild_id, request.user_id)
    # One with a later date was begun while the host's clock was ahead.
    latest = next((one for one in tables if one.state.day and one.state.day <= today.date), None)
    if latest and latest.state.closes_at and latest.state.day != today.date:
        await request.tell(yesterdays_attempt(request.say, latest.state.closes_at))
        await _show(request, latest)
    else:
        await play_today(request)


@routes.click("daily")
async def play_today(request: Request) -> None:
    try:
        table = await _todays_attempt(request)
    except Overtaken:
        table = await _todays_attempt(request)
    await _show(request, table)


@routes.click("share")
async def share(request: Request, table_id: int) -> None:
    challenge, table = request.club.challenge, await request.table(table_id)
    await challenge.update(table)
    day, result = table.state.day, table.state.result
    if day is None or result is None or table.state.host != request.user_id:
        raise Refusal("refuse-nothing-to-share")
    keep_hand(request, table)
    venues.require_postable(request)
    if not await challenge.attempts.claim_share(table_id):
        table.audience.redraw_hand(request.user_id)
        raise Refusal("refuse-already-shared")
    sheet = table.state.match.sheet
    summary = shared_summary(request.public_say, day, request.person.name, result, sheet)
    try:
        await request.announce(summary)
    except discord.HTTPException:
        await challenge.attempts.return_share(table_id)
        raise
    await challenge.update(table)


async def _todays_attempt(request: Request) -> Table:
    challenge = request.club.challenge
    today = await challenge.today(request.guild_id, request.guild_locale)
    table_id = await challenge.attempts.table_of(request.guild_id, request.user_id, today.date)
    return await (request.table(table_id) if table_id else _begin(request, today))


async def _begin(request: Request, today: Day) -> Table:
    club = request.club
    zone = club.challenge.zone(request.guild_id, request.guild_locale)
    # A person's partner always plays at Hard.
    levels = dict.fromkeys(Team, Level.MEDIUM)
    state = replace(
        blank_table(request, CLASSIC, levels, club.challenge.seed(today)),
        kind=Kind.DAILY,
        stage=Stage.PLAYING,
        sitters={DAILY_SEAT: Sitter(request.person)},
        day=today.date,
        closes_at=today.closes_at,
    )
    table = await open_table(
        request,
        state,
        alongside=lambda transaction, new: begin_attempt(transaction, new, zone, clock.now()),
    )
    club.schedule.day_ends.expect(today.ends_at)
    await _tell_news(request, today)
    return table


async def _tell_news(request: Request, today: Day) -> None:
    """Before a new attempt, explain one that was lost, and tell a manager of a lost podium."""
    challenge, say, guild_id = request.club.challenge, request.say, request.guild_id
    if day := await challenge.attempts.lost(today, request.user_id, clock.now()):
        streak, _ = await challenge.attempts.streak(guild_id, request.user_id, today.date)
        await request.tell(lost_attempt(say, day, streak))
    allowed, channel_id = request.interaction.permissions, request.server.results_channel
    if channel_id and (allowed.manage_guild or allowed.administrator):
        fault = channel_fault(request.interaction.guild, channel_id)
        lost = await challenge.days.lost_podium(guild_id)
        if fault or lost:
            trouble = podium_trouble(say, fault, lost)
            await request.tell(message(trouble, row(repost_button(say, fault, lost))))


async def _show(request: Request, table: Table) -> None:
    await request.club.challenge.members.seen(request.guild_id, request.person)
    await request.club.challenge.update(table)
    await rejoin(request, table)
    request.club.challenge.want_par(table.state)
