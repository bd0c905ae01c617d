"""Filling a lobby, with the host's tools and pings for players: its services and routes."""

from dataclasses import dataclass

from bot.delivery.private_answers import OpenQuestions
from bot.features.gathering import finding_players, host_tools
from bot.features.gathering.finding_players import PingRoleManager
from bot.features.gathering.store import STORED_DATA, PingCooldownStore
from bot.features.routes import Feature
from bot.runtime.registry import Tables


@dataclass
class Env:
    roles: PingRoleManager
    cooldowns: PingCooldownStore

    tables: Tables
    questions: OpenQuestions


FEATURE = Feature(Env, [finding_players.routes, host_tools.routes], data=STORED_DATA)
