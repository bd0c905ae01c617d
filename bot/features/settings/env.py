"""Managers set a server's settings, and players their preferences. The services for both."""

from dataclasses import dataclass

from bot.delivery.screens import Screens
from bot.features.daily.day_settings import DaySettings
from bot.features.gathering.finding_players import PingRoleManager
from bot.features.league.weeks import League
from bot.features.routes import Feature
from bot.features.settings import player, server
from bot.runtime.registry import Tables
from bot.store.preferences import Preferences


@dataclass
class Env:
    preferences: Preferences
    tables: Tables
    screens: Screens
    day_settings: DaySettings
    ping_roles: PingRoleManager
    league: League


FEATURE = Feature(Env, [player.routes, server.routes])
