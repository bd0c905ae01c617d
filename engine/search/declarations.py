"""Runs and fours, found on bitmasks."""

from typing import NamedTuple

import numpy as np

from engine.game.cards import PLAIN_POINTS, Rank
from engine.game.declarations import FOUR_POINTS, NO_TRUMPS_FOUR_POINTS
from engine.search.bits import IN_SUIT, RANKINGS, lowest, reordering
from engine.search.compiling import Numbers, compiled

TIERCE, QUARTE, QUINTE, CARRE = 1, 1 << 2, 1 << 4, 1 << 6
"""What each declaration adds to `Declared.calls`."""

_IN_RUN_ORDER = np.concatenate([reordering(ranking, Rank) for ranking in RANKINGS])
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

    calls: int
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
        ordered |= table[256 * (4 * kind + suit) + (cards >> 8 * suit & 255)] << 8 * suit
    return ordered


@compiled
def _with(found: Declared, one: Declared, best_only: bool) -> Declared:
    if best_only:
        return one if one.strength > found.strength else found
    return Declared(
        found.calls + one.calls,
        found.points + one.points,
        found.cards | one.cards,
        max(found.strength, one.strength),
    )


@compiled
def declared(hand: int, best_only: bool, kind: int) -> Declared:
    """Find a hand's fours, then the runs among its other cards."""
    cards = in_run_order(hand, kind)
    found = Declared(0, 0, 0, 0)
    fours = cards & cards >> 8 & cards >> 16 & cards >> 24 & 0xFC
    while fours:
        rank = lowest(fours)
        fours &= fours - 1
        worth, four = _FOUR_POINTS[8 * kind + rank], 0x01010101 << rank
        strength = 1 << 12 | worth << 4 | _FOUR_ORDER[rank] << 1
        found = _with(found, Declared(CARRE, worth, four, strength), best_only)
        cards ^= four
    starts = cards & cards >> 1 & cards >> 2 & 0x3F3F3F3F
    while starts:
        first = lowest(starts)
        length = min(lowest(~(cards >> first)), 8 - (first & 7))
        run = ((1 << length) - 1) << first
        starts &= ~run
        call = TIERCE if length == 3 else QUARTE if length == 4 else QUINTE
        worth = 20 if length == 3 else 50 if length == 4 else 100
        strength = worth << 4 | ((first & 7) + length - 1) << 1 | (first < 8 and kind == IN_SUIT)
        found = _with(found, Declared(call, worth, run, strength), best_only)
    return found


@compiled
def possible_declaration(call: int, number: int, kind: int) -> int:
    """Return the cards of a declaration by the number of its first in run order, or 0."""
    if call == CARRE:
        ordered = 0x01010101 << number if 2 <= number < 8 else 0
    else:
        length = 3 if call == TIERCE else 4 if call == QUARTE else 5
        ordered = ((1 << length) - 1) << number if (number & 7) + length <= 8 else 0
    return from_run_order(ordered, kind)
