"""The numbers of the club system, and what it counts in one suit of a hand."""

from collections.abc import Set
from typing import NamedTuple

from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Rank

OPENING, STRONG_OPENING, STEP = 80, 90, 10
FEWEST_TRUMPS, FEWEST_TOP_CARDS, LEAST_COUNT = 3, 2, 90
"""What it takes to name a suit, to name sans atout or tout atout, and to name either."""

LONG_TRUMPS = 5
"""So many need neither jack nor nine. A hand that has them names no sans atout or tout atout."""
RESERVE = 20
"""An opener bids its count less this."""

BASE = 40
"""What an opener counts before its cards: it expects that much of its partner."""
TRUMP, JACK, NINE, SIDE_ACE, BELOTE = 10, 20, 10, 10, 10
"""What a card counts. Only the opener counts each trump, and a nine with no guard."""
FIT = 10
"""What the opener's partner counts for having `FEWEST_TRUMPS`."""
TOP_CARD, SECOND_CARD = 20, 10
"""In sans atout an ace and a guarded ten; in tout atout a jack and a guarded nine.

Only the opener counts the second.
"""
DECLARED_SHARE = 2
"""Declarations count for their points divided by this, in whole tens."""

TRUMP_TRICKS, TOP_TRICKS = 2, 4
"""The tricks that it takes to double: in a suit, and in sans atout or tout atout."""
HIGH_BID = 100
"""A lower bid takes one more trick to double."""
DECLARED_TRICKS, DECLARED_FOR_TRICKS = 2, 100
"""Where the takers must end ahead, a defender counts so many tricks for so many declared points."""
REDOUBLE_SURPLUS = 40
RAISE_FOR_A_LOSER = 30
"""The raise from partner on which an opener with one loser bids a capot."""
CAPOT_COUNT = 140
"""What two hands must count together for the search to try a capot."""


class Counted(NamedTuple):
    """What the system sees in some cards."""

    opening: int
    support: int
    """What they add to partner's bid."""
    tricks: int
    """Against the opponents' bid. A side ace is none, as it may be ruffed."""
    honours: int
    """The trump jack and nine, or the top cards of sans atout and tout atout.

    Long trumps count as one. A hand whose shape doesn't let it name those trumps has none.
    """
    losers: int
    extras: int = 0
    """What belotes and declarations add to `opening` and `support`, where they help a contract."""


def as_trumps(ranks: Set[Rank]) -> Counted:
    jack, nine, length = Rank.JACK in ranks, Rank.NINE in ranks, len(ranks)
    both = JACK * jack
    guarded = nine and length > 1
    masters = _masters(ranks, [*TRUMP_POINTS])
    return Counted(
        both + NINE * nine + TRUMP * length,
        both + NINE * guarded + FIT * (length >= FEWEST_TRUMPS),
        jack + guarded + (Rank.ACE in ranks and length > 2),
        max(jack + nine, length >= LONG_TRUMPS),
        max(len(Rank) - length - masters, 0),
        BELOTE * _belote(ranks),
    )


def as_side_suit(ranks: Set[Rank]) -> Counted:
    ace = Rank.ACE in ranks
    losers = len(ranks) - _masters(ranks, [*PLAIN_POINTS])
    return Counted(SIDE_ACE * ace, SIDE_ACE * ace, 0, 0, losers)


def in_sans_atout(ranks: Set[Rank]) -> Counted:
    return _among_equals(ranks, [*PLAIN_POINTS], 0)


def in_tout_atout(ranks: Set[Rank]) -> Counted:
    return _among_equals(ranks, [*TRUMP_POINTS], BELOTE * _belote(ranks))


def _among_equals(ranks: Set[Rank], order: list[Rank], belote: int) -> Counted:
    top, second = order[-1] in ranks, order[-2] in ranks and len(ranks) > 1
    support = TOP_CARD * top
    # The opponents may lead a suit that the hand lacks.
    losers = len(ranks) - _masters(ranks, order) + (not ranks)
    return Counted(support + SECOND_CARD * second, support, top + second, top, losers, belote)


def _belote(ranks: Set[Rank]) -> bool:
    return Rank.KING in ranks and Rank.QUEEN in ranks


def _masters(ranks: Set[Rank], order: list[Rank]) -> int:
    """Count the cards in an unbroken run from the best, which is the last of the order."""
    return next((place for place, rank in enumerate(order[::-1]) if rank not in ranks), len(order))
