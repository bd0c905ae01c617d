"""`/belote check` tests that a channel can host a match. These are the services that it uses."""

from dataclasses import dataclass

from cachetools import FIFOCache

from bot.delivery.sender import Sender
from bot.delivery.venues import Threads
from bot.features.check import steps
from bot.features.routes import Feature
from bot.runtime.background import Background
from bot.runtime.timings import Pauses, Timings

_MAX_CHECKS = 1000


@dataclass
class Env:
    sender: Sender
    threads: Threads
    timings: Timings
    pauses: Pauses
    background: Background

    def __post_init__(self) -> None:
        self.checks = FIFOCache[int, steps.Check](_MAX_CHECKS)
        """By the id of the sample hand. Finished checks stay, to recognise a late click."""


FEATURE = Feature(Env, [steps.routes])
