"""Counting the cards: what the seat to move can tell of the other hands."""

import numpy as np

from engine.search.bits import TRUMPS, above, highest, lowest, size, suit_of
from engine.search.compiling import compiled
from engine.search.position import Position

SAFE = 35
"""The chance in 100 of being beaten, up to which a card is trusted to hold the trick."""
# The chance in 100 of holding none of some cards, by how many of them have two possible holders
# and how many three.
_NONE = np.array(
    [100 * 2**three // (2**two * 3**three) for two in range(16) for three in range(16)], np.int64
)


@compiled
def may_hold(position: Position, hand: int, seat: int) -> int:
    """Return the cards that another seat may hold."""
    return position.left & ~hand & ~position.barred[seat & 3]


@compiled
def against(position: Position, hand: int) -> int:
    """Return the cards that the opponents may hold."""
    return may_hold(position, hand, position.turn + 1) | may_hold(position, hand, position.turn + 3)


@compiled
def chance(position: Position, hand: int, seat: int, cards: int) -> int:
    """Estimate the chance in 100 that another seat holds any of some cards of one suit."""
    cards &= may_hold(position, hand, seat)
    step = (seat - position.turn) & 3
    one = position.barred[(position.turn + (2 if step == 1 else 1)) & 3]
    other = position.barred[(position.turn + (2 if step == 3 else 3)) & 3]
    if cards & one & other:
        return 100
    none: int = _NONE[(size(cards & (one | other)) * 16 + size(cards & ~(one | other))) & 255]
    return 100 - none


@compiled
def ruff_chance(position: Position, hand: int, seat: int, suit: int, trumps: int) -> int:
    """Estimate the chance in 100 that a seat is void in a suit, and holds one of some trumps."""
    void = 100 - chance(position, hand, seat, suit)
    return void * chance(position, hand, seat, trumps) // 100


@compiled
def risk(position: Position, hand: int, card: int) -> int:
    """Estimate the chance in 100 that an opponent still to play takes the trick from a card."""
    if position.placed == 3:
        return 0
    seat, led = position.turn + 1, position.led
    if led == TRUMPS or not position.law.trumps:
        return chance(position, hand, seat, above(card))
    if card < 8:
        return ruff_chance(position, hand, seat, led, above(card))
    higher = chance(position, hand, seat, above(card))
    return higher + ruff_chance(position, hand, seat, led, TRUMPS)


@compiled
def surest(position: Position, hand: int, winners: int) -> tuple[int, int]:
    """Return the weakest card that is about as safe as the strongest, and its risk."""
    least = risk(position, hand, highest(winners))
    while True:
        card = lowest(winners)
        danger = risk(position, hand, card)
        if danger <= least + 10:
            return card, danger
        winners &= winners - 1


@compiled
def guards(hand: int, theirs: int, card: int) -> bool:
    """Tell whether a suit holds just enough cards to outlast the better ones against it."""
    cards = hand & suit_of(card)
    return size(cards) == size(theirs & above(highest(cards))) + 1 and theirs & suit_of(card) != 0
