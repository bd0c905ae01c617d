"""The checks of a channel that this process has begun."""

from dataclasses import dataclass, field

from cachetools import FIFOCache

from bot.features.check.messages import Finding, Step

_REMEMBERED = 1000


@dataclass
class Check:
    findings: dict[Step, Finding] = field(default_factory=dict)
    waiting: bool = False
    """Its buttons are up, and neither a click nor the end of the wait has come."""
    pictures: bool = True
    """Until one is refused."""

    def stop_waiting(self) -> bool:
        """Tell whether the caller is the first to end the wait, and so the one to go on."""
        waited, self.waiting = self.waiting, False
        return waited


class Checks(FIFOCache[int, Check]):
    """Each check by its private message. Ended ones are kept, to recognise a late click."""

    def __init__(self) -> None:
        super().__init__(_REMEMBERED)
