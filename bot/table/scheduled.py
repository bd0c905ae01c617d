"""Steps of a scheduled table, whose people are seated before they come."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.table.state import TableState, Transient
from bot.table.terms import Stage
from engine.game.seats import Seat

TIME_TO_COME = timedelta(minutes=2)


def awaited(state: TableState) -> list[Seat]:
    """Return the seats of those who have yet to come, and still may."""
    return [
        seat
        for seat, one in state.sitters.items()
        if one.away and not (one.left or seat in state.policy.seating.locked_out)
    ]


def seats_to_hand_over(state: TableState) -> list[Seat]:
    """Return the seats whose people are locked out, and have no stand-in yet."""
    return [seat for seat in state.present if seat in state.policy.seating.locked_out]


def hand_over(state: TableState) -> TableState:
    """Give the seats of those who are locked out to their stand-ins."""
    for seat in seats_to_hand_over(state):
        state = state.with_sitter(seat, away=True)
    return state


def deals_at(state: TableState) -> datetime:
    """Return when the table deals without those who have not come."""
    return state.transient.since + TIME_TO_COME


def deal(state: TableState, now: datetime) -> TableState:
    """Start the match, with a stand-in for whoever has not come."""
    return replace(state, stage=Stage.PLAYING, transient=Transient(now))


def arrive(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Note that someone has come before the deal. The last to come starts the match."""
    if not state.sitters[seat].away:
        return state
    state = state.with_sitter(seat, away=False)
    return state if awaited(state) else deal(state, now)
