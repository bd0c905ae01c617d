"""What one seat knows, as the network's input bits, and its moves as the network's outputs.

The weights were trained on this layout, so changing a bit's meaning takes a new training. Ranks run
from the seven to the ace. Suits are sorted so that alike positions look the same: the trumps or the
turned suit, and then the seat's longest.
"""

from typing import Annotated

import numpy as np

from engine.game.cards import TRUMP_POINTS, Rank
from engine.game.moves import CAPOT_BID
from engine.game.open_auction import TRICKS_MAJORITY
from engine.game.scoring import BELOTE_POINTS, DEAL_POINTS
from engine.search import bits
from engine.search.auction import HIGHEST, AuctionState, may_bid, set_auction
from engine.search.auction_system import FEWEST_TRUMPS, OPENING, STEP
from engine.search.bits import SANS_ATOUT, SUIT, lowest, reordering, size, without_lowest
from engine.search.compiling import BySeat, compiled
from engine.search.conventions import LAST_BID, PASS
from engine.search.declarations import declared, in_run_order
from engine.search.knowledge import (
    CONTREE,
    EVERYONE_DECLARES,
    KINDS,
    OPEN_PASS,
    OPEN_REDOUBLE,
    TURNED_CARD,
    Knowledge,
    Terms,
    is_offer,
    start_contract,
    trumps_named,
    value_of,
)
from engine.search.position import (
    Position,
    legal,
    other_team,
    partner_of,
    play,
    seat_after,
    team_of,
)

WORDS = 42
"""The input, in words of 32 bits."""
_PASS, _TAKE, _OFFER, ACTIONS = 32, 35, 39, 104
"""The outputs that rate moves: cards, a pass and the two doubles, takes, and offers."""
_LEVELS = 10
"""The values that the network tells apart: 80 to 160, and a capot."""
MOST_MOVES = _LEVELS * KINDS + 2
OPPONENTS, EVERYONE = 0b1010, 0b1110
"""Who may be a stranger, and not the network itself: a bit for each seat, counted from its own."""
PARTNER_IS_STRANGER = 32 * 33 + 31
"""The place of that bit in the input."""

_LENGTH_THEN_STRENGTH = np.array(
    [256 * cards.bit_count() + cards for cards in reordering(Rank, TRUMP_POINTS)], np.int64
)
_USUAL_SCORES = np.array([95, 180, 65, 110], np.int64)
"""What a team scores in a deal: with a turned card, and then under each scoring."""
_NEAR_END = 3
"""In deals. The network is told the score only from there."""


class Sight:
    """The network's input for one move, and the moves that it chooses among."""

    words: Annotated[list[int], WORDS]
    suits: BySeat
    """Each suit's place in the sorted order."""
    count: int
    moves: Annotated[list[int], MOST_MOVES]
    """As the search numbers them."""
    actions: Annotated[list[int], MOST_MOVES]
    """The output that rates each."""
    position: Position
    auction: AuctionState
    known: BySeat
    """The cards that each seat has shown to all."""
    offers: BySeat
    """A bit for each offer that each seat made, as the outputs are ordered."""
    others: BySeat
    """Whether each seat passed in the first round or later, doubled, and redoubled."""


@compiled
def _trumps(knowledge: Knowledge) -> int:
    """Return what the cards are numbered by. The auction's numbering is sans atout's."""
    return SANS_ATOUT if knowledge.bidding else knowledge.trumps


@compiled
def _unsorted(knowledge: Knowledge, cards: int) -> int:
    return in_run_order(bits.without_trumps(cards, _trumps(knowledge)), bits.NO_TRUMPS)


@compiled
def as_seen(sight: Sight, knowledge: Knowledge, cards: int) -> int:
    """Move a set of cards from the search's numbering to the network's."""
    cards, seen = _unsorted(knowledge, cards), 0
    for suit in range(4):
        seen |= (cards >> 8 * suit & SUIT) << 8 * sight.suits[suit]
    return seen


@compiled
def _sort_suits(sight: Sight, knowledge: Knowledge, dealt: int) -> None:
    first = knowledge.turned >> 3 if knowledge.bidding else knowledge.trumps
    cards = _unsorted(knowledge, dealt)
    for suit in range(4):
        sight.suits[suit] = 0
    for suit in range(4):
        for later in range(suit + 1, 4):
            weight = _LENGTH_THEN_STRENGTH[cards >> 8 * suit & SUIT]
            ahead = _LENGTH_THEN_STRENGTH[cards >> 8 * later & SUIT] > weight
            sight.suits[suit if later == first or (ahead and suit != first) else later] += 1


@compiled
def _trumps_place(sight: Sight, trumps: int) -> int:
    return sight.suits[trumps] if trumps < SANS_ATOUT else trumps


@compiled
def _level(value: int) -> int:
    """Return a value's place among the network's. The high bids count as 160."""
    return _LEVELS - 1 if value == CAPOT_BID else (min(value, HIGHEST) - OPENING) // STEP


@compiled
def _offer_place(sight: Sight, offer: int) -> int:
    return _LEVELS * _trumps_place(sight, trumps_named(offer)) + _level(value_of(offer))


@compiled
def _gauge(amount: int, step: int, width: int) -> int:
    """Write an amount as a row of bits, one for each whole step."""
    return (1 << max(0, min(width, amount // step))) - 1


@compiled
def observe(sight: Sight, knowledge: Knowledge, strangers: int) -> None:
    """Fill in the input and the moves of the seat to move."""
    for word in range(WORDS):
        sight.words[word] = 0
    _observe_cards(sight, knowledge)
    _observe_auction(sight, knowledge)
    _observe_table(sight, knowledge, strangers)
    _observe_points(sight, knowledge)
    _list_moves(sight, knowledge)


@compiled
def _observe_cards(sight: Sight, knowledge: Knowledge) -> None:
    """Fill words 0 to 24, each a set of cards."""
    words, position, seat, hand = sight.words, sight.position, knowledge.seat, knowledge.hand
    turned = 1 << knowledge.turned if knowledge.turned >= 0 else 0
    start_contract(knowledge, position, knowledge.taker, _trumps(knowledge), 0)
    table = 0
    for number in range(knowledge.played):
        card = 1 << knowledge.plays[number]
        if position.placed == 0 or not card & position.led:
            words[11 if position.placed else 10] |= card
        for digit in range(3):
            words[12 + digit] |= card * (number >> 2 + digit & 1)
        play(position, knowledge.plays[number])
        table |= card
        if position.placed == 0:
            words[15], table = table, 0
    unseen, known = position.left & ~hand, 0
    for each in range(4):
        taken = turned if each == knowledge.taker else 0
        sight.known[each] = taken | knowledge.holds[each] | max(knowledge.shown[each], 0)
        known |= sight.known[each]
    words[0], words[2], words[9], words[22] = hand, position.played[seat], unseen, turned
    for step in range(1, 4):
        other = seat_after(seat, step)
        words[2 + step], words[5 + step] = position.played[other], position.played[other] & table
        words[15 + step] = unseen & ~position.barred[other] & (~known | sight.known[other])
        words[18 + step] = unseen & sight.known[other]
    if not knowledge.bidding:
        words[1] = legal(position, hand)
        words[23] = (position.left | table) & ~bits.under(unseen | table)
        if position.placed:
            words[24] = bits.beating(position.best, position.rules.trumps) & position.left
    _sort_suits(sight, knowledge, hand | position.played[seat])
    for word in range(25):
        words[word] = as_seen(sight, knowledge, words[word])


@compiled
def _observe_auction(sight: Sight, knowledge: Knowledge) -> None:
    """Fill words 25 to 32 with each seat's bids, and 33 with the contract."""
    seat, passes, open_auction = knowledge.seat, 0, knowledge.turned < 0
    for each in range(4):
        sight.offers[each] = sight.others[each] = 0
    for number in range(knowledge.spoken):
        bid, bidder = knowledge.bids[number], number % 4
        took = number == knowledge.spoken - 1 and not knowledge.bidding
        if bid == OPEN_PASS if open_auction else not took:
            sight.others[bidder] |= 1 if number < 4 else 2
            passes += 1
            continue
        passes = 0
        if open_auction and is_offer(bid):
            sight.offers[bidder] |= 1 << _offer_place(sight, bid)
        elif open_auction:
            sight.others[bidder] |= 8 if bid == OPEN_REDOUBLE else 4
    for step in range(4):
        offers, others = sight.offers[seat_after(seat, step)], sight.others[seat_after(seat, step)]
        sight.words[25 + 2 * step] = offers & bits.PACK
        sight.words[26 + 2 * step] = offers >> 32 | others << 28
    contract = 1 << 23 - knowledge.bidding | _gauge(passes, 1, 3) << 24 | 1 << 27 + seat
    if knowledge.taker >= 0:
        contract |= 1 << (knowledge.taker - seat & 3) | 16 << _trumps_place(sight, knowledge.trumps)
        contract |= _gauge(_level(knowledge.value) + 1, 1, _LEVELS) << 10
        contract |= _gauge(knowledge.doubling, 1, 2) << 20
    sight.words[33] = contract


@compiled
def _observe_table(sight: Sight, knowledge: Knowledge, strangers: int) -> None:
    """Fill word 34 with the rules, how far the deal has got, and who is a stranger."""
    terms, position, us = knowledge.terms, sight.position, team_of(knowledge.seat)
    flags = 1 << terms.variant | (terms.contract_points > 0) << 3 | (terms.declaring != 0) << 4
    flags |= (terms.duties >> 1) << 5 | (terms.duties & 1) << 6 | terms.sans_tout_atout << 7
    flags |= 1 << 8 + knowledge.played // 4 | 1 << 16 + position.placed
    flags |= 1 << 20 + (position.winner - knowledge.seat & 3) if position.placed else 0
    flags |= (position.tricks[us] > 0) << 24 | (position.tricks[other_team(us)] > 0) << 25
    flags |= (knowledge.spoken > 3) << 26 | terms.scoring << 27 | terms.tricks_only << 29
    sight.words[34] = flags | (strangers >> 1 & 1) << 30 | (strangers >> 3) << 31
    sight.words[33] |= (strangers >> 2 & 1) << 31


@compiled
def usual_score(terms: Terms) -> int:
    score: int = _USUAL_SCORES[0 if terms.variant == TURNED_CARD else 1 + terms.scoring]
    return score


@compiled
def _observe_points(sight: Sight, knowledge: Knowledge) -> None:
    """Fill words 35 to 41: tricks, declarations, what the takers lack, and the match's score."""
    words, position, terms, seat = sight.words, sight.position, knowledge.terms, knowledge.seat
    us, kind, ours, theirs = team_of(seat), position.rules.kind, 0, 0
    words[35] = _gauge(position.won[us], 5, 32)
    words[36] = _gauge(position.won[other_team(us)], 5, 32)
    for step in range(4):
        other = seat_after(seat, step)
        points = declared(max(knowledge.shown[other], 0), False, kind).points
        points += BELOTE_POINTS * size(knowledge.holds[other])
        ours, theirs = ours + points * (step % 2 == 0), theirs + points * (step % 2)
        kinds = 0 if terms.declaring == EVERYONE_DECLARES else max(knowledge.announced[other], 0)
        for place in range(4):
            words[37] |= (kinds >> 2 * place & 3 != 0) << 4 * step + place
    if terms.declaring:
        dealt = knowledge.hand | position.played[seat]
        if knowledge.bidding:
            turned = 1 << knowledge.turned if knowledge.turned >= 0 else 0
            dealt, kind = bits.with_trumps(dealt | turned, 0), bits.IN_SUIT
        words[37] |= _gauge(declared(dealt, False, kind).points, 10, 16) << 16
    words[38] = _gauge(ours, 10, 16) | _gauge(theirs, 10, 16) << 16
    if not knowledge.bidding:
        takers = team_of(knowledge.taker)
        lacking = _goal(knowledge, ours if takers == us else theirs, ours + theirs)
        lacking -= position.won[takers]
        words[39] = _gauge(position.stake, 4, 10) | _gauge(lacking + 5, 6, 22) << 10
    usual = usual_score(terms)
    if not terms.deals_left and min(terms.needed[0], terms.needed[1]) <= _NEAR_END * usual:
        for side in range(2):
            # A square root, so that the last points have the most bits.
            squared = 31 * 31 * max(terms.needed[us ^ side], 1) // (5 * usual)
            for bit in range(32):
                words[40 + side] |= (bit * bit <= squared) << bit


@compiled
def _goal(knowledge: Knowledge, takers_extras: int, all_extras: int) -> int:
    """Return the trick points that the takers need, given the belotes and declarations so far."""
    terms, value = knowledge.terms, min(knowledge.value, HIGHEST + STEP)
    if knowledge.value < CAPOT_BID:
        value = knowledge.value
    if terms.tricks_only:
        return max(value, TRICKS_MAJORITY)
    ahead = 0 if terms.variant == CONTREE else (DEAL_POINTS + all_extras) // 2 + 1
    return max(value, terms.contract_points or ahead) - takers_extras


@compiled
def _add_move(sight: Sight, move: int, action: int) -> None:
    sight.moves[sight.count], sight.actions[sight.count] = move, action
    sight.count += 1


@compiled
def _list_moves(sight: Sight, knowledge: Knowledge) -> None:
    """List the legal moves, less the high bids and those that name a suit of under three cards."""
    sight.count = 0
    if not knowledge.bidding:
        cards = legal(sight.position, knowledge.hand)
        while cards:
            card, cards = lowest(cards), without_lowest(cards)
            _add_move(sight, card, lowest(as_seen(sight, knowledge, 1 << card)))
    elif knowledge.turned >= 0:
        if not (knowledge.terms.forced_take and knowledge.spoken == LAST_BID):
            _add_move(sight, PASS, _PASS)
        for suit in range(4):
            if (suit == knowledge.turned >> 3) == (knowledge.spoken < 4):
                _add_move(sight, suit, _TAKE + sight.suits[suit])
    else:
        set_auction(sight.auction, knowledge, knowledge.spoken)
        for bid in range(OPEN_REDOUBLE + 1):
            if not may_bid(sight.auction, bid):
                continue
            if not is_offer(bid):
                _add_move(sight, bid, _PASS + bid - OPEN_PASS)
            elif _is_natural(sight, knowledge, bid):
                _add_move(sight, bid, _OFFER + _offer_place(sight, bid))


@compiled
def _is_natural(sight: Sight, knowledge: Knowledge, offer: int) -> bool:
    trumps, seat = trumps_named(offer), knowledge.seat
    ours = sight.offers[seat] | sight.offers[partner_of(seat)]
    named = ours >> _LEVELS * _trumps_place(sight, trumps) & (1 << _LEVELS) - 1 != 0
    held = trumps >= SANS_ATOUT or size(knowledge.hand >> 8 * trumps & SUIT) >= FEWEST_TRUMPS
    return (named or held) and not HIGHEST < value_of(offer) < CAPOT_BID
