"""Which computer plays a seat, and which one made a stored move."""

from typing import NamedTuple

from bot.table.state import Entry, TableState
from bot.table.terms import Author
from engine.game.seats import Seat
from engine.players import Agreement, Level


class Computer(NamedTuple):
    """With a view and the match's key, all that decides a computer's move."""

    level: Level
    agreement: Agreement


def computer_at(state: TableState, seat: Seat) -> Computer:
    """Return the computer that would make a seat's next move, as its own or as a stand-in."""
    return Computer(state.level_of(seat), state.agreement_of(seat))


def played_by(state: TableState, deal: int, entry: Entry) -> Computer | None:
    """Return the computer that chose a move in one of a table's deals, if any did."""
    if entry.author not in (Author.COMPUTER, Author.STAND_IN):
        return None
    level = entry.level or state.level_of(entry.seat, deal)
    return Computer(level, entry.agreement)
