"""Seasons: a server's ranking over many tournaments, and the hall of fame. Their wiring."""

from dataclasses import dataclass
from functools import partial

from bot.events import Events, Ready, Starting
from bot.features.boards.board import Boards
from bot.features.boards.leaderboard import Leaderboard
from bot.features.boards.podiums import PodiumPosts
from bot.features.league.store import LeagueStore
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.results import ResultsChanged
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.rankings.standing_store import StandingStore
from bot.features.routes import Feature
from bot.features.seasons import screens
from bot.features.seasons.scoring import RECOUNTS, Recounts, count_tournament, recount_tournament
from bot.features.seasons.screens import find_board, prepare_podium
from bot.features.seasons.store import SEASON, STORED_DATA, SeasonStore
from bot.features.tournaments.events import PlacingsChanged, TournamentEnded
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.store.personal_data import PeopleErased


@dataclass
class Env:
    recounts: Recounts
    seasons: SeasonStore

    league: LeagueStore
    scheduler: Scheduler
    background: Background
    boards: Boards
    posts: PodiumPosts
    standings: StandingStore
    members: MemberChecker
    bars: SanctionStore
    leaderboard: Leaderboard
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Ready, self._start_timer)
        self.events.on(ResultsChanged, self._recount_soon)
        self.events.on(PeopleErased, self._recount_soon)
        self.events.on(TournamentEnded, count_tournament)
        self.events.on(PlacingsChanged, recount_tournament)
        self.events.on(Starting, self._offer_season)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat(RECOUNTS, self.recounts.run, HOURLY)

    async def _recount_soon(self, _: object) -> None:
        self.background.start(self.recounts.run_after_commit(), RECOUNTS)

    async def _offer_season(self, _: Starting) -> None:
        self.boards.kinds[SEASON] = partial(find_board, self)
        self.posts.kinds[SEASON] = partial(prepare_podium, self)


FEATURE = Feature(
    Env, [screens.routes], data=STORED_DATA, choices={("leaderboard", "period"): [SEASON]}
)
