"""A lobby's waits: for its host to deal, for its seats to fill, and for its people to come back."""

from datetime import datetime, timedelta

from bot.table.state import TableState
from engine.game.seats import Seat

HOST_QUIET = timedelta(minutes=2)
"""The host's timer: once they have not clicked for this long, anyone seated can deal."""
LONG_WAIT = timedelta(hours=1)
TIME_TO_COME_BACK = timedelta(minutes=3)
"""What is added to the first turn of someone who was not around at the deal."""

_OUT_OF_SIGHT = timedelta(minutes=10)
"""Someone who has not clicked for this long is assumed not to be looking."""
# Otherwise a guest could stand up and sit down to have everyone mentioned again.
_BETWEEN_FULL_TABLE_PINGS = timedelta(minutes=5)
# During an outage each due step restarts the wait, so a step due at once would loop.
_SOONEST = timedelta(seconds=5)


def host_timer_due_at(state: TableState) -> datetime | None:
    """Return when to take the step `advance_host_timer`, if the host is keeping anyone waiting."""
    since, timed_from = state.transient.since, state.gathering.host_timed_from
    dealers = [
        one for one in state.sitters.values() if not state.is_rematch_onlooker(one.person.id)
    ]
    if len(dealers) < 2 or state.gathering.host_quiet:
        return None
    if timed_from is None:
        return since + _SOONEST
    return max(min(timed_from, since) + HOST_QUIET, since + _SOONEST)


def advance_host_timer(state: TableState, now: datetime) -> TableState:
    """Start the host's timer or, if it has run out, let anyone deal."""
    if state.gathering.host_timed_from is None:
        return _restart_host_timer(state, now)
    return state.with_gathering(host_quiet=True)


def note_click(state: TableState, user_id: int, now: datetime) -> TableState:
    """Record a sitter's click. The host's restarts their timer, so only they may deal again."""
    state = state.with_gathering(
        seen_at={**state.gathering.seen_at, state.require_seat(user_id): now}
    )
    return _restart_host_timer(state, now) if user_id == state.host else state


def after_sitting(before: TableState, state: TableState, user_id: int, now: datetime) -> TableState:
    """Start the host's timer at the first guest, and ping the absent once the table is full."""
    state = note_click(state, user_id, now).with_gathering(as_drawn=False)
    if len(before.sitters) < 2:
        state = _restart_host_timer(state, now)
    if len(state.sitters) + len(state.awaited_guests) == len(Seat):
        state = state.with_gathering(call=None)
    if len(state.sitters) < len(Seat) or len(before.sitters) == len(Seat):
        return state
    last_ping, absent = state.gathering.called_back_at, _absent_seats(state, now)
    if (last_ping and now - last_ping < _BETWEEN_FULL_TABLE_PINGS) or not absent:
        return state
    return _restart_host_timer(state, now).with_gathering(called_back=absent, called_back_at=now)


def after_leaving(before: TableState, state: TableState) -> TableState:
    """End the ping for a full table, and stop the host's timer if they left or are alone."""
    state = state.with_gathering(called_back=(), as_drawn=False)
    if state.host != before.host or len(state.sitters) < 2:
        return state.with_gathering(host_timed_from=None, host_quiet=False)
    return state


def late_at_deal(state: TableState, dealer: int, now: datetime) -> tuple[Seat, ...]:
    """Return who may not be looking as the cards are dealt."""
    absent = set(_absent_seats(state, now))
    if state.gathering.host_quiet:
        absent.add(state.require_seat(state.host))
    return tuple(sorted(absent - {state.seat_of(dealer)}))


def end_lateness(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Give someone who was not around at the deal the usual clock, from now."""
    if seat not in state.late:
        return state
    state = state.with_gathering(late=tuple(one for one in state.late if one is not seat))
    return state.waiting_from(now) if seat is state.match.deal.turn else state


def _absent_seats(state: TableState, now: datetime) -> tuple[Seat, ...]:
    # People are told that they can go and do something else while a lobby waits its hour.
    limit = HOST_QUIET if state.gathering.waits_until else _OUT_OF_SIGHT
    seen_at, opened_at = state.gathering.seen_at, state.setup.opened_at
    return tuple(
        seat for seat in sorted(state.sitters) if now - seen_at.get(seat, opened_at) >= limit
    )


def _restart_host_timer(state: TableState, now: datetime) -> TableState:
    return state.with_gathering(host_timed_from=now, host_quiet=False).waiting_from(now)
