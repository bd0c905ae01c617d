"""Runs and fours, found on bitmasks."""

from typing import NamedTuple

import numpy as np

from engine.game.cards import PLAIN_POINTS, Rank
from engine.game.declarations import FOUR_POINTS, NO_TRUMPS_FOUR_POINTS
from engine.search import bits
from engine.search.bits import is_trump, lowest, reordering, without_lowest
from engine.search.compiling import Numbers, compiled

TIERCE, QUARTE, QUINTE, CARRE = 1, 1 << 2, 1 << 4, 1 << 6
"""What each declaration adds to `Declared.kinds`, which counts each kind in two bits."""
_NINE_TO_ACE = 0xFC
"""In run order, the ranks whose four is a declaration."""
_SEVEN_TO_QUEEN = 0x3F3F3F3F
"""In run order, the cards that a run can start from."""

_IN_RUN_ORDER = np.concatenate([reordering(ranking, Rank) for ranking in bits.RANKINGS])
_FROM_RUN_ORDER = np.concatenate([np.argsort(suit) for suit in _IN_RUN_ORDER.reshape(-1, 256)])
_FOUR_POINTS = np.array(
    [
        fours.get(rank, 0)
        for fours in (FOUR_POINTS, NO_TRUMPS_FOUR_POINTS, FOUR_POINTS)
        for rank in Rank
    ],
    np.int64,
)
_FOUR_ORDER = np.array([list(PLAIN_POINTS).index(rank) for rank in Rank], np.int64)


class Declared(NamedTuple):
    """A hand's declarations, or only its best."""

    kinds: int
    points: int
    cards: int
    """In run order."""
    strength: int
    """Of the best one; 0 if there is none."""


@compiled
def in_run_order(cards: int, kind: int) -> int:
    """Reorder each suit of a set from the seven to the ace."""
    return _reordered(cards, kind, _IN_RUN_ORDER)


@compiled
def from_run_order(cards: int, kind: int) -> int:
    """Undo `in_run_order`."""
    return _reordered(cards, kind, _FROM_RUN_ORDER)


@compiled
def _reordered(cards: int, kind: int, table: Numbers) -> int:
    ordered = 0
    for suit in range(4):
        ordered |= table[256 * (4 * kind + suit) + (cards >> 8 * suit & bits.SUIT)] << 8 * suit
    return ordered


@compiled
def _combined(found: Declared, one: Declared, best_only: bool) -> Declared:
    if best_only:
        return one if one.strength > found.strength else found
    return Declared(
        found.kinds + one.kinds,
        found.points + one.points,
        found.cards | one.cards,
        max(found.strength, one.strength),
    )


@compiled
def _strength(is_four: bool, points: int, top: int, in_trumps: bool) -> int:
    """Pack a declaration's figures into a number that sorts by each in turn."""
    return int(is_four) << 12 | points << 4 | top << 1 | int(in_trumps)


@compiled
def declared(hand: int, best_only: bool, kind: int) -> Declared:
    """Find a hand's fours, then the runs among its other cards."""
    cards = in_run_order(hand, kind)
    found = Declared(0, 0, 0, 0)
    fours = cards & cards >> 8 & cards >> 16 & cards >> 24 & _NINE_TO_ACE
    while fours:
        rank = lowest(fours)
        fours = without_lowest(fours)
        points, four = _FOUR_POINTS[8 * kind + rank], bits.BOTTOMS << rank
        strength = _strength(True, points, _FOUR_ORDER[rank], False)
        found = _combined(found, Declared(CARRE, points, four, strength), best_only)
        cards ^= four
    starts = cards & cards >> 1 & cards >> 2 & _SEVEN_TO_QUEEN
    while starts:
        first = lowest(starts)
        length = min(lowest(~(cards >> first)), 8 - (first & 7))
        run = ((1 << length) - 1) << first
        starts &= ~run
        declaration = TIERCE if length == 3 else QUARTE if length == 4 else QUINTE
        points = 20 if length == 3 else 50 if length == 4 else 100
        top = (first & 7) + length - 1
        strength = _strength(False, points, top, is_trump(first) and kind == bits.IN_SUIT)
        found = _combined(found, Declared(declaration, points, run, strength), best_only)
    return found


@compiled
def possible_declaration(declaration: int, number: int, kind: int) -> int:
    """Return the cards of a declaration by the number of its first in run order, or 0."""
    if declaration == CARRE:
        ordered = bits.BOTTOMS << number if 2 <= number < 8 else 0
    else:
        length = 3 if declaration == TIERCE else 4 if declaration == QUARTE else 5
        ordered = ((1 << length) - 1) << number if (number & 7) + length <= 8 else 0
    return from_run_order(ordered, kind)
