"""The computer players. Each sees one seat's view; numba loads when the first of them plays."""

from collections.abc import Callable, Collection
from enum import StrEnum

from engine.game.cards import PACK
from engine.game.deal import Deal
from engine.game.moves import Move
from engine.game.rules import CLASSIC, CONTREE
from engine.game.seats import Seat
from engine.game.view import View, view_of
from engine.players.choice import Choice
from engine.players.conventions import DEFAULT, Agreement, Convention, Signal
from engine.search import solve
from engine.search.reasons import Reason

__all__ = [
    "DEFAULT",
    "Agreement",
    "Choice",
    "Convention",
    "Level",
    "Player",
    "Reason",
    "Signal",
    "appraise",
    "choose",
    "warm_up",
]

Player = Callable[[View, bytes], Move]
"""A player: from the view of the seat to move and a key for its randomness, to a legal move."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PARTNER = "partner"
    """Hard's search, kept to the club conventions: the computer that sits beside a person."""


def choose(level: Level, view: View, key: bytes, agreement: Agreement = DEFAULT) -> Choice:
    """Choose a move for the view's seat. The same view and key always give the same choice."""
    from engine.players import easy, hard, medium, partner

    _require_turn(view)
    knowledge = medium.know(view, agreement)
    match Level(level):
        case Level.EASY:
            return easy.choose(view, key, knowledge)
        case Level.MEDIUM:
            return medium.choose(view, knowledge)
        case Level.PARTNER:
            return partner.choose(view, key, knowledge, by_the_book=agreement.by_the_book)
        case Level.HARD:
            return hard.choose(view, key, knowledge)


def appraise(
    view: View,
    key: bytes,
    moves: Collection[Move] = (),
    agreement: Agreement = DEFAULT,
) -> dict[Move, float]:
    """Return the deal's margin that Hard expects for the seat's team after each legal move.

    At contrée and coinche, a bid is left out unless Hard would consider it or it is in `moves`.
    """
    from engine.players import hard, medium

    _require_turn(view)
    return hard.appraise(view, key, moves, medium.know(view, agreement))


def warm_up() -> None:
    """Compile every level and the solver, or load them from the cache on disk."""
    from engine.search.compiling import record
    from engine.search.conventions import looks_safe
    from engine.search.position import Position

    looks_safe(record(Position), 0)
    deal = Deal.start(CLASSIC, Seat.NORTH, PACK)
    taken = deal.play(deal.legal[0])
    for each in (deal, taken, Deal.start(CONTREE, Seat.NORTH, PACK)):
        appraise(view_of(each, each.turn), b"")
    solve(taken)


def _require_turn(view: View) -> None:
    if view.seat is None or view.turn is not view.seat:
        raise ValueError("a computer needs the view of the seat whose turn it is")
