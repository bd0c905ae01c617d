"""Ordinary tables, from `/belote start` to the rematch: their services, timer and routes."""

from dataclasses import dataclass
from functools import partial

from bot.delivery.hands import Hands
from bot.delivery.private_answers import OpenQuestions
from bot.events import Events, Ready
from bot.features.play import (
    bidding_system,
    glossary,
    hand,
    hand_message,
    joining,
    leaving,
    lobby,
    rematch,
    rules,
    rules_panel,
    table_message,
)
from bot.features.play.leaving import clear_leftovers
from bot.features.play.opening import TableLimits, TableStarter
from bot.features.play.store import LeftoverStore
from bot.features.rankings.sanction_store import SanctionStore
from bot.features.routes import Feature
from bot.runtime.background import HOURLY, Background, Scheduler
from bot.runtime.rate_limiter import RequestLimiter
from bot.runtime.registry import Tables
from bot.settings import Shards
from bot.store.addresses import AddressStore
from bot.store.tables import TableStore


@dataclass
class Env:
    starter: TableStarter
    leftovers: LeftoverStore
    table_limits: TableLimits

    hands: Hands
    limiter: RequestLimiter
    tables: Tables
    questions: OpenQuestions
    background: Background
    scheduler: Scheduler
    shards: Shards
    addresses: AddressStore
    bars: SanctionStore
    table_store: TableStore
    events: Events

    def __post_init__(self) -> None:
        self.events.on(Ready, self._start_timer)

    async def _start_timer(self, _: Ready) -> None:
        self.scheduler.repeat("clearing leftovers", partial(clear_leftovers, self), HOURLY)


FEATURE = Feature(
    Env,
    [
        bidding_system.routes,
        glossary.routes,
        hand.routes,
        hand_message.routes,
        joining.routes,
        leaving.routes,
        lobby.routes,
        rematch.routes,
        rules.routes,
        rules_panel.routes,
        table_message.routes,
    ],
)
