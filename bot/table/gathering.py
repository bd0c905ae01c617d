"""What a lobby, or a rated match that is aside, keeps of its wait for players.

It is stored under these names.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.game.seats import Seat

BACK_FOR = timedelta(minutes=10)
"""How long Resume waits for the other team. Under a token's 15 minutes, so the hand still works."""
ANSWER_LASTS = timedelta(days=1)
"""How long pressing Resume also counts as an answer to the other team's later calls."""


class PlayerCall(NamedTuple):
    role_id: int
    at: datetime


@dataclass(frozen=True, slots=True)
class Gathering:
    seen_at: Mapping[Seat, datetime] = field(default_factory=dict)
    """When each seat's person last showed that they were there."""
    host_timed_from: datetime | None = None
    """When the host's two minutes began. None until they do, which takes a guest."""
    host_quiet: bool = False
    """Anyone seated can deal."""
    waits_until: datetime | None = None
    """The end of the hour that the host chose to wait."""
    call: PlayerCall | None = None
    """The call for players that stands."""
    called_back_at: datetime | None = None
    called_back: tuple[Seat, ...] = ()
    """Who is being called back to the full table."""
    draws: int = 0
    """How often the teams have been drawn by lot."""
    as_drawn: bool = False
    """Nobody has come, gone or moved since the last draw."""
    house_rules: Mapping[str, bool | int | None] = field(default_factory=dict)
    """The options that the host chose, kept while they try other rule sets."""
    late: tuple[Seat, ...] = ()
    """Once it is dealt, those who were not around. They have longer for their first move."""
    stops_at: datetime | None = None
    """When a rated match that is aside is stopped."""
    channel_lost: bool = False
    """It is aside for want of a channel, so a call to resume it may reach nobody."""
    left_behind: frozenset[Seat] = frozenset()
    """Those whose partner resumed a rated match without them, and who have not come since."""

    @property
    def caller(self) -> Seat | None:
        """Who last asked to resume a rated match."""
        return max(self.seen_at, key=self.seen_at.__getitem__, default=None)

    def back(self, now: datetime) -> dict[Seat, datetime]:
        """Return who is waiting to resume a rated match, and until when."""
        return {seat: at + BACK_FOR for seat, at in self.seen_at.items() if now < at + BACK_FOR}


NO_GATHERING = Gathering()
