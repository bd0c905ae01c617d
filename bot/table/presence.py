"""Steps as people come and go during a match: leaving, resuming, joining, being forgotten.

Any process can erase a person from a stored table, as `anonymise` does in memory. Only the one
that runs the table makes them leave it, with `withdraw_forgotten`, as it learns of it or loads it.
"""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.errors import Refusal
from bot.table import lobby, lobby_clock, scheduled
from bot.table.people import NOBODY, Gathering, Onlooker, Person, Sitter
from bot.table.play import require_playing, stop
from bot.table.state import TableState
from bot.table.terms import Obstacle, Stage
from engine.game.seats import Seat

ABANDONED_AFTER = timedelta(days=3)
_BETWEEN_RESUME_PINGS = timedelta(hours=1)


def leave(state: TableState, user_id: int) -> TableState:
    """Hand a person's seat to a computer until they return. The last to go puts the table aside."""
    if state.stage is Stage.LOBBY and not state.policy.scheduled:
        return lobby.stand_up(state, user_id)
    seat = state.require_seat(user_id)
    if state.stage.ended:
        raise Refusal("refuse-ended")
    if seat not in state.playing:
        others = {other: one for other, one in state.sitters.items() if other is not seat}
        return replace(state, sitters=others)
    state = state.with_sitter(seat, away=True, left=True)
    if state.team_gone(state.leavers):
        state = replace(state, walked_out=state.leavers)
    goes_on = state.present or state.policy.scheduled
    return state.with_host_present() if goes_on else put_aside(state)


def come_back(state: TableState, user_id: int, now: datetime) -> TableState:
    """Give a person their seat back from its stand-in."""
    seat = state.require_seat(user_id)
    if seat in state.policy.seating.locked_out:
        return state
    if state.stage is Stage.LOBBY and state.policy.scheduled:
        return scheduled.arrive(state, seat, now)
    if state.stage is Stage.LOBBY:
        return lobby_clock.note_click(state, user_id, now)
    if state.stage is not Stage.PLAYING:
        return state
    state = lobby_clock.end_lateness(state, seat, now)
    # A clock that starts only now must not be charged with the time before.
    fresh_clock = state.sitters[seat].away and (not state.timed or seat is state.match.deal.turn)
    state = state.after_click_by(seat)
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
    if state.stage.open or (state.stage is Stage.ASIDE and state.needs_both_teams):
        state = state.with_transient(obstacle=obstacle)
    if state.stage is Stage.LOBBY or (state.stage.open and not state.sitters):
        return stop(state, None)
    if state.needs_both_teams and not state.stage.ended:
        state = state.with_gathering(channel_lost=True, called_back_at=None)
    return put_aside(state)


def resume(state: TableState, user_id: int, channel_id: int, now: datetime) -> TableState:
    """Bring a table that was put aside back, in this channel. A rated one needs both teams."""
    if must_wait(state, user_id, now):
        return _ping_to_resume(state, state.require_seat(user_id), channel_id, now)
    if state.stage is Stage.ASIDE:
        if state.seat_of(user_id) in state.walked_out and state.forfeiters:
            raise Refusal("refuse-forfeited")
        if state.needs_both_teams:
            state = _restart_with_resumers(state, state.require_seat(user_id), now)
        if not state.present and state.seat_of(user_id) not in state.playing:
            raise Refusal("refuse-nobody-playing")
        state = replace(state, stage=Stage.PLAYING).in_channel(channel_id)
        state = state.with_transient(obstacle=None).waiting_from(now)
    return come_back(state, user_id, now)


def must_wait(state: TableState, user_id: int, now: datetime) -> bool:
    """Tell whether a person's Resume has to wait for the other team's."""
    if not (state.stage is Stage.ASIDE and state.needs_both_teams):
        return False
    team = state.require_seat(user_id).team
    return all(seat.team is team for seat in _seats_waiting_to_resume(state, now))


def stop_if_overdue(state: TableState, now: datetime) -> TableState:
    """Stop a table that has closed, or a rated match that is still aside when its time is up."""
    abandoned = state.stage is Stage.ASIDE and now >= (state.gathering.stops_at or now)
    return stop(state, None) if abandoned or (state.stage.open and state.expired(now)) else state


def _ping_to_resume(state: TableState, seat: Seat, channel_id: int, now: datetime) -> TableState:
    """Record a press on Resume, and have the others pinged where the match was played."""
    gathering, resumer = state.gathering, state.gathering.resumer
    last_ping = gathering.called_back_at if resumer and resumer.team is seat.team else None
    if last_ping is None or now - last_ping >= _BETWEEN_RESUME_PINGS:
        state = state.with_gathering(called_back_at=now).with_transient(obstacle=None)
        if gathering.channel_lost:
            state = state.in_channel(channel_id)
    state = state.with_sitter(seat, away=False)
    pinged = state.with_gathering(seen_at={**gathering.seen_at, seat: now})
    if resumer is None or pinged.no_show_team not in (None, state.no_show_team):
        # The others get their three days however late they are pinged.
        return pinged.with_gathering(stops_at=now + ABANDONED_AFTER)
    return pinged


def _seats_waiting_to_resume(state: TableState, now: datetime) -> set[Seat]:
    """Return who has just pressed Resume, and has not left since."""
    return state.gathering.waiting_to_resume(now).keys() & state.present.keys()


def _restart_with_resumers(state: TableState, last: Seat, now: datetime) -> TableState:
    """Give a stand-in to each sitter who is not waiting to resume, and restart every wait."""
    resumers = {last, *_seats_waiting_to_resume(state, now)}
    left_behind = (state.gathering.left_behind | state.present.keys()) - resumers
    for seat in state.sitters:
        state = state.with_sitter(seat, away=seat not in resumers, missed=0)
    return replace(state, gathering=Gathering(left_behind=frozenset(left_behind))).interrupted(now)


def seats_on_offer(state: TableState, user_id: int, now: datetime) -> tuple[Seat, ...]:
    """Return the computers' seats that an onlooker may ask for, or refuse them."""
    require_playing(state, now)
    if state.seat_of(user_id):
        raise Refusal("refuse-one-seat")
    if user_id in state.removed:
        raise Refusal("refuse-removed")
    if len(state.sitters) == len(Seat):
        raise Refusal("refuse-table-full")
    if not state.admits_newcomers:
        raise Refusal("refuse-rated-seats" if state.rated else "refuse-no-newcomers")
    earlier = state.onlookers.get(user_id)
    if earlier and earlier.accepted is not None and earlier.deal == state.match.number:
        raise Refusal("refuse-already-asked")
    return state.open_seats


def ask_for_seat(state: TableState, person: Person, seat: Seat, now: datetime) -> TableState:
    """Note that an onlooker wants a seat. Each is answered once a deal, and has one request."""
    if seat not in seats_on_offer(state, person.id, now):
        raise Refusal("refuse-seat-taken")
    earlier = state.onlookers.get(person.id)
    if earlier and state.awaits_answer(earlier):
        if earlier.seat is seat:
            return state
        if earlier.deal == state.match.number:
            raise Refusal("refuse-already-asked")
    number = max((one.number for one in state.onlookers.values()), default=0) + 1
    return _with_onlooker(
        state.with_host_present(), Onlooker(person, seat, state.match.number, number)
    )


def answer_request(
    state: TableState, host_id: int, user_id: int, number: int, accepted: bool
) -> TableState:
    """Decline a request, or promise its seat from the next deal."""
    onlooker = state.onlookers.get(user_id)
    if onlooker is None or number != onlooker.number:
        raise Refusal("refuse-request-gone")
    state.require_host(host_id, "refuse-host-admits")
    if onlooker.accepted is accepted:
        return state
    if not state.awaits_answer(onlooker):
        raise Refusal("refuse-request-gone")
    state = _with_onlooker(state, replace(onlooker, accepted=accepted, deal=state.match.number))
    if not accepted:
        return state
    sitter = Sitter(onlooker.person, first_deal=state.match.number + 1)
    return replace(state, sitters={**state.sitters, onlooker.seat: sitter})


def _with_onlooker(state: TableState, onlooker: Onlooker) -> TableState:
    return replace(state, onlookers={**state.onlookers, onlooker.person.id: onlooker})


def former_player(seat: Seat) -> Person:
    """Return the placeholder for a forgotten person. Its negative id encodes only the seat."""
    return Person(-1 - "NESW".index(seat), "", "")


def withdraw(state: TableState, user_id: int) -> TableState:
    """Leave a table that is not over, and stop it if nobody else has a seat there."""
    seated = state.seat_of(user_id) is not None
    if state.stage.ended or not (seated or state.host == user_id):
        return state
    if seated:
        state = leave(state, user_id)
    goes_on = state.policy.scheduled or _next_host(state, user_id) != NOBODY
    return state if state.stage.ended or goes_on else stop(state, None)


def anonymise(state: TableState, user_id: int) -> TableState:
    """Remove a person's name and id from a table, leaving the match whole."""
    seat = state.seat_of(user_id)
    former = former_player(seat).id if seat else NOBODY
    if state.host == user_id:
        host = former if seat and not state.stage.ended else _next_host(state, user_id)
        state = replace(state, host=host)
    if state.stopped_by == user_id:
        # The seat is kept, as it says which team forfeited.
        state = replace(state, stopped_by=former)
    if user_id in state.onlookers:
        onlookers = {key: one for key, one in state.onlookers.items() if key != user_id}
        state = replace(state, onlookers=onlookers)
    if seat:
        state = state.with_sitter(seat, person=former_player(seat), rating=None)
        state = replace(state, policy=state.policy.anonymised())
    return lobby.drop_from_lists(state, user_id)


def withdraw_forgotten(state: TableState) -> TableState:
    """Make those who have been erased leave a table that is not over, unless they already have."""
    for seat, one in state.sitters.items():
        if one.person.forgotten and not _has_left(state, seat):
            state = withdraw(state, one.person.id)
    if state.host > NOBODY or state.stage.ended or state.policy.scheduled:
        return state
    host = _next_host(state, state.host)
    return stop(state, None) if host == NOBODY else state.with_host(host)


def _has_left(state: TableState, seat: Seat) -> bool:
    one = state.playing.get(seat)
    if one is None or (state.stage is Stage.LOBBY and not state.policy.scheduled):
        return False
    return one.left and one.away


def _next_host(state: TableState, user_id: int) -> int:
    people = (state.sitters[seat].person for seat in sorted(state.sitters))
    return next((one.id for one in people if one.id != user_id and not one.forgotten), NOBODY)
