"""How well a hand explains a seat's calls, whether or not it bids by the club system."""

from typing import Annotated

import numpy as np

from engine.search.auction import HIGHEST, KINDS, Auction, hear, least_bid, value_of
from engine.search.auction_calls import conventional_call, may_name, side_count
from engine.search.auction_hands import counted, declarations_worth
from engine.search.auction_system import REDOUBLE_SURPLUS, STEP
from engine.search.compiling import compiled
from engine.search.knowledge import OPEN_DOUBLE, OPEN_PASS, OPEN_REDOUBLE, Knowledge

CERTAIN = 1 << 16
_STRICT, _LOOSE = 95, 30
"""The chance in 100 that each kind of player makes a call by the system, and not by feel."""
_DOUBLES_WITH = 50
"""What a hand that doubles by feel would add to the bid, if it were its partner's."""
_DARES = np.array([2, 4, 8, 16, 32, 65, 130, 270, 500, 720, 870, 950], np.int64)
"""The chance in 1,000 that a player dares a call, by tens from 80 too little to 30 to spare."""


class Heard:
    before: Annotated[list[Auction], 41]
    """The auction before each call, and as it is now."""


@compiled
def recall(heard: Heard, knowledge: Knowledge) -> None:
    """Go through the auction that a seat has heard."""
    for number in range(knowledge.spoken + 1):
        hear(heard.before[number], knowledge, number)


@compiled
def _dares(surplus: int) -> int:
    chance: int = _DARES[min(max(surplus // STEP + 8, 0), len(_DARES) - 1)]
    return chance


@compiled
def _surplus(auction: Auction, hand: int, declarations: int, trumps: int, value: int) -> int:
    count = counted(hand, trumps, declarations)
    spare = side_count(auction, trumps, count) - min(value, HIGHEST + 2 * STEP)
    return spare if may_name(auction, trumps, count) else spare - STEP


@compiled
def _by_feel(auction: Auction, hand: int, declarations: int, call: int) -> int:
    """Return the chance in 1,000 of a call, from someone who only bids more with more."""
    if call == OPEN_DOUBLE:
        return _dares(counted(hand, auction.trumps, 0).support - _DOUBLES_WITH)
    if call == OPEN_REDOUBLE:
        needed = auction.value + REDOUBLE_SURPLUS // 2
        return _dares(_surplus(auction, hand, declarations, auction.trumps, needed))
    if call != OPEN_PASS:
        return _dares(_surplus(auction, hand, declarations, call % KINDS, value_of(call))) // 2
    if auction.doubling or auction.value >= HIGHEST:
        return 1000
    least, best = least_bid(auction), -HIGHEST
    for trumps in range(auction.kinds):
        best = max(best, _surplus(auction, hand, declarations, trumps, least))
    return 1000 - _dares(best - STEP) * 9 // 10


@compiled
def calls_odds(heard: Heard, knowledge: Knowledge, seat: int, hand: int) -> int:
    """Return the chance, from 1 to `CERTAIN`, that a seat would have made its calls with a hand."""
    declarations = declarations_worth(hand, knowledge.terms.declaring)
    # A player may keep strictly to the system, or only loosely: each is as likely.
    strict = loose = CERTAIN << 8
    for number in range(seat, knowledge.spoken, 4):
        auction, call = heard.before[number], knowledge.bids[number]
        usual = 1000 * (conventional_call(auction, hand, declarations)[0] == call)
        felt = _by_feel(auction, hand, declarations, call)
        strict = strict * (_STRICT * usual + (100 - _STRICT) * felt) // 100_000
        loose = loose * (_LOOSE * usual + (100 - _LOOSE) * felt) // 100_000
    return max((strict + loose) >> 9, 1)
