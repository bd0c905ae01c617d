"""What the host of a lobby can do to get the table that they meant."""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from random import Random

from bot.errors import Refusal
from bot.table import lobby, lobby_clock
from bot.table.gathering import PlayerCall
from bot.table.state import TableState
from engine.game.seats import Seat


def attend(state: TableState, user_id: int, now: datetime) -> TableState:
    """Refuse anyone but a lobby's host, and note that the host is there. It precedes each step."""
    lobby.require_lobby(state)
    if user_id != state.host:
        raise Refusal("refuse-host-tools", host=f"<@{state.host}>")
    return lobby_clock.seen(state, user_id, now)


def remove(state: TableState, user_id: int) -> TableState:
    """Take someone's seat away, or stop holding one for them, and keep them out."""
    seat = state.seat_of(user_id)
    person = state.sitters[seat].person if seat else lobby.held_for(state, user_id)
    if person is None or user_id == state.host:
        raise Refusal("refuse-not-in-lobby")
    state = lobby.stand_up(state, user_id) if seat else lobby.release_seat(state, user_id)
    return replace(state, removed={**state.removed, user_id: person})


def let_back(state: TableState, user_id: int) -> TableState:
    if (person := state.removed.get(user_id)) is None:
        return state
    return replace(lobby.drop_person(state, user_id), let_back={**state.let_back, user_id: person})


def draw_teams(state: TableState, number: int) -> TableState:
    """Seat everyone around the host by lot, those who are awaited too. Each draw is made once."""
    if number != state.gathering.draws + 1:
        return state
    if len(state.sitters) + len(state.missing) < 2:
        raise Refusal("refuse-draw-alone")
    host = state.require_seat(state.host)
    others = [seat for seat in Seat if seat is not host]
    # Hashed apart from the shuffles, so that a draw tells nothing of the cards.
    lots = Random(sha256(b"teams %d " % number + state.match.seed.secret).digest())
    to = {host: host} | dict(zip(others, lots.sample(others, len(others)), strict=True))
    return replace(
        state,
        sitters={to[seat]: one for seat, one in state.sitters.items()},
        held={to[seat]: one for seat, one in state.held.items()},
        declined={key: one._replace(seat=to[one.seat]) for key, one in state.declined.items()},
    ).with_gathering(
        seen_at={to[seat]: at for seat, at in state.gathering.seen_at.items()},
        called_back=tuple(to[seat] for seat in state.gathering.called_back),
        draws=number,
        as_drawn=True,
    )


def set_friendly(state: TableState, friendly: bool) -> TableState:
    return replace(state, friendly=friendly)


def wait_long(state: TableState, on: bool, now: datetime) -> TableState:
    """Keep the lobby open for an hour from now, or no longer than usual."""
    return state.with_gathering(waits_until=now + lobby_clock.LONG_WAIT if on else None)


def require_room(state: TableState) -> None:
    if not lobby.free_seats(state):
        raise Refusal("refuse-call-no-room")


def call_players(state: TableState, role_id: int, now: datetime) -> TableState:
    """Call a role to the free seats, and wait an hour for an answer."""
    require_room(state)
    return wait_long(state, True, now).with_gathering(call=PlayerCall(role_id, now))
