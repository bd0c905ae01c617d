from dataclasses import replace

import pytest

from bot.table import play, presence
from bot.table.computers import Computer, computer_at, played_by
from bot.table.people import Person, Sitter
from bot.table.play import agree_if_dealt
from bot.table.state import Entry
from bot.table.terms import Author
from engine.game.moves import PASS
from engine.game.seats import Seat
from engine.players import DEFAULT, LATEST, Agreement, Call, Level
from tests.bot.shortcuts import IDS, NOON, live_table

SOUTH, EAST, NORTH, WEST = map(Seat, "SENW")
INDIRECT, FREE = Agreement(Call.INDIRECT), Agreement(by_the_book=False)


def wishing(**wishes):
    by_id = {IDS[Seat(seat)]: wish for seat, wish in wishes.items()}
    return lambda user_id: by_id.get(user_id, DEFAULT)


def dealt_again(state, wishes):
    passed = replace(state.match, deal=state.match.deal.replay([PASS] * 8))
    return agree_if_dealt(state, play.next_deal(replace(state, match=passed), NOON), wishes)


def test_a_persons_partner_and_stand_in_play_their_way_and_opponents_keep_their_level():
    state = agree_if_dealt(None, live_table("S"), wishing(S=INDIRECT))
    ours, theirs = (
        Computer(Level.PARTNER, INDIRECT, LATEST),
        Computer(Level.MEDIUM, DEFAULT, LATEST),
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
        (INDIRECT, DEFAULT, Agreement(Call.NONE)),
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
    assert left.agreement_of(NORTH).call is Call.NONE

    alone = dealt_again(left, wishes)
    back = agree_if_dealt(alone, presence.come_back(alone, IDS[NORTH], NOON), wishes)
    assert alone.agreement_of(NORTH) == back.agreement_of(NORTH) == INDIRECT
    assert dealt_again(back, wishes).agreement_of(NORTH).call is Call.NONE


def test_a_latecomer_changes_their_side_from_their_first_deal_and_not_who_played_before():
    state, late = live_table("S"), Sitter(Person(IDS[EAST], "Ben", "ben"), first_deal=2)
    state = agree_if_dealt(
        None, replace(state, sitters={**state.sitters, EAST: late}), wishing(E=FREE)
    )
    assert computer_at(state, WEST) == (Level.MEDIUM, DEFAULT, LATEST)

    state = dealt_again(state, wishing(E=FREE))
    assert computer_at(state, WEST) == (Level.PARTNER, FREE, LATEST)
    unlabelled = Entry(WEST, PASS, NOON, Author.COMPUTER)
    levels = [played_by(state, deal, unlabelled).level for deal in (1, 2)]
    assert levels == [Level.MEDIUM, Level.PARTNER]
