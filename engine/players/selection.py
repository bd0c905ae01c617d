"""Choosing among moves by trying them in the same imagined deals until one is clearly best.

Moves that fall behind are dropped between batches. `engine.search` defines baseline and advantage.
The statistics are in integers, so that every machine decides alike.
"""

from collections.abc import Mapping
from math import isqrt
from typing import NamedTuple

import numpy as np

from engine.search.playouts import MoveStats

SLIGHT, CLEAR, OVERWHELMING = 20, 200, 700
"""The usual thresholds: mean advantages, in hundredths of a point."""
Thresholds = Mapping[int, int]
"""By move number: the mean advantage that it needs to be chosen, in hundredths of a point."""


class StoppingRule(NamedTuple):
    """When a quick search stops. `price` and `surprise` are in hundredths of a point."""

    first: int
    """How many deals are tried before any move is dropped."""
    most: int
    """How many deals are tried at most."""
    price: int
    """What 1,000 more trials of a move must be expected to gain."""
    surprise: int
    """A swing in one deal that is added to the variance, in case a rare one was not drawn."""


_NORMAL_LOSS = (399, 286, 198, 131, 83, 51, 29, 16, 8, 4, 2, 1)
"""The unit normal loss function in thousandths, at each quarter of a standard deviation."""


class Judge:
    """Names the best move so far, and drops those that needn't be tried again."""

    def __init__(self, stats: MoveStats, needed: Thresholds, *, bold: bool = False) -> None:
        """Unless it is `bold`, a move must clear more than a slight threshold by a whole error."""
        self._bold = bold
        self._stats, self._baseline = stats, int(stats.baseline)
        self._thresholds = dict(sorted({**needed, self._baseline: 0}.items()))
        self._deals, self._advantages = np.asarray(stats.deals), np.asarray(stats.advantages)
        self._products = np.asarray(stats.products)
        self.best = self._baseline
        self._set_candidates(list(self._thresholds))

    @property
    def deals(self) -> int:
        return int(self._deals[self._baseline])

    def _set_candidates(self, moves: list[int]) -> None:
        self.rivals = [move for move in moves if move != self._baseline]
        self._stats.candidates = sum(1 << move for move in (self._baseline, *self.rivals))
        self._stats.best = self.best

    def _sums(self, move: int) -> tuple[int, int]:
        """Return the sum of a move's advantages, and the sum of their squares."""
        return self._advantages.item(move), self._products.item(32 * move + move)

    def _scatter(self, move: int, other: int) -> int:
        """Return the summed squares of two moves' difference about its mean."""
        (advantage, squares), (other_advantage, other_squares) = self._sums(move), self._sums(other)
        crossed: int = self._products.item(32 * max(move, other) + min(move, other))
        return (
            squares + other_squares - 2 * crossed - (advantage - other_advantage) ** 2 // self.deals
        )

    def _clearances(self) -> dict[int, tuple[int, int]]:
        """Set `best`. Return by how much each move exceeds its threshold, with a standard error."""
        clearances, deals = {self._baseline: (0, 0)}, self.deals
        for move in self.rivals:
            error, needed = (
                100 * isqrt(self._scatter(move, self._baseline)) // deals,
                self._thresholds[move],
            )
            needed += error if needed > SLIGHT and not self._bold else error // 3
            clearances[move] = 100 * self._sums(move)[0] // deals - needed, error
        self.best = max(clearances, key=lambda move: clearances[move][0])
        return clearances

    def _has_equal(self, move: int, among: list[int]) -> bool:
        """Tell whether a move that wins ties with this one has done exactly as well so far."""
        return any(
            self._sums(other) == self._sums(move)
            and (
                other == self._baseline
                or (self._thresholds[other], other) < (self._thresholds[move], move)
            )
            for other in (self._baseline, *among)
        )

    def is_sure(self) -> bool:
        """Drop the moves that are clearly behind, and tell whether one is clearly best."""
        clearances, survivors = self._clearances(), list(self.rivals)
        clearance_of_best, error_of_best = clearances[self.best]
        for move in self.rivals:
            clearance, error = clearances[move]
            hopeless = clearance + 5 * error // 2 < max(clearance_of_best - error_of_best // 2, 0)
            if hopeless or self._has_equal(move, survivors):
                survivors.remove(move)
        self._set_candidates(survivors)
        return not survivors or (len(survivors) == 1 and clearance_of_best > 2 * error_of_best)

    def has_seen_enough(self, stopping: StoppingRule) -> bool:
        """Drop the moves that aren't worth more deals, and tell whether only the best is left.

        A move is worth what would be gained, on average, by learning that it beats the best. That
        is little if it is far behind, but also if the two nearly always come to the same.
        """
        clearances, deals = self._clearances(), self.deals
        survivors = [self.best]
        for move in clearances.keys() - {self.best}:
            error = (
                isqrt(10_000 * self._scatter(move, self.best) + stopping.surprise**2) // deals + 1
            )
            quarters = 4 * (clearances[self.best][0] - clearances[move][0]) // error
            if (
                quarters < len(_NORMAL_LOSS)
                and error * _NORMAL_LOSS[quarters] > stopping.price * deals
            ):
                survivors.append(move)
        self._set_candidates(sorted(survivors))
        return len(survivors) == 1 or deals >= stopping.most
