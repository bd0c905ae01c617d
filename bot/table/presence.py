"""Steps as people come and go during a match."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.errors import Refusal
from bot.table import lobby_clock, scheduled
from bot.table.gathering import Gathering
from bot.table.lobby import stand_up
from bot.table.play import stop
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from engine.game.seats import Seat

ABANDONED_AFTER = timedelta(days=3)
_BETWEEN_CALLS = timedelta(hours=1)


def leave(state: TableState, user_id: int) -> TableState:
    """Hand a person's seat to a computer until they return. The last to go puts the table aside."""
    if state.stage is Stage.LOBBY and not state.policy.scheduled:
        return stand_up(state, user_id)
    seat = state.require_seat(user_id)
    if state.stage.ended:
        raise Refusal("refuse-ended")
    if seat not in state.playing:
        return replace(state, sitters={at: one for at, one in state.sitters.items() if at != seat})
    state = state.with_sitter(seat, away=True, left=True)
    if state.team_gone(state.leavers):
        state = replace(state, walked_out=state.leavers)
    goes_on = state.present or state.policy.scheduled
    return state.with_host_present() if goes_on else put_aside(state)


def come_back(state: TableState, user_id: int, now: datetime) -> TableState:
    """Give a person their seat back from its stand-in."""
    seat = state.require_seat(user_id)
    if state.policy.keeps_out(seat):
        return state
    if state.stage is Stage.LOBBY and state.policy.scheduled:
        return scheduled.arrive(state, seat, now)
    if state.stage is Stage.LOBBY:
        return lobby_clock.seen(state, user_id, now)
    if state.stage is not Stage.PLAYING:
        return state
    state = lobby_clock.came_back(state, seat, now)
    # A clock that starts only now must not be charged with the time before.
    fresh_clock = state.sitters[seat].away and (not state.timed or seat is state.match.deal.turn)
    state = state.heard_from(seat)
    return state.waiting_from(now) if fresh_clock else state


def put_aside(state: TableState) -> TableState:
    """Free the channel, keeping the match."""
    if state.stage is not Stage.PLAYING:
        return state
    if state.rated:
        state = state.with_gathering(stops_at=state.transient.since + ABANDONED_AFTER)
    return replace(state, stage=Stage.ASIDE)


def lose_channel(state: TableState, obstacle: Obstacle = Obstacle.GONE) -> TableState:
    """Keep a match that can be resumed elsewhere, and close any other table."""
    if state.stage.open or (state.stage is Stage.ASIDE and state.contested):
        state = state.with_transient(obstacle=obstacle)
    if state.stage is Stage.LOBBY or (state.stage.open and not state.sitters):
        return stop(state, None)
    if state.contested and not state.stage.ended:
        state = state.with_gathering(channel_lost=True, called_back_at=None)
    return put_aside(state)


def resume(state: TableState, user_id: int, channel_id: int, now: datetime) -> TableState:
    """Bring a table that was put aside back, in this channel. A rated one takes both teams."""
    if must_wait(state, user_id, now):
        return _call_back(state, state.require_seat(user_id), channel_id, now)
    if state.stage is Stage.ASIDE:
        if state.seat_of(user_id) in state.walked_out and state.forfeiters:
            raise Refusal("refuse-forfeited")
        if state.contested:
            state = _seat_those_back(state, state.require_seat(user_id), now)
        if not state.present and state.seat_of(user_id) not in state.playing:
            raise Refusal("refuse-nobody-playing")
        state = replace(state, stage=Stage.PLAYING).in_channel(channel_id)
        state = state.with_transient(obstacle=None).waiting_from(now)
    return come_back(state, user_id, now)


def must_wait(state: TableState, user_id: int, now: datetime) -> bool:
    """Tell whether a person's Resume has to wait for the other team's."""
    if not (state.stage is Stage.ASIDE and state.contested):
        return False
    team = state.require_seat(user_id).team
    return all(seat.team is team for seat in _waiting(state, now))


def abandon(state: TableState, now: datetime) -> TableState:
    """Stop a rated match that is still aside when its time is up."""
    due = state.stage is Stage.ASIDE and now >= (state.gathering.stops_at or now)
    return stop(state, None) if due else state


def _call_back(state: TableState, seat: Seat, channel_id: int, now: datetime) -> TableState:
    """Note that someone is back, and have the others mentioned where the match was played."""
    gathering, caller = state.gathering, state.gathering.caller
    last = gathering.called_back_at if caller and caller.team is seat.team else None
    if last is None or now - last >= _BETWEEN_CALLS:
        state = state.with_gathering(called_back_at=now).with_transient(obstacle=None)
        if gathering.channel_lost:
            state = state.in_channel(channel_id)
    state = state.with_sitter(seat, away=False)
    called = state.with_gathering(seen_at={**gathering.seen_at, seat: now})
    if caller is None or called.no_shows not in (None, state.no_shows):
        # The others get their three days however late they are called.
        return called.with_gathering(stops_at=now + ABANDONED_AFTER)
    return called


def _waiting(state: TableState, now: datetime) -> set[Seat]:
    """Return who has just pressed Resume, and has not left since."""
    return state.gathering.back(now).keys() & state.present.keys()


def _seat_those_back(state: TableState, last: Seat, now: datetime) -> TableState:
    """Give a stand-in to each partner who is not back. Whoever came first may have gone again."""
    back = {last, *_waiting(state, now)}
    left_behind = (state.gathering.left_behind | state.present.keys()) - back
    for seat in state.sitters:
        state = state.with_sitter(seat, away=seat not in back, missed=0)
    return replace(state, gathering=Gathering(left_behind=frozenset(left_behind))).interrupted(now)
