"""A lobby's waits: for its host to deal, for its seats to fill, and for its people to come back."""

from datetime import datetime, timedelta

from bot.table.state import TableState
from engine.game.seats import Seat

HOST_QUIET = timedelta(minutes=2)
LONG_WAIT = timedelta(hours=1)
TIME_TO_COME_BACK = timedelta(minutes=3)
"""What is added to the first turn of someone who was not around at the deal."""

_OUT_OF_SIGHT = timedelta(minutes=10)
"""Someone who has not clicked for this long is assumed not to be looking."""
# Without it, a guest could stand up and sit down to have everyone mentioned again.
_BETWEEN_FULL_TABLE_PINGS = timedelta(minutes=5)
# During an outage each due step restarts the wait, so a step due at once would loop.
_SOONEST = timedelta(seconds=5)


def closes_at(state: TableState, idle: timedelta) -> datetime:
    usual = state.transient.since + idle
    return max(usual, state.gathering.waits_until or usual)


def host_due(state: TableState) -> datetime | None:
    """Return when to take the step `time_host`, if the host is keeping anyone waiting."""
    since, timed_from = state.transient.since, state.gathering.host_timed_from
    dealers = [
        one for one in state.sitters.values() if not state.is_rematch_onlooker(one.person.id)
    ]
    if len(dealers) < 2 or state.gathering.host_quiet:
        return None
    if timed_from is None:
        return since + _SOONEST
    return max(min(timed_from, since) + HOST_QUIET, since + _SOONEST)


def time_host(state: TableState, now: datetime) -> TableState:
    """Begin a new host's two minutes, or end them."""
    if state.gathering.host_timed_from is None:
        return _timed_afresh(state, now)
    return state.with_gathering(host_quiet=True)


def seen(state: TableState, user_id: int, now: datetime) -> TableState:
    """Note that someone seated is there. If it is the host, the deal is theirs alone again."""
    state = state.with_gathering(
        seen_at={**state.gathering.seen_at, state.require_seat(user_id): now}
    )
    return _timed_afresh(state, now) if user_id == state.host else state


def after_sitting(before: TableState, state: TableState, user_id: int, now: datetime) -> TableState:
    """Time the host from the first guest on, and ping the absent when the last seat is taken."""
    state = seen(state, user_id, now).with_gathering(as_drawn=False)
    if len(before.sitters) < 2:
        state = _timed_afresh(state, now)
    if len(state.sitters) + len(state.missing) == len(Seat):
        state = state.with_gathering(call=None)
    if len(state.sitters) < len(Seat) or len(before.sitters) == len(Seat):
        return state
    last = state.gathering.called_back_at
    if (last and now - last < _BETWEEN_FULL_TABLE_PINGS) or not (gone := _not_around(state, now)):
        return state
    return _timed_afresh(state, now).with_gathering(called_back=gone, called_back_at=now)


def after_standing(before: TableState, state: TableState) -> TableState:
    """End the ping for a full table, and stop the host's clock if they left or are alone."""
    state = state.with_gathering(called_back=(), as_drawn=False)
    if state.host != before.host or len(state.sitters) < 2:
        return state.with_gathering(host_timed_from=None, host_quiet=False)
    return state


def late_at_deal(state: TableState, dealer: int, now: datetime) -> tuple[Seat, ...]:
    """Return who may not be looking as the cards are dealt."""
    gone = set(_not_around(state, now))
    if state.gathering.host_quiet:
        gone.add(state.require_seat(state.host))
    return tuple(sorted(gone - {state.seat_of(dealer)}))


def came_back(state: TableState, seat: Seat, now: datetime) -> TableState:
    """Give someone who was not around at the deal the usual clock, from now."""
    if seat not in state.late:
        return state
    state = state.with_gathering(late=tuple(one for one in state.late if one is not seat))
    return state.waiting_from(now) if seat is state.match.deal.turn else state


def extra_time(state: TableState) -> timedelta:
    """Return what is added to the clock of the person whose turn it is."""
    return TIME_TO_COME_BACK if state.match.deal.turn in state.late else timedelta()


def _not_around(state: TableState, now: datetime) -> tuple[Seat, ...]:
    # People are told that they can go and do something else while a lobby waits its hour.
    lately = HOST_QUIET if state.gathering.waits_until else _OUT_OF_SIGHT
    seen_at, opened_at = state.gathering.seen_at, state.setup.opened_at
    return tuple(at for at in sorted(state.sitters) if now - seen_at.get(at, opened_at) >= lately)


def _timed_afresh(state: TableState, now: datetime) -> TableState:
    return state.with_gathering(host_timed_from=now, host_quiet=False).waiting_from(now)
