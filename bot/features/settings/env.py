"""The wiring of `settings`: its own services, then shared ones."""

from dataclasses import dataclass

from bot.features.routes import Feature
from bot.features.settings import player, server
from bot.features.settings.player import PlayerChoices
from bot.features.settings.server import SettingsPanel
from bot.store.preferences import Preferences


@dataclass
class Env:
    choices: PlayerChoices
    panel: SettingsPanel

    preferences: Preferences


FEATURE = Feature(Env, [player.routes, server.routes])
