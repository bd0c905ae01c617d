"""Hard's search in an auction: each bid is tried in deals that explain the bids so far."""

from typing import Annotated

from engine.game.moves import CAPOT_BID
from engine.search.auction import (
    HIGHEST,
    AuctionState,
    conventional_open_bid,
    counted,
    declarations_worth,
    least_bid,
    may_name,
    offer,
    set_auction,
    side_count,
    speak,
    system_bids,
)
from engine.search.auction_system import STEP
from engine.search.bits import PACK, has
from engine.search.compiling import BySeat, compiled, entry, inlined
from engine.search.dealing import Dice, draw, roll, two_other_seats
from engine.search.imagining import AuctionHistory, open_bids_odds, replay_auction
from engine.search.knowledge import KINDS, Knowledge
from engine.search.playouts import ByMove, Race, Trial, play_contract, tally
from engine.search.position import partner_of, team_of
from engine.search.scoring import Extras, settle, worth

_FIRST_SWAPS, _SWAPS = 400, 20
"""How many swaps are tried on a fresh deal, and then between one deal and the next."""
_STRETCH = 20
"""How far past the system's count a bid is still worth trying."""
_CAPOT_COUNT = 140
"""The count from which a capot is worth trying."""


class BidTrial:
    """The bids to try, and the space to try them in."""

    bids: ByMove
    """The bid in each place of the race."""
    dice: Dice
    history: AuctionHistory
    hands: BySeat
    odds: BySeat
    declarations: BySeat
    auction: Annotated[list[AuctionState], 1]
    played: int
    """The set of contracts played out in this deal, by trumps and then the seat that named them."""
    results: Annotated[list[int], 4 * KINDS]
    extras: Annotated[list[Extras], KINDS]


@entry
def plausible_bids(knowledge: Knowledge, auction: AuctionState) -> tuple[int, int]:
    """Return the set of bids worth trying, none of them a bluff, and the set of the system's."""
    set_auction(auction, knowledge, knowledge.spoken)
    declarations = declarations_worth(knowledge.hand, knowledge.terms.declaring)
    bids, least = 0, least_bid(auction)
    for trumps in range(auction.kinds):
        count = counted(knowledge.hand, trumps, declarations)
        total = side_count(auction, trumps, count)
        named = may_name(auction, trumps, count)
        if not (named or count.honours or count.tricks):
            continue
        most = min(total + _STRETCH * named, HIGHEST)
        for value in (least, least + STEP, total - STEP, total):
            if least <= value <= most:
                bids |= 1 << offer(value, trumps)
        if total >= _CAPOT_COUNT:
            bids |= 1 << offer(CAPOT_BID, trumps)
    return bids, system_bids(auction, knowledge.hand, declarations)


@compiled
def deal_hands(space: BidTrial, knowledge: Knowledge) -> None:
    unseen = PACK ^ knowledge.hand
    for seat in range(4):
        hand = knowledge.hand if seat == knowledge.seat else draw(space.dice, unseen, 8)
        space.hands[seat], space.odds[seat] = (
            hand,
            open_bids_odds(space.history, knowledge, seat, hand),
        )
        unseen &= ~hand


@compiled
def _try_swap(space: BidTrial, knowledge: Knowledge) -> None:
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


@inlined
def next_deal(space: BidTrial, knowledge: Knowledge, number: int) -> None:
    """Make a round's deal of that number, by swapping cards in the one before."""
    for _swaps in range(_SWAPS if number else _FIRST_SWAPS):
        _try_swap(space, knowledge)
    space.played = 0
    for seat in range(4):
        space.declarations[seat] = declarations_worth(space.hands[seat], knowledge.terms.declaring)


@inlined
def try_open_bid(space: BidTrial, knowledge: Knowledge, trial: Trial, bid: int) -> tuple[int, int]:
    """Make a bid, then let all four bid and play by the conventions."""
    space.auction[0] = space.history.before[knowledge.spoken]
    auction, terms, team = space.auction[0], knowledge.terms, team_of(knowledge.seat)
    speak(auction, bid)
    while auction.passes:
        seat = auction.turn
        speak(
            auction, conventional_open_bid(auction, space.hands[seat], space.declarations[seat])[0]
        )
    if not auction.value:
        return 0, worth(terms, team, 0, 0)
    trumps, taker = auction.trumps, auction.taker
    opener = partner_of(taker) if has(auction.responding[taker], trumps) else taker
    contract, extras = 4 * trumps + opener, space.extras[trumps]
    if not has(space.played, contract):
        space.played |= 1 << contract
        space.results[contract] = play_contract(knowledge, trial, space.hands, opener, trumps)
        for side in range(2):
            extras.belote[side] = trial.extras.belote[side]
            extras.declared[side] = trial.extras.declared[side]
    result = space.results[contract]
    return settle(terms, extras, taker, auction.value, auction.doubling, result, team)


@entry
def think_open_bid(
    space: BidTrial, knowledge: Knowledge, trial: Trial, race: Race, deals: int
) -> None:
    """Run a round of a race between some bids, of which the first is the conventional one."""
    replay_auction(space.history, knowledge)
    deal_hands(space, knowledge)
    for number in range(deals):
        next_deal(space, knowledge, number)
        for place in range(32):
            if has(race.running, place):
                tally(race, place, try_open_bid(space, knowledge, trial, space.bids[place]), True)
