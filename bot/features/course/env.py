"""`/belote learn` teaches the rules on scripted deals. These are the services that it uses."""

from dataclasses import dataclass

from bot.delivery.hands import Hands
from bot.features.course import screens
from bot.features.play.opening import TableStarter
from bot.features.routes import Feature
from bot.runtime.registry import Tables


@dataclass
class Env:
    hands: Hands
    starter: TableStarter
    tables: Tables


FEATURE = Feature(Env, [screens.routes])
