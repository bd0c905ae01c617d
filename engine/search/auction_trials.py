"""Hard's search in an auction: each bid is tried in deals that explain the bids so far."""

from typing import Annotated

from engine.game.moves import CAPOT_BID
from engine.search import auction as bidding
from engine.search.auction import AuctionHistory, AuctionState, open_bids_odds
from engine.search.auction_system import CAPOT_COUNT, REDOUBLE_SURPLUS, STEP
from engine.search.bits import PACK, SANS_ATOUT, has
from engine.search.compiling import BySeat, Numbers, compiled, entry
from engine.search.dealing import Dice, draw, roll, two_other_seats
from engine.search.knowledge import KINDS, OPEN_PASS, OPEN_REDOUBLE, Knowledge, value_of
from engine.search.playouts import ByMove, MoveStats, Scratch, play_contract, tally
from engine.search.position import partner_of, team_of
from engine.search.scoring import Extras, settle, utility

_FIRST_SWAPS, _SWAPS = 400, 20
"""How many swaps are tried on a fresh deal, and then between one deal and the next."""
_MOST_OVERBID = 20
"""How far past the system's count a bid is still worth trying."""


class BidScratch:
    """The candidate bids of an open auction, and the scratch memory for trying them."""

    bids: ByMove
    """The bid that each candidate's number stands for: there are too many bids for 32 bits."""
    dice: Dice
    history: AuctionHistory
    hands: BySeat
    odds: BySeat
    declarations: BySeat
    auction: Annotated[list[AuctionState], 1]
    contracts_played: int
    """The set of contracts played out in this deal, by trumps, capot, and who named the trumps."""
    results: Annotated[list[int], 8 * KINDS]
    extras: Annotated[list[Extras], KINDS]


NATURAL, READABLE = 1, 2
"""A natural bid is in trumps that the hand holds or partner named, and near enough to its count.

A readable one is also within a step or two of the system's, so that a higher bid shows more.
"""


@entry
def mark_bids(knowledge: Knowledge, auction: AuctionState, marks: Numbers) -> None:
    """Mark the bids that are natural or readable, by number. A double always is, unmarked."""
    bidding.set_auction(auction, knowledge, knowledge.spoken)
    hand, least = knowledge.hand, bidding.least_bid(auction)
    declarations = bidding.declarations_worth(hand, knowledge.terms.declaring)
    marks[OPEN_PASS] = 0 if bidding.last_chance(auction) else NATURAL | READABLE
    for trumps in range(auction.kinds):
        count = bidding.counted(auction, hand, trumps, declarations)
        total = bidding.side_count(auction, trumps, count)
        raising = bidding.responds(auction, trumps)
        if trumps == auction.trumps and total >= auction.value + REDOUBLE_SURPLUS // 2:
            marks[OPEN_REDOUBLE] = NATURAL | READABLE
        if not (raising or bidding.holds(hand, trumps)) or bidding.are_theirs(auction, trumps):
            continue
        named = bidding.may_name(auction, trumps, count)
        usual = bidding.system_bid(auction, trumps, count)
        reach = bidding.reach(auction, trumps, count)
        highest = min(max(bidding.enough(auction), least), reach)
        most = min(total + _MOST_OVERBID * named, reach)
        for value in (least, least + STEP, total - 2 * STEP, total - STEP, total):
            if least <= value <= most and (named or count.honours or count.tricks):
                marks[bidding.offer(value, trumps)] |= NATURAL
        if bidding.last_chance(auction) and least <= reach and (named or trumps < SANS_ATOUT):
            marks[bidding.offer(least, trumps)] |= NATURAL | READABLE
        if total >= CAPOT_COUNT:
            readable = named and bidding.enough(auction) > auction.highest
            marks[bidding.offer(CAPOT_BID, trumps)] |= NATURAL | READABLE * readable
        ours = bidding.holds_bid(auction) and trumps == auction.trumps
        if not named or (ours and auction.value >= bidding.enough(auction)):
            continue
        centre = least if usual == OPEN_PASS else value_of(usual)
        lowest = centre - STEP * (1 + raising)
        for value in range(max(lowest, least), min(centre + STEP, total + STEP, highest) + 1, STEP):
            marks[bidding.offer(value, trumps)] |= NATURAL | READABLE


@compiled
def deal_hands(space: BidScratch, knowledge: Knowledge) -> None:
    unseen = PACK ^ knowledge.hand
    for seat in range(4):
        hand = knowledge.hand if seat == knowledge.seat else draw(space.dice, unseen, 8)
        space.hands[seat] = hand
        space.odds[seat] = open_bids_odds(space.history, knowledge, seat, hand)
        unseen &= ~hand


@compiled
def _try_swap(space: BidScratch, knowledge: Knowledge) -> None:
    """Try swapping two hidden cards: a Metropolis step, weighted by the odds of the bids."""
    hands = space.hands
    one, other = two_other_seats(space.dice, knowledge.seat)
    swap = draw(space.dice, hands[one], 1) | draw(space.dice, hands[other], 1)
    one_odds = open_bids_odds(space.history, knowledge, one, hands[one] ^ swap)
    other_odds = open_bids_odds(space.history, knowledge, other, hands[other] ^ swap)
    if roll(space.dice, space.odds[one] * space.odds[other]) < one_odds * other_odds:
        space.odds[one], space.odds[other] = one_odds, other_odds
        hands[one] ^= swap
        hands[other] ^= swap


@compiled
def next_deal(space: BidScratch, knowledge: Knowledge, number: int) -> None:
    """Make a batch's deal of that number, by swapping cards in the one before."""
    for _swaps in range(_SWAPS if number else _FIRST_SWAPS):
        _try_swap(space, knowledge)
    space.contracts_played = 0
    for seat in range(4):
        space.declarations[seat] = bidding.declarations_worth(
            space.hands[seat], knowledge.terms.declaring
        )


@compiled
def try_open_bid(
    space: BidScratch, knowledge: Knowledge, scratch: Scratch, bid: int
) -> tuple[int, int]:
    """Make a bid, then let all four bid and play by the conventions. Return margin and utility."""
    space.auction[0] = space.history.before[knowledge.spoken]
    auction, terms, team = space.auction[0], knowledge.terms, team_of(knowledge.seat)
    bidding.speak(auction, bid)
    while auction.passes:
        seat = auction.turn
        reply, _ = bidding.conventional_open_bid(
            auction, space.hands[seat], space.declarations[seat]
        )
        bidding.speak(auction, reply)
    if not auction.value:
        return 0, utility(terms, team, 0, 0)
    trumps, taker = auction.trumps, auction.taker
    opener = partner_of(taker) if has(auction.responding[taker], trumps) else taker
    capot = int(auction.value == CAPOT_BID)
    contract, extras = 8 * trumps + 4 * capot + opener, space.extras[trumps]
    if not has(space.contracts_played, contract):
        space.contracts_played |= 1 << contract
        space.results[contract] = play_contract(
            knowledge, scratch, space.hands, opener, trumps, capot
        )
        for side in range(2):
            extras.belote[side] = scratch.extras.belote[side]
            extras.declared[side] = scratch.extras.declared[side]
    result = space.results[contract]
    return settle(terms, extras, taker, auction.value, auction.doubling, result, team)


@entry
def try_open_bids(
    space: BidScratch, knowledge: Knowledge, scratch: Scratch, stats: MoveStats, deals: int
) -> None:
    """Try the candidate bids in one batch of deals. Candidate 0 is the baseline."""
    bidding.replay_auction(space.history, knowledge)
    deal_hands(space, knowledge)
    for number in range(deals):
        next_deal(space, knowledge, number)
        for candidate in range(32):
            if has(stats.candidates, candidate):
                tally(
                    stats,
                    candidate,
                    try_open_bid(space, knowledge, scratch, space.bids[candidate]),
                    True,
                )
