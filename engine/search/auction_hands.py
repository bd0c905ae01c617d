"""What the club system counts in a whole hand, laid out as four plain suits."""

from collections.abc import Callable, Set

import numpy as np

from engine.game.cards import PLAIN_POINTS, Rank
from engine.search import auction_system as system
from engine.search.auction_system import BASE, DECLARED_SHARE, STEP, Counted
from engine.search.bits import IN_SUIT
from engine.search.compiling import compiled
from engine.search.declarations import declared
from engine.search.layout import SANS_ATOUT, with_trumps


def _packed(count: Callable[[Set[Rank]], Counted], cards: int) -> int:
    """Give each figure of a suit ten bits, so that one sum adds up all five."""
    ranks = {rank for place, rank in enumerate(PLAIN_POINTS) if cards >> place & 1}
    return sum(figure << 10 * place for place, figure in enumerate(count(ranks)))


_ROLES = (system.as_side_suit, system.as_trumps, system.in_sans_atout, system.in_tout_atout)
_SUITS = np.array([_packed(role, cards) for role in _ROLES for cards in range(256)], np.int64)


@compiled
def counted(hand: int, trumps: int, declarations: int) -> Counted:
    """Count a hand in some trumps, given what its declarations add."""
    total = 0
    for suit in range(4):
        role = int(suit == trumps) if trumps < SANS_ATOUT else 2 + trumps - SANS_ATOUT
        total += _SUITS[role * 256 + (hand >> 8 * suit & 255)]
    return Counted(
        BASE + (total & 1023) + declarations,
        (total >> 10 & 1023) + declarations,
        total >> 20 & 1023,
        total >> 30 & 1023,
        total >> 40,
    )


@compiled
def declarations_worth(hand: int, declaring: int) -> int:
    """Return what a hand's declarations add. They count only in part, as a better one may show."""
    if not declaring:
        return 0
    points = declared(with_trumps(hand, 0), declaring < 0, IN_SUIT).points
    return points // (DECLARED_SHARE * STEP) * STEP
