from bot.table import play, presence
from bot.table.terms import Author, Stage
from engine.game.moves import PASS
from engine.game.seats import Seat, Team
from tests.bot.shortcuts import IDS, NOON, live_table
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
