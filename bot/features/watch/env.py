"""`/belote watch`, where four computers play for an audience: its services and routes."""

from dataclasses import dataclass

from bot.features.play.opening import TableStarter
from bot.features.routes import Feature
from bot.features.watch import game


@dataclass
class Env:
    starter: TableStarter


FEATURE = Feature(Env, [game.routes])
