import re

from bot.features.learning.lesson import lesson
from bot.languages import language
from bot.messages.deal_text import alt_text
from bot.messages.names import Names
from bot.messages.status import status
from bot.table import play, presence
from bot.table.view import view_for
from engine.game.moves import PASS
from engine.game.seats import Seat
from engine.players import Choice, Reason
from tests.bot.messages.tables import log_text, seated, table
from tests.bot.shortcuts import IDS, NOON

EN = language("en")
WARNING = "Ada ran out of time, so the computer played. One more miss"


def move(state, take=False):
    """Play the next move. Ada lets her time run out."""
    seat, legal = state.match.deal.turn, state.match.deal.legal
    chosen = next(one for one in legal if one != PASS) if take or PASS not in legal else PASS
    if seat is Seat.SOUTH:
        return play.computer_plays(state, seat, Choice(chosen, next(iter(Reason))), NOON)
    return play.person_plays(state, IDS[seat], state.position, chosen, NOON)


def past_ada(state, take=False):
    while state.match.deal.turn is not Seat.SOUTH:
        state = move(state)
    return move(state, take)


def start():
    return table(sitters=seated(S="Ada", E="Ben", N="Cy", W="Dan"))


def text(state, reader=None):
    seen = view_for(state, reader, NOON, None)
    return status(Names(EN, seen), seen, seen.view)


def test_a_missed_bid_is_the_computers_and_the_warning_outlasts_it():
    state = past_ada(start())
    seen = view_for(state, 2, NOON, None)
    for told in (text(state), alt_text(EN, seen, seen.view), log_text(EN, seen)):
        assert "The computer passes for Ada." in told
        assert "Ada passes" not in told
    assert "Ada (by the computer) passes" in lesson(EN, seen, seen.view, None)
    own = view_for(state, 1, NOON, None)
    assert "The computer passes for Ada." in lesson(EN, own, own.view, None)

    state = move(state)
    assert "Ben passes." in text(state)
    assert WARNING in text(state)
    assert "takes over your seat" in text(state, 1)
    while state.match.deal.turn is not Seat.SOUTH:
        state = move(state)
    assert "computer" not in text(play.person_plays(state, 1, state.position, PASS, NOON))


def test_the_second_miss_shows_a_stand_in_until_the_person_is_back():
    state = past_ada(past_ada(start(), take=True))
    seen = view_for(state, None, NOON, None)
    assert re.match(r"The computer plays the \w+ of \w+ for Ada\.", text(state))
    assert WARNING not in text(state)
    alt = alt_text(EN, seen, seen.view)
    assert all("The computer is standing in for Ada." in told for told in (text(state), alt))
    assert "(the computer for Ada)" in alt
    assert "The computer takes in" in log_text(EN, seen)
    assert "Ada\u00a0🤖" in log_text(EN, seen)

    back = text(presence.come_back(state, 1, NOON))
    assert "The computer plays" in back
    assert "standing in" not in back
