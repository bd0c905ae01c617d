"""The conventional bid: count the hand, and take if it counts enough."""

import numpy as np

from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Rank
from engine.search.bits import IN_SUIT
from engine.search.compiling import compiled
from engine.search.declarations import declared
from engine.search.knowledge import EVERYONE_DECLARES
from engine.search.layout import with_trumps

PASS = 4
"""A bid is a suit, 0 to 3, or this."""
ENOUGH = 85
"""What a hand must count to be taken."""

_TRUMP_WORTH = dict(zip(TRUMP_POINTS, (15, 15, 16, 17, 20, 23, 33, 50), strict=True))
"""From the seven up to the jack."""


def _trump_worth(ranks: set[Rank]) -> int:
    belote = {Rank.KING, Rank.QUEEN} <= ranks
    return sum(_TRUMP_WORTH[rank] for rank in ranks) + 14 * belote


def _plain_worth(ranks: set[Rank]) -> int:
    ace, ten = Rank.ACE in ranks, Rank.TEN in ranks
    return 16 * ace + ten * (10 if ace else 5 if len(ranks) > 1 else 2)


_WORTH = np.array(
    [
        worth({rank for place, rank in enumerate(ranks) if cards >> place & 1})
        for worth, ranks in ((_trump_worth, TRUMP_POINTS), (_plain_worth, PLAIN_POINTS))
        for cards in range(256)
    ],
    np.int64,
)


@compiled
def count_hand(cards: int, declarations: int) -> int:
    """Count five cards and the turned one, laid out with their trumps."""
    worth: int = _WORTH[cards & 255]
    for first in range(8, 32, 8):
        worth += _WORTH[256 + (cards >> first & 255)]
    if declarations:
        worth += declared(cards, declarations == EVERYONE_DECLARES, IN_SUIT).points // 2
    return worth


@compiled
def best_suit(hand: int, turned: int, spoken: int, declarations: int) -> tuple[int, int]:
    """Return the best suit to name after that many bids, and what the hand counts in it."""
    choice, best = 0, -1000
    for suit in range(4):
        if (suit == turned >> 3) == (spoken < 4):
            worth = count_hand(with_trumps(hand | 1 << turned, suit), declarations)
            if worth > best:
                choice, best = suit, worth
    return choice, best
