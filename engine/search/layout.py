"""From the auction's layout of the cards, four plain suits in order, to that of a contract."""

import numpy as np

from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS
from engine.search.bits import reordering
from engine.search.compiling import Numbers, compiled

SANS_ATOUT, TOUT_ATOUT = 4, 5
"""Trumps are a suit, 0 to 3, or one of these."""

_AS_TRUMPS = np.array(reordering(PLAIN_POINTS, TRUMP_POINTS), np.int64)
_AS_PLAIN = np.array(reordering(TRUMP_POINTS, PLAIN_POINTS), np.int64)


@compiled
def kind_of(trumps: int) -> int:
    """Return `IN_SUIT`, `NO_TRUMPS` or `ALL_TRUMPS`."""
    return max(trumps - 3, 0)


@compiled
def _each_suit(cards: int, table: Numbers) -> int:
    ordered = 0
    for first in range(0, 32, 8):
        ordered |= table[cards >> first & 255] << first
    return ordered


@compiled
def with_trumps(cards: int, trumps: int) -> int:
    """Lay out a set for the play."""
    if trumps >= SANS_ATOUT:
        return cards if trumps == SANS_ATOUT else _each_suit(cards, _AS_TRUMPS)
    first = 8 * trumps
    suit: int = _AS_TRUMPS[cards >> first & 255]
    return suit | (cards & ((1 << first) - 1)) << 8 | cards & (-256 << first)


@compiled
def without_trumps(cards: int, trumps: int) -> int:
    """Undo `with_trumps`."""
    if trumps >= SANS_ATOUT:
        return cards if trumps == SANS_ATOUT else _each_suit(cards, _AS_PLAIN)
    first = 8 * trumps
    suit: int = _AS_PLAIN[cards & 255]
    return suit << first | cards >> 8 & ((1 << first) - 1) | cards & (-256 << first)
