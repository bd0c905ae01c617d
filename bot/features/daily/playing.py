"""`/belote daily`: beginning an attempt, its hand and result, sharing that result, and stats."""

import sqlite3
from dataclasses import replace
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
from bot.features.challenges.challenge import SEAT, Challenge, Contender
from bot.features.challenges.reminders import reminders_button
from bot.features.challenges.results import FieldNames
from bot.features.daily.attempt_store import StaleAttempt, begin_attempt
from bot.features.daily.coming_back import adopt_channel
from bot.features.daily.day_ends import DAY_ENDS
from bot.features.daily.days import GRACE, Day, Period
from bot.features.daily.messages import (
    daily_heading,
    deal_lines,
    deal_marks,
    has_averages,
    lost_attempt,
    par_lines,
    podium_warnings,
    rank_line,
    repost_button,
    score_lines,
    stats_text,
)
from bot.features.daily.policy import (
    BONUSES,
    DailyPolicy,
    DailyResult,
    WorldwidePolicy,
    daily_policy,
    daily_policy_of,
)
from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import closing_row, table_message
from bot.features.rankings.standing_store import ALL_TIME
from bot.features.rankings.stats import StatsAsked
from bot.features.routes import Routes
from bot.messages.agreement import agreement_terms
from bot.messages.message import Button, Message, Tone, lines, message, note, row, small
from bot.messages.status import over
from bot.messages.terms import fairness
from bot.messages.text import countdown, escape
from bot.messages.text_table import deal_illustration, last_count_text
from bot.runtime.table import Table
from bot.store.rows import moment
from bot.table.outcome import Result
from bot.table.policy import Policy
from bot.table.terms import NO_SERVER, Stage
from bot.table.view import TableView
from engine.game.match import Match
from engine.game.view import View
from engine.players import DEFAULT
from render import hand_picture
from render.style import Say, Style

if TYPE_CHECKING:
    from bot.features.daily.env import Env

routes = Routes()

_FINISHERS_NAMED = 20


async def _find_or_begin_attempt(env: "Env", request: Request) -> Table:
    """Return the asker's attempt at the present day, which is begun if need be."""
    today = await env.challenge.today(request.scope, request.venue.locale)
    zone = env.challenge.zone(request.scope, request.venue.locale)
    table, new = await env.challenges.find_or_begin(
        request,
        daily_policy(request.scope, today.date, today.closes_at),
        await env.days.rules(request.scope, today.date),
        env.challenge.seed(today),
        lambda transaction, state: begin_attempt(transaction, state, zone, clock.now()),
        spent="refuse-daily-spent",
    )
    if new:
        env.scheduler.run_by(DAY_ENDS, today.ends_at)
        await adopt_channel(env, request)
        await _warn_before_attempt(env, request, today)
    return table


async def _show_attempt(env: "Env", request: Request, table: Table) -> None:
    await env.members.note_present(request.scope, request.person)
    await env.challenge.update(table)
    if not table.state.stage.ended and env.preferences.agreement(request.user_id) != DEFAULT:
        terms = agreement_terms(request.say, table.view_for(request.user_id), SEAT)
        await request.tell(note(request.say("daily-usual-agreement", terms=terms)))
    await env.starter.rejoin(request, table)
    env.challenge.start_computing_par(table.state)


@routes.command("daily")
async def daily(env: "Env", request: Request) -> None:
    today = await env.challenge.today(request.scope, request.venue.locale)
    for table in await env.tables.unfinished(request.scope, request.user_id, request.venue):
        # An attempt with a later date was begun while the host's clock was ahead.
        if (policy := daily_policy_of(table.state)) and policy.day <= today.date:
            if policy.day < today.date:
                await request.tell(yesterdays_attempt(request.say, policy.closes_at))
            await _show_attempt(env, request, table)
            return
    await _play_today(env, request)


async def _play_today(env: "Env", request: Request) -> None:
    try:
        table = await _find_or_begin_attempt(env, request)
    except StaleAttempt:
        table = await _find_or_begin_attempt(env, request)
    await _show_attempt(env, request, table)


play_today = routes.click("daily")(_play_today)


@routes.click("share")
async def share(env: "Env", request: Request, table: Table) -> None:
    await env.challenge.update(table)
    state, policy = table.state, daily_policy_of(table.state)
    if policy is None or policy.result is None or state.host != request.user_id:
        raise Refusal("refuse-nothing-to-share")
    env.hands.keep(request, table)
    if policy.result.voided or policy.result.removed:
        raise Refusal("daily-voided" if policy.result.voided else "board-removed")
    venues.require_postable(request)
    if not await env.attempts.claim_share(state.id):
        env.hands.redraw(request, table)
        raise Refusal("refuse-already-shared")
    say, name = request.public_say, request.person.name
    summary = shared_summary(say, policy, name, policy.result, state.match)
    try:
        await request.announce(summary)
    except discord.HTTPException:
        await env.attempts.allow_share_again(state.id)
        raise
    if request.seen_by_asker_only:
        await env.attempts.allow_share_again(state.id)
        await request.tell(note(request.say("worldwide-shared-alone")))
    await env.challenge.update(table)


async def _warn_before_attempt(env: "Env", request: Request, today: Day) -> None:
    """Explain an earlier attempt that ran out of time, and tell a manager of unposted podiums."""
    say, scope = request.say, request.scope
    if day := await env.attempts.missed_deadline(today, request.user_id, clock.now()):
        streak, _ = await env.attempts.streak(scope, request.user_id, today.date)
        await request.tell(lost_attempt(say, day, streak, scope == NO_SERVER))
    channel_id = request.server.results_channel
    if channel_id and request.manager:
        fault = channel_fault(request.interaction.guild, channel_id)
        lost = await env.days.unposted_podiums(scope)
        if fault or lost:
            warnings = podium_warnings(say, fault, lost)
            await request.tell(message(warnings, row(repost_button(say, fault, lost))))


async def add_to_stats(env: "Env", event: StatsAsked) -> None:
    """Add a person's dailies to `/belote stats`, or invite a reader who has no stats to play."""
    request, person, has_played, parts = event
    say, attempts = request.say, env.attempts
    today = await env.challenge.today(request.scope, request.venue.locale)
    worldwide = request.scope == NO_SERVER
    if has_played:
        scores = await attempts.scores(request.scope, person.id)
        streaks = await attempts.streak(request.scope, person.id, today.date)
        text = stats_text(say, list(scores.values()), *streaks, worldwide)
        # Outside servers there is no rating, so show the all-time rank.
        if worldwide and (own := await env.standings.standing(NO_SERVER, ALL_TIME, person.id)):
            players = await env.standings.players(NO_SERVER, ALL_TIME)
            text = lines(text, say("worldwide-stats-rank", rank=own.rank, players=players))
        parts.append(text)
    elif person.id == request.user_id and not parts:
        if await env.bars.barred(request.scope, person.id):
            parts.append(say("stats-none-barred"))
        elif await attempts.spent(today, person.id):
            parts.append(say("worldwide-stats-spent" if worldwide else "stats-none-spent"))
        else:
            none = say("worldwide-stats-none" if worldwide else "stats-none-own")
            parts += [none, row(play_button(say))]


def play_button(say: Say) -> Button:
    """Make the button that starts the daily of the day on which it is pressed."""
    return Button(say("button-daily"), play_today.id(), Tone.GO)


def daily_hand(table: TableView, style: Style) -> Message:
    """Show an attempt to its player."""
    say, policy = style.say, table.policy
    assert isinstance(policy, DailyPolicy)
    if table.view and table.sitter and over(table):
        return _result_message(table, policy, table.view, style)
    heading = daily_heading(say, policy.day, table.rules, policy.worldwide)
    # A daily has no lobby, so its first bidding shows the hash.
    seed_hash = None if table.view and table.view.contract else small(fairness(say, table))
    intro = lines(small(heading), say("daily-intro", bonus=BONUSES[Result.WON]), seed_hash)
    return hand_message(table, style, intro)


def _result_message(table: TableView, policy: DailyPolicy, view: View, style: Style) -> Message:
    """Show how an attempt came out."""
    say, result = style.say, policy.result
    heading = small(daily_heading(say, policy.day, table.rules, policy.worldwide))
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
    board = Button(say("button-leaderboard"), open_board.id(Period.TODAY, str(policy.day)))
    day_over = table.now >= result.day_ends_at
    next_day = say("daily-next", countdown=countdown(result.day_ends_at))
    return message(
        image,
        lines(
            heading,
            *score_lines(say, view, result),
            rank_line(say, result),
            par_lines(say, result),
        ),
        lines(*deal_lines(say, result, view.rules, view.sheet, policy.worldwide)),
        None if day_over else small(next_day),
        row(share_button, board, play_button(say) if day_over else reminders_button(say)),
        closing_row(say, table),
    )


async def finishers_message(env: "Env", challenge: Challenge, style: Style) -> Message | None:
    """Tell the channel who has played a day, with nothing of how they did."""
    say = style.say
    day, people, players = await env.attempts.finishers(challenge, _FINISHERS_NAMED)
    day_is_over = challenge.closed or clock.now() >= challenge.closes_at - GRACE
    if not challenge.message_id and (day_is_over or not people):
        return None
    contenders = list(map(Contender, people))
    names = ", ".join(map(FieldNames(say, contenders), contenders))
    return note(
        f"**{daily_heading(say, day, challenge.rules)}**",
        say("daily-finishers", count=players, names=names, more=players - len(people)),
        row(None if challenge.closed else play_button(say)),
    )


def shared_summary(
    say: Say, policy: DailyPolicy, name: str, result: DailyResult, match: Match
) -> Message:
    """Tell the channel how someone did, with no card, contract, or points of any deal."""
    beat_par = result.par is not None and result.score > result.par
    key = say("worldwide-share-key" if policy.worldwide else "share-key")
    return note(
        f"**{daily_heading(say, policy.day, match.rules, policy.worldwide)}**",
        say("share-score", name=escape(name), score=result.score),
        "".join(deal_marks(result, match.sheet)),
        rank_line(say, result),
        say("share-par-beaten") if beat_par else "",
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
