"""`/belote help` introduces the bot and its privacy policy. These are the services it uses."""

from dataclasses import dataclass

from bot.features.help.help import routes
from bot.features.routes import Feature
from bot.settings import Settings


@dataclass
class Env:
    settings: Settings


FEATURE = Feature(Env, [routes])
