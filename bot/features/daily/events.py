"""What the daily does when the bot starts, when an attempt ends, and when stats are asked for."""

import asyncio

from bot import clock
from bot.events import Ready, Starting
from bot.features.daily.challenge import Challenge
from bot.features.daily.day_ends import CHECKED_EVERY, DAY_ENDS, DayEnds, Downtime
from bot.features.daily.days import GRACE
from bot.features.daily.messages import stats_text
from bot.features.daily.playing import play_button
from bot.features.daily.policy import attempt_of
from bot.features.rankings.sanction_store import Bars
from bot.features.rankings.standing_store import ALL_TIME, StandingStore
from bot.features.rankings.stats import StatsAsked
from bot.features.routes import Routes
from bot.features.zones import zones_by_name
from bot.messages.message import lines, row
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.runtime.registry import TableChanged, Tables
from bot.settings import Settings
from bot.table.terms import NO_SERVER, Stage

routes = Routes()


@routes.on(Starting)
async def prepare(_: Starting, *, challenge: Challenge, settings: Settings) -> None:
    await challenge.load_secret(settings)
    await asyncio.to_thread(zones_by_name)


@routes.on(Ready)
async def resume_pars(_: Ready, *, challenge: Challenge, tables: Tables) -> None:
    """Restart the computation of any par that a shutdown interrupted."""
    for table in tables.loaded:
        challenge.want_par(table.state)


@routes.on(Ready)
async def start_jobs(
    _: Ready, *, scheduler: Scheduler, downtime: Downtime, day_ends: DayEnds
) -> None:
    scheduler.repeat("noting downtime", downtime.check, CHECKED_EVERY)
    scheduler.repeat(DAY_ENDS, day_ends.end_days, HOURLY)


@routes.on(TableChanged)
async def follow_attempt(
    event: TableChanged, *, challenge: Challenge, scheduler: Scheduler, background: Background
) -> None:
    state = event.table.state
    if state.stage is event.before.stage or not attempt_of(state):
        return
    if state.stage is Stage.FINISHED:
        background.start(challenge.update(event.table), f"table {state.id}")
        challenge.want_par(state)
    # It has ended after its day, so the podium may be waiting for it.
    if state.expired(clock.now() + GRACE):
        scheduler.expect(DAY_ENDS, clock.now())


@routes.on(StatsAsked)
async def add_to_stats(
    event: StatsAsked, *, challenge: Challenge, bars: Bars, standings: StandingStore
) -> None:
    request, person, played, parts = event
    say, attempts = request.say, challenge.attempts
    today = await challenge.today(request.scope, request.venue.locale)
    worldwide = request.scope == NO_SERVER
    if played:
        scores = await attempts.scores(request.scope, person.id)
        streaks = await attempts.streak(request.scope, person.id, today.date)
        text = stats_text(say, list(scores.values()), *streaks, worldwide)
        # Outside servers there is no rating, so show the all-time rank.
        if worldwide and (own := await standings.standing(NO_SERVER, ALL_TIME, person.id)):
            players = await standings.players(NO_SERVER, ALL_TIME)
            text = lines(text, say("worldwide-stats-rank", rank=own.rank, players=players))
        parts.append(text)
    elif person.id == request.user_id and not parts:
        if await bars.barred(request.scope, person.id):
            parts.append(say("stats-none-barred"))
        elif await attempts.spent(today, person.id):
            parts.append(say("worldwide-stats-spent" if worldwide else "stats-none-spent"))
        else:
            none = say("worldwide-stats-none" if worldwide else "stats-none-own")
            parts += [none, row(play_button(say))]
