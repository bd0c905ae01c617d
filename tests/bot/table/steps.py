from contextlib import contextmanager

import pytest

from bot.errors import Refusal
from bot.table import play
from bot.table.people import Person
from engine.players import Level, choose
from tests.bot.shortcuts import NOON

EVE, FAY = Person(50, "Eve", "eve"), Person(51, "Fay", "fay")


@contextmanager
def refused(key):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.key == key


def computer_moves(state, now=NOON):
    """Have a computer make the next move, for a person too."""
    seat = state.match.deal.turn
    choice = choose(Level.EASY, state.match.view(seat), b"key")
    return play.computer_plays(state, seat, choice, now)
