"""Which of two moves the network prefers. It owes nothing to the conventions."""

from enum import Enum, auto

from engine.game.moves import Move
from engine.game.view import View
from engine.players import Agreement, second_opinion

_KEY = b"second judge"
_CLEAR_DOUBT = 400
"""It need not play the moves out if it doubts the other by this much more."""
_CARD_DEALS, _BID_DEALS = 48, 120
_STANDARD_ERRORS = 1.5


class Leaning(Enum):
    FOR = auto()
    NEITHER = auto()
    AGAINST = auto()


def leaning(
    view: View, move: Move, other: Move, agreement: Agreement, *, thorough: bool
) -> Leaning:
    """Tell whether the network finds a move better than another.

    Playing the two out is slow, so it does that only if `thorough`.
    """
    opinion = second_opinion(view, _KEY, agreement)
    doubts = opinion.doubts
    lead = doubts[other] - doubts[move] if move in doubts and other in doubts else 0
    if lead >= _CLEAR_DOUBT:
        return Leaning.FOR
    if not thorough:
        return Leaning.AGAINST if lead <= -_CLEAR_DOUBT else Leaning.NEITHER
    deals = _CARD_DEALS if view.contract else _BID_DEALS
    first, second = opinion.play_out((move, other), deals)
    gains = first.utilities - second.utilities
    if abs(gains.mean()) <= _STANDARD_ERRORS * gains.std() / deals**0.5:
        return Leaning.NEITHER
    return Leaning.FOR if gains.mean() > 0 else Leaning.AGAINST
