"""Which computer plays a seat."""

from typing import NamedTuple

from bot.table.state import TableState
from engine.game.seats import Seat
from engine.players import Agreement, Level


class Computer(NamedTuple):
    """With a view and the match's key, all that decides a computer's move."""

    level: Level
    agreement: Agreement


def computer_at(state: TableState, seat: Seat) -> Computer:
    """Return the computer that would make a seat's next move, as its own or as a stand-in."""
    return Computer(state.level_of(seat), state.agreement_of(seat))
