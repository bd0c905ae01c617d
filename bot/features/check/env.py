"""The wiring of `check`: its own services, then shared ones."""

from dataclasses import dataclass

from bot.features.check import steps
from bot.features.check.steps import Checks, CheckServices
from bot.features.routes import Feature


@dataclass
class Env:
    check_services: CheckServices
    checks: Checks


FEATURE = Feature(Env, [steps.routes])
