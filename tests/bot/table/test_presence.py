from bot.table import play, presence
from bot.table.view import view_for
from engine.game.seats import Seat
from tests.bot.shortcuts import NOON, live_table, play_deal
from tests.bot.table.steps import EVE, FAY, refused

HOST = 1


def friendly(seats="S"):
    return live_table(seats, rated=False)


def next_deal(state):
    return play.next_deal(play_deal(state, NOON), NOON)


def asked(state, person=EVE, seat=Seat.NORTH):
    state = presence.ask_for_seat(state, person, seat, NOON)
    return state, state.onlookers[person.id].number


def test_an_accepted_onlooker_sees_no_card_until_the_next_deal():
    state, number = asked(friendly())
    state = presence.answer_request(state, HOST, EVE.id, number, True)
    assert view_for(state, EVE.id, NOON, None).view.hand == ()
    assert len(view_for(next_deal(state), EVE.id, NOON, None).view.hand) == 5


def test_an_answer_is_to_its_own_request_only():
    state, first = asked(friendly())
    state, second = asked(next_deal(state), seat=Seat.EAST)
    with refused("refuse-request-gone"):
        presence.answer_request(state, HOST, EVE.id, first, True)

    state = presence.answer_request(state, HOST, EVE.id, second, True)
    assert state.seat_of(EVE.id) is Seat.EAST
    assert presence.answer_request(state, HOST, EVE.id, second, True) is state
    with refused("refuse-request-gone"):
        presence.answer_request(state, HOST, EVE.id, second, False)


def test_a_request_that_is_overtaken_closes_and_may_be_made_again():
    state, eves = asked(friendly())
    state, fays = asked(state, FAY)
    state = presence.answer_request(state, HOST, FAY.id, fays, True)
    with refused("refuse-request-gone"):
        presence.answer_request(state, HOST, EVE.id, eves, True)
    assert view_for(asked(state, seat=Seat.EAST)[0], EVE.id, NOON, None).asking


def test_each_is_answered_once_a_deal():
    state, number = asked(friendly())
    assert presence.ask_for_seat(state, EVE, Seat.NORTH, NOON) is state
    state = presence.answer_request(state, HOST, EVE.id, number, False)
    with refused("refuse-already-asked"):
        asked(state)
    assert asked(next_deal(state))[1] > number


def test_only_the_host_answers():
    state, number = asked(friendly("SE"))
    with refused("refuse-host-admits"):
        presence.answer_request(state, 2, EVE.id, number, True)
    assert presence.answer_request(presence.leave(state, HOST), 2, EVE.id, number, True).seat_of(
        EVE.id
    )


def test_nobody_joins_a_rated_match():
    with refused("refuse-rated-seats"):
        asked(live_table("SE"))


def test_someone_forgotten_gets_no_second_seat():
    state = friendly("SE")
    person = state.sitters[Seat.EAST].person
    with refused("refuse-no-newcomers"):
        asked(presence.withdraw_forgotten(presence.anonymise(state, person.id)), person)
