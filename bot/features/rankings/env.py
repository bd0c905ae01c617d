"""Rankings: stats, ratings, sanctions, and the standings behind every board. Their wiring."""

from dataclasses import dataclass

from bot.events import Events
from bot.features.rankings import stats
from bot.features.rankings.career_store import STORED_DATA
from bot.features.rankings.members import MemberChecker
from bot.features.rankings.rating_store import mark_replays_stale
from bot.features.rankings.recomputing import Recomputer
from bot.features.rankings.results import count_when_ended
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.rankings.standing_store import StandingStore
from bot.features.routes import Feature
from bot.store.database import Database
from bot.store.personal_data import LeavingTables
from bot.store.tables import MatchEnded


@dataclass
class Env:
    members: MemberChecker
    standing_store: StandingStore
    bars: SanctionStore
    recomputer: Recomputer

    database: Database
    events: Events

    def __post_init__(self) -> None:
        self.events.on(LeavingTables, mark_replays_stale)
        self.events.on(MatchEnded, count_when_ended)


FEATURE = Feature(Env, [stats.routes], data=STORED_DATA)
