from dataclasses import replace

import pytest

from bot.table import play, presence
from bot.table.computers import Computer, computer_at
from bot.table.people import Person, Sitter
from bot.table.play import agree_if_dealt
from bot.table.state import Entry
from bot.table.terms import Author, Stage
from engine.game.moves import PASS
from engine.game.seats import Seat, Team
from engine.players import DEFAULT, Agreement, Level, Signal
from tests.bot.shortcuts import IDS, NOON, live_table, played_by
from tests.bot.table.steps import EVE, computer_moves, refused


def test_a_move_is_refused_to_a_stranger_out_of_turn_and_against_the_rules():
    state = live_table("SENW")
    seat, position = state.match.deal.turn, state.position
    for user_id, move, key in (
        (EVE.id, PASS, "refuse-stranger"),
        (IDS[seat.partner], PASS, "refuse-out-of-turn"),
        (IDS[seat], state.match.deal.hand(seat)[0], "breach-bid-expected"),
    ):
        with refused(key):
            play.person_plays(state, user_id, position, move, NOON)


def test_a_double_tap_changes_nothing_and_another_late_move_is_stale():
    state = live_table("SENW")
    user_id, position = IDS[state.match.deal.turn], state.position
    played = computer_moves(play.person_plays(state, user_id, position, PASS, NOON))
    assert play.person_plays(played, user_id, position, PASS, NOON) is played
    with refused("refuse-stale"):
        play.person_plays(played, user_id, position, state.match.deal.legal[0], NOON)


def test_the_second_miss_hands_over_the_seat_and_the_hosting():
    state = live_table("SE")
    misses = []
    while len(misses) < 2:
        if state.match.deal.turn is Seat.EAST:
            move = state.match.deal.legal[0]
            state = play.person_plays(state, IDS[Seat.EAST], state.position, move, NOON)
            continue
        state = computer_moves(state)
        if state.entries[-1].author is Author.STAND_IN:
            misses.append((state.sitters[Seat.SOUTH].away, state.host))
    assert misses == [(False, IDS[Seat.SOUTH]), (True, IDS[Seat.EAST])]


def test_whoever_resumes_an_empty_table_hosts_it():
    state = presence.leave(presence.leave(live_table("SE", rated=False), 2), 1)
    assert (state.stage, state.host) == (Stage.ASIDE, 1)
    state = presence.resume(state, 2, 99, NOON)
    assert (state.stage, state.host, state.venue.channel_id) == (Stage.PLAYING, 2, 99)


def test_a_team_forfeits_once_all_its_people_have_left_even_if_they_return():
    state = presence.leave(live_table("SEN"), IDS[Seat.SOUTH])
    assert state.forfeiters is None
    state = presence.come_back(presence.leave(state, IDS[Seat.NORTH]), IDS[Seat.NORTH], NOON)
    assert presence.leave(state, IDS[Seat.EAST]).forfeiters is Team.NS


def test_stopping_forfeits_for_a_player_and_not_for_a_moderator():
    assert play.stop(live_table("SE"), IDS[Seat.EAST]).forfeiters is Team.EW
    assert play.stop(live_table("SE"), EVE.id).forfeiters is None
    with refused("refuse-ended"):
        play.stop(play.stop(live_table("SE"), None), None)


def test_nobody_forfeits_an_unrated_match():
    assert live_table("SN", rated=False).forfeiters is None
    assert presence.leave(live_table("SE", rated=False), IDS[Seat.EAST]).forfeiters is None


SOUTH, EAST, NORTH, WEST = map(Seat, "SENW")
INDIRECT, FREE = Agreement(Signal.INDIRECT), Agreement(by_the_book=False)


def wishing(**wishes):
    by_id = {IDS[Seat(seat)]: wish for seat, wish in wishes.items()}
    return lambda user_id: by_id.get(user_id, DEFAULT)


def dealt_again(state, wishes):
    passed = replace(state.match, deal=state.match.deal.replay([PASS] * 8))
    return agree_if_dealt(state, play.next_deal(replace(state, match=passed), NOON), wishes)


def test_a_persons_partner_and_stand_in_play_their_way_and_opponents_keep_their_level():
    state = agree_if_dealt(None, live_table("S"), wishing(S=INDIRECT))
    ours, theirs = (
        Computer(Level.PARTNER, INDIRECT),
        Computer(Level.MEDIUM, DEFAULT),
    )
    assert [computer_at(state, seat) for seat in (SOUTH, NORTH, EAST, WEST)] == [
        *(ours, ours),
        *(theirs, theirs),
    ]


def test_each_team_has_its_own_agreement():
    state = agree_if_dealt(None, live_table("SE"), wishing(S=INDIRECT, E=FREE))
    assert (state.agreement_of(NORTH), state.agreement_of(WEST)) == (INDIRECT, FREE)


@pytest.mark.parametrize(
    ("south", "north", "agreed"),
    [
        (INDIRECT, INDIRECT, INDIRECT),
        (INDIRECT, DEFAULT, Agreement(Signal.NONE)),
        (FREE, DEFAULT, DEFAULT),
        (FREE, FREE, FREE),
    ],
)
def test_two_people_play_only_what_both_have_chosen(south, north, agreed):
    state = agree_if_dealt(None, live_table("SN"), wishing(S=south, N=north))
    assert state.agreement_of(SOUTH) == state.agreement_of(NORTH) == agreed


def test_a_stand_in_takes_the_call_of_who_stayed_but_not_before_the_next_deal():
    wishes = wishing(S=INDIRECT)
    both = agree_if_dealt(None, live_table("SN"), wishes)
    left = agree_if_dealt(both, presence.leave(both, IDS[NORTH]), wishes)
    assert left.agreement_of(NORTH).call is Signal.NONE

    alone = dealt_again(left, wishes)
    back = agree_if_dealt(alone, presence.come_back(alone, IDS[NORTH], NOON), wishes)
    assert alone.agreement_of(NORTH) == back.agreement_of(NORTH) == INDIRECT
    assert dealt_again(back, wishes).agreement_of(NORTH).call is Signal.NONE


def test_a_latecomer_changes_their_side_from_their_first_deal_and_not_who_played_before():
    state, late = live_table("S"), Sitter(Person(IDS[EAST], "Ben", "ben"), first_deal=2)
    state = agree_if_dealt(
        None, replace(state, sitters={**state.sitters, EAST: late}), wishing(E=FREE)
    )
    assert computer_at(state, WEST) == (Level.MEDIUM, DEFAULT)

    state = dealt_again(state, wishing(E=FREE))
    assert computer_at(state, WEST) == (Level.PARTNER, FREE)
    unlabelled = Entry(WEST, PASS, NOON, Author.COMPUTER)
    levels = [played_by(state, deal, unlabelled).level for deal in (1, 2)]
    assert levels == [Level.MEDIUM, Level.PARTNER]
