"""Steps of a game that four computers play for an audience."""

from dataclasses import replace
from datetime import datetime

from bot.errors import Refusal
from bot.table import play
from bot.table.state import TableState
from bot.table.terms import Kind, Stage

SPEEDS = (1.0, 2.0, 3.0, 0.5)
"""In the order that the button goes through them."""


def begin(state: TableState) -> TableState:
    """Deal at an empty table, and wait for an order."""
    return replace(state, kind=Kind.WATCH, stage=Stage.PLAYING, paused=True)


def run(state: TableState, playing: bool, now: datetime) -> TableState:
    """Play on, or pause."""
    return replace(_driven(state, now), paused=not playing)


def set_speed(state: TableState, speed: float, now: datetime) -> TableState:
    if speed not in SPEEDS:
        raise Refusal("refuse-unknown-button")
    return replace(_driven(state, now), speed=speed)


def ready_for_one_move(state: TableState, now: datetime) -> TableState:
    """Pause, and clear a finished deal away, so that there is a bid or a card to make."""
    state = run(state, False, now)
    return play.next_deal(state, now) if state.match.deal.over else state


def _driven(state: TableState, now: datetime) -> TableState:
    play.require_playing(state, now)
    return replace(state, driven_at=now)
