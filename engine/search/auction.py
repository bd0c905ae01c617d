"""An auction of contrée or coinche as numbers, and what each bid is taken to show."""

from typing import Annotated

from engine.game.cards import Trumps
from engine.game.moves import BID_VALUES
from engine.search.compiling import compiled
from engine.search.knowledge import OPEN_DOUBLE, OPEN_PASS, VALUES, Knowledge
from engine.search.layout import SANS_ATOUT

KINDS = len(Trumps)
HIGHEST = BID_VALUES[-2]
"""Short of a capot."""


class Auction:
    """All that is public. Seats are 0 to 3, from the first player."""

    kinds: int
    """How many kinds of trumps may be bid: the suits come first."""
    turn: int
    passes: int
    """How many more would end the auction: 0 once it is over."""
    value: int
    """Of the last bid, or 0."""
    trumps: int
    taker: int
    doubling: int
    shown: Annotated[list[int], 4 * KINDS]
    """By seat, then trumps: what its last bid in them added to its partner's share."""
    responding: Annotated[list[int], 4]
    """For each seat, the set of trumps that its partner named first."""


@compiled
def hear(auction: Auction, knowledge: Knowledge, spoken: int) -> None:
    """Set an auction to what it was after that many calls."""
    auction.kinds, auction.passes = KINDS if knowledge.terms.sans_tout_atout else SANS_ATOUT, 4
    auction.turn = auction.value = auction.trumps = auction.taker = auction.doubling = 0
    for seat in range(4):
        auction.responding[seat] = 0
        for trumps in range(KINDS):
            auction.shown[seat * KINDS + trumps] = 0
    for number in range(spoken):
        speak(auction, knowledge.bids[number])


@compiled
def offer(value: int, trumps: int) -> int:
    """Return the number of a bid."""
    return (min(value, HIGHEST + 10) - 80) // 10 * KINDS + trumps


@compiled
def value_of(bid: int) -> int:
    """Return the value of a bid, from its number."""
    value: int = VALUES[bid // KINDS]
    return value


@compiled
def least_bid(auction: Auction) -> int:
    """Return the least value that is over the last bid. Past `HIGHEST`, only a capot can be."""
    return max(auction.value + 10, 80)


@compiled
def holds_bid(auction: Auction) -> bool:
    """Tell whether the last bid is by the side of the seat to speak."""
    return auction.value > 0 and (auction.taker ^ auction.turn) & 1 == 0


@compiled
def speak(auction: Auction, call: int) -> None:
    """Make a legal call."""
    seat = auction.turn
    auction.turn = (seat + 1) & 3
    if call == OPEN_PASS:
        auction.passes -= 1
    elif call > OPEN_PASS:
        auction.doubling += 1
        auction.passes = 3 if call == OPEN_DOUBLE else 0
    else:
        trumps = call % KINDS
        auction.value, auction.trumps, auction.taker = value_of(call), trumps, seat
        auction.passes = 3
        partners = auction.shown[(seat ^ 2) * KINDS + trumps]
        auction.shown[seat * KINDS + trumps] = auction.value - partners
        if not partners:
            auction.responding[seat ^ 2] |= 1 << trumps
