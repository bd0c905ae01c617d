from dataclasses import replace

import pytest

from bot.table import lobby
from bot.table.people import Person
from bot.table.terms import Stage
from bot.table.view import view_for
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from tests.bot.shortcuts import IDS, NOON, live_table
from tests.bot.table.steps import EVE, refused

SOUTH, EAST, NORTH, WEST = Seat.SOUTH, Seat.EAST, Seat.NORTH, Seat.WEST


def open_lobby(seats="S", **changes):
    return live_table(seats, stage=Stage.LOBBY, rated=False, **changes)


def rematch(old_seats, first):
    held = lobby.seats_to_hold(live_table(old_seats))
    empty = open_lobby("", held=held, host=first.id)
    return lobby.sit_again(replace(empty, setup=empty.setup._replace(rematch_of=1)), first, NOON)


def old(seat):
    return Person(IDS[seat], seat.name, seat.name)


def test_sides_are_seen_from_the_host():
    state = open_lobby("E", host=IDS[EAST])
    assert lobby.sit_by_host(state, EVE, True, NOON).seat_of(EVE.id) is WEST
    assert lobby.sit_by_host(state, EVE, False, NOON).seat_of(EVE.id) in (NORTH, SOUTH)


def test_changing_sides_frees_the_first_seat_and_repeating_a_side_changes_nothing():
    opponent = lobby.sit_by_host(open_lobby(), EVE, False, NOON)
    assert lobby.sit_by_host(opponent, EVE, False, NOON) is opponent
    assert set(lobby.sit_by_host(opponent, EVE, True, NOON).sitters) == {SOUTH, NORTH}


@pytest.mark.parametrize(
    ("seats", "key"), [("SN", "refuse-side-full"), ("SNEW", "refuse-table-full")]
)
def test_a_taken_side_is_refused(seats, key):
    with refused(key):
        lobby.sit_by_host(open_lobby(seats), EVE, True, NOON)


def test_hosting_passes_on_as_news_and_the_last_to_go_closes_the_lobby():
    state = lobby.stand_up(open_lobby("SE"), IDS[SOUTH])
    assert state.host == IDS[EAST]
    assert view_for(state, None, NOON, None).new_host
    assert lobby.stand_up(state, IDS[EAST]).stage is Stage.CLOSED


@pytest.mark.parametrize(
    ("seats", "target", "tutor", "rated"),
    [
        ("SE", 501, False, True),
        ("SN", 501, False, False),
        ("SE", 500, False, False),
        ("SE", 501, True, False),
    ],
)
def test_what_makes_a_match_rated(seats, target, tutor, rated):
    state = open_lobby(seats).with_sitter(SOUTH, tutor=tutor)
    match = state.match.start(CLASSIC.with_options(target=target), state.match.seed)
    assert lobby.deal(replace(state, match=match), IDS[SOUTH], NOON).rated is rated


def test_only_the_host_deals_and_a_second_tap_changes_nothing():
    with refused("refuse-host-deals"):
        lobby.deal(open_lobby("SE"), IDS[EAST], NOON)
    dealt = lobby.deal(open_lobby("SE"), IDS[SOUTH], NOON)
    assert lobby.deal(dealt, IDS[SOUTH], NOON) is dealt
    with refused("refuse-already-dealt"):
        lobby.deal(dealt, EVE.id, NOON)


def test_a_rematch_is_hosted_by_a_player_for_as_long_as_one_is_seated():
    state = lobby.sit_again(rematch("SN", first=old(SOUTH)), EVE, NOON)
    assert state.seat_of(EVE.id) is EAST
    state = lobby.sit_by_host(state, old(NORTH), False, NOON)
    assert lobby.stand_up(state, IDS[SOUTH]).host == IDS[NORTH]


def test_a_held_seat_is_nobody_elses_until_the_host_frees_it():
    state = rematch("SN", first=old(SOUTH))
    with refused("refuse-seat-held"):
        lobby.sit_by_host(state, EVE, True, NOON)
    with refused("refuse-host-frees"):
        lobby.free_held_seats(state, EVE.id)
    freed = lobby.free_held_seats(state, IDS[SOUTH])
    assert lobby.sit_by_host(freed, EVE, True, NOON).seat_of(EVE.id) is NORTH


def test_a_side_button_gives_an_old_player_their_own_seat():
    state = lobby.sit_by_host(rematch("SEW", first=old(SOUTH)), old(WEST), False, NOON)
    assert state.seat_of(IDS[WEST]) is WEST


def test_a_seat_is_no_longer_held_for_someone_who_moved_or_left():
    state = rematch("SNE", first=old(SOUTH))
    state = lobby.sit_by_host(state, old(NORTH), False, NOON)
    state = lobby.stand_up(lobby.sit_again(state, old(EAST), NOON), IDS[EAST])
    assert state.missing == {}
