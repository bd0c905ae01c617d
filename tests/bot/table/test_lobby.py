from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from bot.table import lobby, lobby_clock, pacing, presence
from bot.table.pacing import AutoStep, Timing
from bot.table.people import Person
from bot.table.terms import Stage
from bot.table.view import view_for
from engine.game.rules import CLASSIC
from engine.game.seats import Seat
from tests.bot.shortcuts import IDS, NOON, live_table
from tests.bot.table.steps import EVE, FAY, computer_moves, refused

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
    assert len(state.awaited_guests) == 2
    state = lobby.sit_by_host(state, old(NORTH), False, NOON)
    state = lobby.stand_up(lobby.sit_again(state, old(EAST), NOON), IDS[EAST])
    assert state.awaited_guests == {}


HOST, GUS = IDS[Seat.SOUTH], Person(52, "Gus", "gus")
TIMING = Timing(1, 90)


def at(seconds):
    return NOON + timedelta(seconds=seconds)


def opened(*guests, when=0, **changes):
    state = live_table("S", stage=Stage.LOBBY, rated=False, **changes)
    for guest in guests:
        state = lobby.sit_again(state, guest, at(when))
    return state


def due(state):
    step = pacing.next_step(state, TIMING, state.transient.since)
    return (step.at - NOON).total_seconds(), step.step


def test_an_invited_seat_is_kept_from_others_until_its_guest_answers():
    state = opened(held={Seat.NORTH: EVE})
    with refused("refuse-seat-invited"):
        lobby.sit_by_host(state, FAY, True, NOON)
    for step in (lambda: lobby.accept(state, FAY, NOON), lambda: lobby.decline(state, FAY.id)):
        with refused("refuse-not-invited"):
            step()
    seated = lobby.accept(state, EVE, NOON)
    assert (seated.seat_of(EVE.id), seated.host, seated.held) == (Seat.NORTH, HOST, {})
    assert lobby.accept(seated, EVE, NOON) is seated
    with refused("refuse-decline-seated"):
        lobby.decline(seated, EVE.id)


def test_someone_who_declined_frees_the_seat_and_may_think_again():
    state = lobby.decline(opened(held={Seat.NORTH: EVE}), EVE.id)
    state = lobby.accept(lobby.sit_by_host(state, FAY, True, NOON), EVE, NOON)
    assert (state.seat_of(EVE.id), state.declined) == (Seat.EAST, {})


def test_dealing_gives_the_seats_of_the_awaited_to_computers():
    state = lobby.deal(opened(held={Seat.EAST: EVE}), HOST, NOON)
    assert (state.rated, state.held, len(state.open_seats)) == (False, {}, 3)
    with refused("refuse-invitation-dealt"):
        lobby.accept(state, EVE, NOON)


@pytest.mark.parametrize("friendly", [False, True])
def test_a_friendly_match_is_not_rated(friendly):
    assert lobby.deal(opened(EVE, friendly=friendly), HOST, NOON).rated is not friendly


@pytest.mark.parametrize("state", [opened(EVE), opened(held={Seat.NORTH: EVE})])
def test_someone_removed_gets_no_seat_until_the_host_relents(state):
    state = lobby.remove(state, EVE.id)
    assert (len(state.sitters), state.held) == (1, {})
    for step in (lobby.sit_again, lobby.accept):
        with refused("refuse-removed"):
            step(state, EVE, NOON)
    with refused("refuse-removed"):
        presence.seats_on_offer(lobby.deal(state, HOST, NOON), EVE.id, NOON)
    assert lobby.sit_again(lobby.let_back(state, EVE.id), EVE, NOON).seat_of(EVE.id)
    assert presence.anonymise(state, EVE.id).removed == {}


def test_the_tools_are_the_hosts_and_last_until_the_deal():
    with refused("refuse-host-tools"):
        lobby.attend(opened(EVE), EVE.id, NOON)
    with refused("refuse-already-dealt"):
        lobby.attend(lobby.deal(opened(), HOST, NOON), HOST, NOON)
    for user_id in (HOST, FAY.id):
        with refused("refuse-not-in-lobby"):
            lobby.remove(opened(EVE), user_id)
    with refused("refuse-draw-alone"):
        lobby.draw_teams(opened(), 1)


def test_a_draw_is_even_keeps_everyone_and_is_made_once():
    state, partners = opened(EVE, FAY, held={Seat.WEST: GUS}), Counter()
    for number in range(1, 301):
        state = lobby.draw_teams(state, number)
        people = {seat: one.person for seat, one in state.sitters.items()} | state.held
        assert (len(people), people[Seat.SOUTH].id, [*state.held.values()]) == (4, HOST, [GUS])
        partners[people[Seat.NORTH]] += 1
    assert all(75 < partners[one] < 125 for one in (EVE, FAY, GUS))
    assert lobby.draw_teams(state, 300) is state
    assert not lobby.stand_up(state, EVE.id).gathering.as_drawn


def test_the_host_is_timed_from_the_first_guest_and_no_later_one_restarts_it():
    assert due(opened()) == (600, AutoStep.STOP)
    state = lobby.sit_again(opened(EVE, when=300), FAY, at(400))
    assert due(state) == (420, AutoStep.TIME_HOST)
    assert due(lobby.attend(state, HOST, at(410))) == (530, AutoStep.TIME_HOST)
    with refused("refuse-host-deals"):
        lobby.deal(state, EVE.id, at(419))


def test_once_the_host_is_quiet_anyone_seated_deals_and_hosts():
    quiet = lobby_clock.advance_host_timer(opened(EVE), at(120))
    assert due(quiet) == (600, AutoStep.STOP)
    with refused("refuse-stranger"):
        lobby.deal(quiet, FAY.id, at(121))
    with refused("refuse-host-deals"):
        lobby.deal(presence.come_back(quiet, HOST, at(121)), EVE.id, at(122))
    dealt = lobby.deal(quiet, EVE.id, at(121))
    assert (dealt.stage, dealt.host, dealt.late) == (Stage.PLAYING, EVE.id, (Seat.SOUTH,))


def test_a_new_host_has_two_minutes_of_their_own():
    state = lobby.stand_up(lobby_clock.advance_host_timer(opened(EVE, FAY), at(120)), HOST)
    assert not state.gathering.host_quiet
    assert due(lobby_clock.advance_host_timer(state, at(200))) == (320, AutoStep.TIME_HOST)


def test_a_lobby_waits_an_hour_and_calls_back_those_who_are_not_around():
    state = lobby.ping_players(opened(), 9, NOON)
    assert due(state) == (3600, AutoStep.STOP)
    assert due(lobby.wait_long(state, False, NOON)) == (600, AutoStep.STOP)
    for guest, when in ((EVE, 100), (FAY, 2990), (GUS, 3000)):
        state = lobby.sit_again(state, guest, at(when))
    assert (set(state.gathering.called_back), state.gathering.call) == ({"S", "E"}, None)
    with refused("refuse-call-no-room"):
        lobby.ping_players(state, 9, NOON)
    # Standing up and sitting down mentions nobody again.
    assert not lobby.sit_again(lobby.stand_up(state, GUS.id), GUS, at(3010)).gathering.called_back


def test_a_lobby_that_fills_at_once_calls_nobody_back():
    assert not opened(EVE, FAY, GUS, when=200).gathering.called_back


def test_someone_who_was_not_around_has_longer_for_one_move():
    state = lobby.deal(lobby.wait_long(opened(EVE), True, NOON), HOST, at(1000))
    while state.match.deal.turn is not Seat.EAST:
        state = computer_moves(state, at(1000))
    assert pacing.deadline(state, TIMING) == at(1000 + 90 + 180)
    assert pacing.deadline(presence.come_back(state, EVE.id, at(1200)), TIMING) == at(1290)
    assert not computer_moves(state).late
    assert not lobby.deal(opened(EVE), HOST, at(300)).late
