"""How a watched game differs from other tables, and the orders that drive it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from bot.errors import Refusal
from bot.table import pacing, play
from bot.table.policy import Cap, Policy
from bot.table.state import TableState

SPEEDS = (1.0, 2.0, 3.0, 0.5)
"""In the order that the button goes through them."""
UNWATCHED = timedelta(minutes=30)
"""How long the computers play on after their last order: enough for a match to 501."""
WATCHED_A_PERSON = 2
WATCHED_A_SERVER = 5
WATCHED_OVERALL = 20

# A channel takes five edits in 5.2 s. The top speed needs four, which leaves one for a click.
_LEAST_SECONDS = 1.35 * max(SPEEDS)


@dataclass(frozen=True, kw_only=True)
class WatchPolicy(Policy):
    """None of its values is stored: a restart pauses the game."""

    kind = "watch"
    title = "choice-watch"
    open_seating = False
    face_up = True
    caps = (
        Cap(WATCHED_A_PERSON, "person", "refuse-own-watched"),
        Cap(WATCHED_A_SERVER, "scope", "refuse-server-watched"),
        Cap(WATCHED_OVERALL, "process", "refuse-all-watched"),
    )

    paused: bool = True
    speed: float = 1.0
    driven_at: datetime | None = None
    """When it was last given an order."""

    def stops_at(self, since: datetime) -> datetime:
        return (self.driven_at or since) + (pacing.IDLE if self.paused else UNWATCHED)

    def on_hold(self) -> bool:
        return self.paused

    def pause(self, usual: float) -> float:
        return max(usual, _LEAST_SECONDS) / self.speed


def run(state: TableState, playing: bool, now: datetime) -> TableState:
    """Play on, or pause."""
    return _driven(state, now, paused=not playing)


def set_speed(state: TableState, speed: float, now: datetime) -> TableState:
    if speed not in SPEEDS:
        raise Refusal("refuse-unknown-button")
    return _driven(state, now, speed=speed)


def ready_for_one_move(state: TableState, now: datetime) -> TableState:
    """Pause, and clear a finished deal away, so that there is a bid or a card to make."""
    state = run(state, False, now)
    return play.next_deal(state, now) if state.match.deal.over else state


def _driven(state: TableState, now: datetime, **orders: Any) -> TableState:
    play.require_playing(state, now)
    assert isinstance(state.policy, WatchPolicy)
    return replace(state, policy=replace(state.policy, driven_at=now, **orders))
