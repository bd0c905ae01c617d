"""What tournaments do when the bot starts, a match ends, or results or people are taken away."""

from contextlib import suppress

from bot import clock
from bot.errors import Refusal
from bot.events import Ready, ServerLeft
from bot.features.rankings.results import ResultsChanged
from bot.features.routes import Routes
from bot.features.tournaments.commits import SCHEDULE
from bot.features.tournaments.director import Director
from bot.features.tournaments.schedule import Schedule
from bot.features.tournaments.settling import Settler
from bot.features.tournaments.store import TournamentStore
from bot.features.tournaments.table_policy import TournamentPolicy
from bot.runtime.background import Background
from bot.runtime.scheduler import Scheduler
from bot.store.personal_data import PeopleErased
from bot.store.tables import MatchEnded

routes = Routes()


@routes.on(Ready)
async def begin(_: Ready, *, schedule: Schedule) -> None:
    schedule.begin()


@routes.on(MatchEnded)
async def settle(
    event: MatchEnded, *, settler: Settler, schedule: Schedule, background: Background
) -> None:
    transaction, state = event
    ours = isinstance(state.policy, TournamentPolicy)
    if ours and await settler.settle(transaction, state.id, state.stage):
        background.start(schedule.run_after_commit(), SCHEDULE)


@routes.on(ResultsChanged)
async def rank_again(event: ResultsChanged, *, schedule: Schedule, background: Background) -> None:
    """Have the open tournaments looked at. Those that have ended are in `tournament_recounts`."""
    await event.transaction.run(
        "UPDATE tournaments SET stale = 1 WHERE guild_id = ? AND ended_at IS NULL", (event.scope,)
    )
    background.start(schedule.run_after_commit(), SCHEDULE)


@routes.on(PeopleErased)
async def look_again(_: PeopleErased, *, scheduler: Scheduler) -> None:
    scheduler.expect(SCHEDULE, clock.now())


@routes.on(ServerLeft)
async def abandon(event: ServerLeft, *, tournaments: TournamentStore, director: Director) -> None:
    for tournament in await tournaments.unended(lambda guild_id: guild_id == event.guild_id):
        # It may have ended this very moment.
        with suppress(Refusal):
            await director.abandon(tournament.id)
