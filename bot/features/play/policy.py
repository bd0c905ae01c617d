"""The ordinary table."""

import sqlite3
from dataclasses import dataclass

from bot.delivery.writer import Presenter
from bot.features.play.hand_message import hand_message
from bot.features.play.table_message import table_message
from bot.features.routes import Routes
from bot.table.policy import Cap, Policy

routes = Routes()

TABLES_A_PERSON = 5


@dataclass(frozen=True, kw_only=True)
class OrdinaryPolicy(Policy):
    kind = "live"
    caps = (Cap(TABLES_A_PERSON, "person", "refuse-own-tables"),)


@routes.table_kind(OrdinaryPolicy, Presenter(hand_message, table_message))
async def read_policy(row: sqlite3.Row) -> Policy:
    return OrdinaryPolicy()
