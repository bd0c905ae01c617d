"""`/belote daily`: beginning an attempt, its hand and result, and sharing that result."""

import sqlite3
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import TYPE_CHECKING

import discord

from bot import clock
from bot.delivery import venues
from bot.delivery.request import Request
from bot.delivery.table_messages import Presenter
from bot.errors import Refusal
from bot.features.boards.leaderboard import open_board
from bot.features.boards.podiums import channel_fault
from bot.features.daily.attempt_store import StaleAttempt, begin_attempt
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_ends import DAY_ENDS
from bot.features.daily.days import Day, Period
from bot.features.daily.messages import (
    daily_heading,
    deal_lines,
    deal_marks,
    has_averages,
    lost_attempt,
    par_lines,
    podium_trouble,
    repost_button,
    score_lines,
    standing_line,
)
from bot.features.daily.policy import (
    DAILY_SEAT,
    DailyPolicy,
    DailyResult,
    WorldwidePolicy,
    attempt_of,
    daily_policy,
)
from bot.features.play.hand_message import hand_message
from bot.features.play.opening import TableStarter, blank_table
from bot.features.play.table_message import closing_row, table_message
from bot.features.rankings.members import MemberChecker
from bot.features.routes import Routes
from bot.messages.agreement import agreement_terms
from bot.messages.message import Button, Message, Tone, lines, message, note, row, small
from bot.messages.status import over
from bot.messages.terms import fairness
from bot.messages.text import countdown, escape
from bot.messages.text_table import deal_illustration, last_count_text
from bot.runtime.background import Scheduler
from bot.runtime.registry import Tables
from bot.runtime.table import Table
from bot.store.rows import moment
from bot.table.people import Sitter
from bot.table.policy import Policy
from bot.table.state import Setup
from bot.table.terms import NO_SERVER, Stage
from bot.table.view import TableView
from engine.game.match import Match
from engine.game.seats import Team
from engine.game.view import View
from engine.players import DEFAULT, Level
from render import hand_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.daily.env import Env

routes = Routes()


@dataclass
class DailyTables:
    challenge: Challenge
    tables: Tables
    starter: TableStarter
    members: MemberChecker
    scheduler: Scheduler

    async def todays_attempt(self, request: Request) -> Table:
        """Return the asker's attempt at the present day, which is begun if need be."""
        today = await self.challenge.today(request.scope, request.venue.locale)
        attempts = self.challenge.attempts
        if table_id := await attempts.table_of(request.scope, request.user_id, today.date):
            return await self.tables.find(table_id, request.venue)
        zone = self.challenge.zone(request.scope, request.venue.locale)
        policy = daily_policy(request.scope, today.date, today.closes_at)
        setup = Setup(clock.now(), dict.fromkeys(Team, Level.MEDIUM))
        rules = await self.challenge.days.rules(request.scope, today.date)
        state = blank_table(request, policy, rules, setup, self.challenge.seed(today))
        table = await self.starter.open(
            request,
            replace(state, stage=Stage.PLAYING, sitters={DAILY_SEAT: Sitter(request.person)}),
            lambda transaction, new: begin_attempt(transaction, new, zone, clock.now()),
        )
        self.scheduler.expect(DAY_ENDS, today.ends_at)
        await _tell_missed(request, self.challenge, today)
        return table

    async def show(self, request: Request, table: Table) -> None:
        await self.members.seen(request.scope, request.person)
        await self.challenge.update(table)
        if not table.state.stage.ended and self._has_own_agreement(request):
            terms = agreement_terms(request.say, table.view_for(request.user_id), DAILY_SEAT)
            await request.tell(note(request.say("daily-usual-agreement", terms=terms)))
        await self.starter.rejoin(request, table)
        self.challenge.want_par(table.state)

    def _has_own_agreement(self, request: Request) -> bool:
        return self.challenge.preferences.agreement(request.user_id) != DEFAULT


@routes.command("daily")
async def daily(env: "Env", request: Request) -> None:
    today = await env.challenge.today(request.scope, request.venue.locale)
    for table in await env.tables.unfinished(request.scope, request.user_id, request.venue):
        # One with a later date was begun while the host's clock was ahead.
        if (attempt := attempt_of(table.state)) and attempt.day <= today.date:
            if attempt.day < today.date:
                await request.tell(yesterdays_attempt(request.say, attempt.closes_at))
            await env.dailies.show(request, table)
            return
    await _play_today(env, request)


async def _play_today(env: "Env", request: Request) -> None:
    try:
        table = await env.dailies.todays_attempt(request)
    except StaleAttempt:
        table = await env.dailies.todays_attempt(request)
    await env.dailies.show(request, table)


play_today = routes.click("daily")(_play_today)


@routes.click("share")
async def share(env: "Env", request: Request, table: Table) -> None:
    await env.challenge.update(table)
    state, attempt = table.state, attempt_of(table.state)
    if attempt is None or attempt.result is None or state.host != request.user_id:
        raise Refusal("refuse-nothing-to-share")
    env.hands.keep(request, table)
    if attempt.result.voided or attempt.result.removed:
        raise Refusal("daily-voided" if attempt.result.voided else "board-removed")
    venues.require_postable(request)
    if not await env.challenge.attempts.claim_share(state.id):
        env.hands.redraw(request, table)
        raise Refusal("refuse-already-shared")
    say, name = request.public_say, request.person.name
    summary = shared_summary(say, attempt, name, attempt.result, state.match)
    try:
        await request.announce(summary)
    except discord.HTTPException:
        await env.challenge.attempts.release_share(state.id)
        raise
    if request.alone:
        await env.challenge.attempts.release_share(state.id)
        await request.tell(note(request.say("worldwide-shared-alone")))
    await env.challenge.update(table)


async def _tell_missed(request: Request, challenge: Challenge, today: Day) -> None:
    """Before a new attempt, explain one that was lost, and tell a manager of a lost podium."""
    say, scope = request.say, request.scope
    if day := await challenge.attempts.missed_deadline(today, request.user_id, clock.now()):
        streak, _ = await challenge.attempts.streak(scope, request.user_id, today.date)
        await request.tell(lost_attempt(say, day, streak, scope == NO_SERVER))
    channel_id = request.server.results_channel
    if channel_id and request.manager:
        fault = channel_fault(request.interaction.guild, channel_id)
        lost = await challenge.days.lost_podiums(scope)
        if fault or lost:
            trouble = podium_trouble(say, fault, lost)
            await request.tell(message(trouble, row(repost_button(say, fault, lost))))


def play_button(say: Say) -> Button:
    """Make the button that starts the daily of the day on which it is pressed."""
    return Button(say("button-daily"), play_today.id(), Tone.GO)


def daily_hand(table: TableView, style: Style) -> Message:
    """Show an attempt to its player."""
    say, attempt = style.say, table.policy
    assert isinstance(attempt, DailyPolicy)
    if table.view and table.sitter and over(table):
        return _result_message(table, attempt, table.view, style)
    heading = daily_heading(say, attempt.day, table.rules, attempt.worldwide)
    # A daily has no lobby, so its first bidding shows the hash.
    seed_hash = None if table.view and table.view.contract else small(fairness(say, table))
    intro = lines(small(heading), say("daily-intro"), seed_hash)
    return hand_message(table, style, intro)


def _result_message(table: TableView, attempt: DailyPolicy, view: View, style: Style) -> Message:
    """Show how an attempt came out."""
    say, result = style.say, attempt.result
    heading = f"**{daily_heading(say, attempt.day, table.rules, attempt.worldwide)}**"
    closed = table.seed is not None
    if result is None and (closed or not view.match_over):
        text = lines(heading, say("daily-unranked"))
        return message(text, row(play_button(say)), closing_row(say, table))
    image = deal_illustration(hand_picture, table, view, style, last_count_text)
    if result is None:
        return message(image, lines(heading, say("daily-counting")), closing_row(say, table))
    share_button = Button(
        say("button-shared" if result.shared else "button-share"),
        share.id(table.id),
        Tone.MAIN,
        disabled=result.shared or result.voided or result.removed,
    )
    board = Button(say("button-leaderboard"), open_board.id(Period.TODAY, str(attempt.day)))
    day_over = table.now >= result.day_ends_at
    next_day = say("daily-next", countdown=countdown(result.day_ends_at))
    return message(
        image,
        lines(
            heading,
            *score_lines(say, view, result),
            standing_line(say, result),
            par_lines(say, result),
        ),
        lines(*deal_lines(say, result, view.rules, view.sheet, attempt.worldwide)),
        None if day_over else small(next_day),
        row(share_button, board, play_button(say) if day_over else None),
        closing_row(say, table),
    )


def shared_summary(
    say: Say, attempt: DailyPolicy, name: str, result: DailyResult, match: Match
) -> Message:
    """Tell the channel how someone did, with no card, contract, or points of any deal."""
    beaten = result.par is not None and result.score > result.par
    key = say("worldwide-share-key" if attempt.worldwide else "share-key")
    return note(
        f"**{daily_heading(say, attempt.day, match.rules, attempt.worldwide)}**",
        say("share-score", name=escape(name), score=result.score),
        "".join(deal_marks(result, match.sheet)),
        standing_line(say, result),
        say("share-par-beaten") if beaten else "",
        small(key if has_averages(result) else say("share-key-alone")),
        row(play_button(say)),
    )


def yesterdays_attempt(say: Say, closes_at: datetime) -> Message:
    """Explain why the hand that follows is not today's."""
    return note(say("daily-yesterdays", countdown=countdown(closes_at)), row(play_button(say)))


@routes.table_kind(DailyPolicy, Presenter(daily_hand, table_message))
@routes.table_kind(WorldwidePolicy, Presenter(daily_hand, table_message))
async def read_policy(env: "Env", row: sqlite3.Row) -> Policy:
    result = await env.attempts.result(row["id"]) if row["stage"] == Stage.FINISHED else None
    day, closes_at = date.fromisoformat(row["day"]), moment(row["closes_at"])
    return replace(daily_policy(row["guild_id"], day, closes_at), result=result)
