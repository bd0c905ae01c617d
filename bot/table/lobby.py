"""Steps before the first deal: taking a seat, giving it up, dealing, and the host's tools."""

from dataclasses import replace
from datetime import datetime
from hashlib import sha256
from random import Random

from bot.errors import Refusal
from bot.table import lobby_clock
from bot.table.outcome import would_be_rated
from bot.table.people import Gathering, Invitation, Person, PlayerPing, Sitter
from bot.table.state import TableState, Transient
from bot.table.terms import Stage
from engine.game.match import Match
from engine.game.rules import Rules
from engine.game.seats import Seat, Team


def sit(state: TableState, person: Person, seats: tuple[Seat, ...], now: datetime) -> TableState:
    """Seat a person in the first of these seats that is free, moving them if need be."""
    require_lobby(state)
    if person.id in state.removed:
        raise Refusal("refuse-removed")
    own, reserved = state.seat_of(person.id), held_seat(state, person.id)
    if own in seats:
        return state
    free = [seat for seat in seats if seat not in state.sitters]
    unreserved = (one for one in free if one not in state.held)
    seat = reserved if reserved in free else next(unreserved, None)
    if seat is None and free:
        key = "refuse-seat-held" if state.setup.rematch_of else "refuse-seat-invited"
        raise Refusal(key, host=f"<@{state.host}>")
    if seat is None:
        raise Refusal(
            "refuse-table-full" if len(state.sitters) == len(Seat) else "refuse-side-full"
        )
    sitter = state.sitters[own] if own else Sitter(person, tutor=state.setup.tutor)
    others = {other: one for other, one in state.sitters.items() if other is not own}
    seated = replace(state, sitters={**others, seat: sitter}).waiting_from(now)
    seated = drop_from_lists(seated, person.id)
    if reserved and state.setup.rematch_of:
        # A held seat is what tells a rematch's players from its onlookers.
        seated = replace(seated, held={**seated.held, seat: person})
    return lobby_clock.after_sitting(state, seated, person.id, now)


def sit_by_host(state: TableState, person: Person, partner: bool, now: datetime) -> TableState:
    """Seat a person as the host's partner, or as an opponent."""
    require_lobby(state)
    if person.id == state.host:
        raise Refusal("refuse-host-seated")
    host = state.require_seat(state.host)
    return sit(state, person, (host.partner,) if partner else host.team.other.seats, now)


def sit_again(
    state: TableState, person: Person, now: datetime, old: Seat | None = None
) -> TableState:
    """Seat a person in their own seat, held or not, else on its side, else in any that is free."""
    if declined := state.declined.get(person.id):
        old = declined.seat
    own_side = (old, old.partner) if old else ()
    return sit(state, person, (*own_side, Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST), now)


def accept(state: TableState, person: Person, now: datetime) -> TableState:
    """Seat someone who was invited, even if they had declined, as long as there is room."""
    if state.seat_of(person.id) and not state.stage.ended:
        return state
    if state.open_seats and person.id not in state.removed:
        raise Refusal("refuse-invitation-dealt")
    require_lobby(state)
    known = (*state.declined, *state.removed, *state.let_back)
    if not (held_seat(state, person.id) or person.id in known):
        raise Refusal("refuse-not-invited")
    return sit_again(state, person, now)


def decline(state: TableState, user_id: int) -> TableState:
    """Free the seat of someone who was invited, and let the lobby say that they can't come."""
    require_lobby(state)
    if user_id in state.declined:
        return state
    if state.seat_of(user_id):
        raise Refusal("refuse-decline-seated")
    if (seat := held_seat(state, user_id)) is None:
        raise Refusal("refuse-not-invited")
    declined = {**state.declined, user_id: Invitation(state.held[seat], seat)}
    return replace(stop_holding_seat(state, user_id), declined=declined)


def free_seats(state: TableState) -> list[Seat]:
    """Return the seats of a lobby that anyone may take."""
    return [seat for seat in Seat if seat not in state.sitters and seat not in state.held]


def seats_to_hold(ended: TableState) -> dict[Seat, Person]:
    """Return who has a claim to each seat at a match's rematch."""
    return {seat: one.person for seat, one in ended.sitters.items() if not one.person.forgotten}


def held_seat(state: TableState, user_id: int) -> Seat | None:
    return next((seat for seat, one in state.held.items() if one.id == user_id), None)


def drop_from_lists(state: TableState, user_id: int) -> TableState:
    """Remove a person from the lobby's lists: held, declined, removed and let back."""
    if user_id in (*state.declined, *state.removed, *state.let_back):
        state = replace(
            state,
            declined={id_: one for id_, one in state.declined.items() if id_ != user_id},
            removed={id_: one for id_, one in state.removed.items() if id_ != user_id},
            let_back={id_: one for id_, one in state.let_back.items() if id_ != user_id},
        )
    return stop_holding_seat(state, user_id)


def stop_holding_seat(state: TableState, user_id: int) -> TableState:
    if (reserved := held_seat(state, user_id)) is None:
        return state
    held = {seat: one for seat, one in state.held.items() if seat is not reserved}
    return replace(state, held=held)


def free_held_seats(state: TableState, user_id: int) -> TableState:
    """Open to anyone the seats of those who have not come back."""
    require_lobby(state)
    state.require_host(user_id, "refuse-host-frees")
    held = {seat: one for seat, one in state.held.items() if seat in state.sitters}
    return replace(state, held=held)


def note_host_click(state: TableState, user_id: int, now: datetime) -> TableState:
    """Restart the host's timer, if this is a lobby and they are its host."""
    hosting = state.stage is Stage.LOBBY and user_id == state.host
    return lobby_clock.note_click(state, user_id, now) if hosting else state


def require_rule_setter(state: TableState, user_id: int) -> None:
    """Refuse a change of rules unless it is the host's, before the deal."""
    require_lobby(state)
    state.require_host(user_id, "refuse-host-sets-rules")


def set_rules(state: TableState, rules: Rules, now: datetime) -> TableState:
    """Change what will be played. The seed stays, as its hash has been shown."""
    require_lobby(state)
    state = replace(state, match=Match.start(rules, state.match.seed))
    return lobby_clock.note_click(state, state.host, now)


def stand_up(state: TableState, user_id: int) -> TableState:
    """Free a person's seat. The next person becomes host, and the last one closes the lobby."""
    require_lobby(state)
    own = state.require_seat(user_id)
    sitters = {seat: one for seat, one in state.sitters.items() if seat is not own}
    if not sitters:
        return replace(state, sitters=sitters, held={}, stage=Stage.CLOSED)
    after = stop_holding_seat(replace(state, sitters=sitters), user_id)
    if state.setup.rematch_of and user_id == state.host:
        players = [one.person.id for seat, one in sitters.items() if seat in after.held]
        # With only onlookers left it is their own table, and the players can open another.
        after = after.with_host(players[0]) if players else replace(after, held={})
    return lobby_clock.after_leaving(state, after.with_host_present())


def deal(state: TableState, user_id: int, now: datetime) -> TableState:
    """Start the match, with computers in the empty seats, and settle whether it is rated."""
    # The second half of the dealer's double tap.
    if (
        state.stage is Stage.PLAYING
        and user_id == state.host
        and not state.transient.host_changed_in_deal
    ):
        return state
    require_lobby(state)
    if not state.gathering.host_quiet or state.is_rematch_onlooker(user_id):
        state.require_host(user_id, "refuse-host-deals")
    state.require_seat(user_id)
    late = lobby_clock.late_at_deal(state, user_id, now)
    teams_here = {seat.team for seat in state.sitters if seat not in late}
    dealt = replace(
        state,
        stage=Stage.PLAYING,
        rated=would_be_rated(state),
        held={},
        declined={},
        let_back={},
        gathering=Gathering(late=late),
        transient=Transient(now, silent_teams=frozenset(Team) - teams_here),
    )
    # The match needs a host who is there.
    return dealt.with_host(user_id)


def require_lobby(state: TableState) -> None:
    if state.policy.scheduled:
        raise Refusal("refuse-unknown-button")
    if state.stage is not Stage.LOBBY:
        raise Refusal("refuse-ended" if state.stage.ended else "refuse-already-dealt")


def attend(state: TableState, user_id: int, now: datetime) -> TableState:
    """Refuse anyone but a lobby's host, and restart their timer. Every host's tool uses it."""
    require_lobby(state)
    state.require_host(user_id, "refuse-host-tools")
    return lobby_clock.note_click(state, user_id, now)


def remove(state: TableState, user_id: int) -> TableState:
    """Take someone's seat away, or stop holding one for them, and keep them out."""
    seat = state.seat_of(user_id)
    invited = (one for one in state.held.values() if one.id == user_id)
    person = state.sitters[seat].person if seat else next(invited, None)
    if person is None or user_id == state.host:
        raise Refusal("refuse-not-in-lobby")
    state = stand_up(state, user_id) if seat else stop_holding_seat(state, user_id)
    return replace(state, removed={**state.removed, user_id: person})


def let_back(state: TableState, user_id: int) -> TableState:
    if (person := state.removed.get(user_id)) is None:
        return state
    return replace(drop_from_lists(state, user_id), let_back={**state.let_back, user_id: person})


def draw_teams(state: TableState, number: int) -> TableState:
    """Seat the guests by lot, those with a held seat too. A double tap draws once."""
    if number != state.gathering.draws + 1:
        return state
    if len(state.sitters) + len(state.awaited_guests) < 2:
        raise Refusal("refuse-draw-alone")
    host = state.require_seat(state.host)
    others = [seat for seat in Seat if seat is not host]
    # Hashed apart from the shuffles, so that a draw tells nothing of the cards.
    lots = Random(sha256(b"teams %d " % number + state.match.seed.secret).digest())
    new_seat = {host: host} | dict(zip(others, lots.sample(others, len(others)), strict=True))
    return replace(
        state,
        sitters={new_seat[seat]: one for seat, one in state.sitters.items()},
        held={new_seat[seat]: one for seat, one in state.held.items()},
        declined={
            key: one._replace(seat=new_seat[one.seat]) for key, one in state.declined.items()
        },
    ).with_gathering(
        seen_at={new_seat[seat]: time for seat, time in state.gathering.seen_at.items()},
        called_back=tuple(new_seat[seat] for seat in state.gathering.called_back),
        draws=number,
        as_drawn=True,
    )


def wait_long(state: TableState, on: bool, now: datetime) -> TableState:
    """Keep the lobby open for an hour from now, or no longer than usual."""
    return state.with_gathering(waits_until=now + lobby_clock.LONG_WAIT if on else None)


def require_room(state: TableState) -> None:
    """Refuse a ping for players when no seat is free."""
    if not free_seats(state):
        raise Refusal("refuse-call-no-room")


def ping_players(state: TableState, role_id: int, now: datetime) -> TableState:
    """Record a ping for players, and keep the lobby open for an hour."""
    require_room(state)
    return wait_long(state, True, now).with_gathering(call=PlayerPing(role_id, now))
