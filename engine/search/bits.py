"""Sets of cards as 32 bits: a byte for each suit, weakest card lowest.

A card is the number of its bit, so `1 << card` is the set of that card alone. There are two card
numberings. In a contract's, any trump suit is the first byte. In the auction's, the four suits
rank as plain suits, in the order of `Suit`.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numba
import numpy as np
from numba import extending

from engine.game.cards import PLAIN_POINTS, TRUMP_POINTS, Rank, Suit, Trumps
from engine.search.compiling import Numbers, compiled

IN_SUIT, NO_TRUMPS, ALL_TRUMPS = range(3)
"""The kinds of contract. A name here that takes no kind is for a contract in a suit."""
PACK = 0xFFFFFFFF
PAST_THE_PACK = 1 << 32
"""Added to a set that may be empty, so that `lowest` is defined."""
TRUMPS = 0xFF
PLAIN = PACK ^ TRUMPS
TRUMP_NINE, TRUMP_ACE, TRUMP_TEN = 0x40, 0x20, 0x10
BELOTES = 0x0C0C0C0C
"""The king and queen of each suit that ranks as trumps."""
TOPS, SECONDS = 0x80808080, 0x40404040
"""The best card of each suit, and the next."""
ACES = 0x80808000
TENS = 0x40404000
LOW = 0x07070700
"""The plain sevens, eights and nines."""
SUIT = 0xFF
"""Masks one suit's byte."""
BOTTOMS = 0x01010101
"""The weakest card of each suit. Times a byte, it repeats that byte in each suit."""
_SUIT_BITS = 0b11000
"""Of a card's number. The three lower bits are its strength."""
_BELOW_TOPS = PACK ^ TOPS
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D
HIGH_POINTS = 10
"""The points from which a card is too valuable to risk lightly."""

RANKINGS = [
    trumps.ranking(suit) for trumps in (Trumps.SPADES, Trumps.NONE, Trumps.ALL) for suit in Suit
]
"""Of the four bytes, for each kind of contract."""
POINTS = np.array([value for ranking in RANKINGS for value in ranking.values()], np.int64)
_SUIT_POINTS = np.array(
    [
        sum(value for index, value in enumerate(ranking.values()) if cards >> index & 1)
        for ranking in RANKINGS
        for cards in range(256)
    ],
    np.uint8,
)


def reordering(old: Iterable[Rank], new: Iterable[Rank]) -> list[int]:
    """Return each set of one suit, moved from one order of the ranks to another."""
    bits = [1 << list(new).index(rank) for rank in old]
    return [sum(bit for n, bit in enumerate(bits) if cards >> n & 1) for cards in range(256)]


_int64: Any = numba.int64
_intrinsic: Any = extending.intrinsic


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typer(_typing: Any, cards: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(numba.boolean, False).type(1))

        return _int64(_int64), generate

    function: Callable[[int], int] = _intrinsic(typer)
    return function


size = _instruction(lambda builder, cards, _: builder.ctpop(cards))
"""Count the cards of a set."""
lowest = _instruction(lambda builder, cards, nonzero: builder.cttz(cards, nonzero))
"""Return the lowest card of a set that isn't empty."""
highest = _instruction(
    lambda builder, cards, nonzero: builder.xor(builder.ctlz(cards, nonzero), cards.type(63))
)
"""Return the highest card of a set that isn't empty."""


@compiled
def has(cards: int, card: int) -> bool:
    """Tell whether a set holds a card, or any other number."""
    return cards >> card & 1 != 0


@compiled
def without_lowest(cards: int) -> int:
    return cards & (cards - 1)


@compiled
def is_trump(card: int) -> bool:
    return card < 8


@compiled
def same_suit(card: int, other: int) -> bool:
    return card >> 3 == other >> 3


@compiled
def suit_of(card: int) -> int:
    """Return the eight cards of a card's suit."""
    return SUIT << (card & _SUIT_BITS)


@compiled
def hash_slot(key: int, slots: int) -> int:
    """Return a key's index in a table whose length is a power of 2."""
    return (key * _HASH_MULTIPLIER >> 40) & (slots - 1)


@compiled
def above(card: int) -> int:
    """Return the stronger cards of a card's suit."""
    return suit_of(card) & (-2 << card)


@compiled
def beating(card: int, trumps: int) -> int:
    """Return the cards that take a trick from this one. `trumps` is `TRUMPS`, or no cards."""
    return above(card) | (0 if is_trump(card) else trumps)


@compiled
def suits_of(cards: int) -> int:
    """Return every card of the suits that appear in a set."""
    # The sum carries into a suit's top bit if any of its lower bits is set.
    tops = (((cards & _BELOW_TOPS) + _BELOW_TOPS) | cards) & TOPS
    return (tops >> 7) * SUIT


@compiled
def under(cards: int) -> int:
    """Return the cards that some card of a set outranks in their own suit."""
    # Spread each bit downwards. The masks stop it crossing into the next suit.
    cards = (cards >> 1) & _BELOW_TOPS
    cards |= (cards >> 1) & _BELOW_TOPS
    cards |= (cards >> 2) & 0x3F3F3F3F
    return cards | ((cards >> 4) & 0x0F0F0F0F)


@compiled
def points(card: int) -> int:
    """Return what a card is worth."""
    value: int = POINTS[card & 31]
    return value


@compiled
def points_as(kind: int, card: int) -> int:
    """Return what a card is worth in a kind of contract."""
    value: int = POINTS[(32 * kind + card) & 127]
    return value


@compiled
def points_in(kind: int, cards: int) -> int:
    """Return what a set of cards is worth in a kind of contract."""
    # The masks on indexes, here and above, spare numba its check for a negative one.
    first = (kind & 3) * 4 * 256
    return int(
        np.int64(_SUIT_POINTS[first + (cards & SUIT)])
        + np.int64(_SUIT_POINTS[first + 256 + (cards >> 8 & SUIT)])
        + np.int64(_SUIT_POINTS[first + 512 + (cards >> 16 & SUIT)])
        + np.int64(_SUIT_POINTS[first + 768 + (cards >> 24 & SUIT)])
    )


SANS_ATOUT, TOUT_ATOUT = 4, 5
"""Trumps are a suit, 0 to 3, or one of these."""

_AS_TRUMPS = np.array(reordering(PLAIN_POINTS, TRUMP_POINTS), np.int64)
_AS_PLAIN = np.array(reordering(TRUMP_POINTS, PLAIN_POINTS), np.int64)


@compiled
def kind_of(trumps: int) -> int:
    """Return `IN_SUIT`, `NO_TRUMPS` or `ALL_TRUMPS`."""
    return max(trumps - SANS_ATOUT + NO_TRUMPS, IN_SUIT)


@compiled
def _each_suit(cards: int, table: Numbers) -> int:
    ordered = 0
    for first in range(0, 32, 8):
        ordered |= table[cards >> first & SUIT] << first
    return ordered


@compiled
def with_trumps(cards: int, trumps: int) -> int:
    """Move a set from the auction's card numbering to a contract's."""
    if trumps >= SANS_ATOUT:
        return cards if trumps == SANS_ATOUT else _each_suit(cards, _AS_TRUMPS)
    first = 8 * trumps
    suit: int = _AS_TRUMPS[cards >> first & SUIT]
    # The suits before the trumps move up a byte, and those after them stay.
    return suit | (cards & ((1 << first) - 1)) << 8 | cards & (-256 << first)


@compiled
def without_trumps(cards: int, trumps: int) -> int:
    """Undo `with_trumps`."""
    if trumps >= SANS_ATOUT:
        return cards if trumps == SANS_ATOUT else _each_suit(cards, _AS_PLAIN)
    first = 8 * trumps
    suit: int = _AS_PLAIN[cards & SUIT]
    return suit << first | cards >> 8 & ((1 << first) - 1) | cards & (-256 << first)
