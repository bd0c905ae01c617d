"""Who proposes the moves to value: the hand-written rules, the network, or the two together."""

from collections.abc import Collection

import numpy as np

from engine.game.moves import Move, Offer
from engine.players import book
from engine.players.learned import Opinion
from engine.players.selection import CLEAR, SLIGHT
from engine.players.strategy import Candidates, Situation
from engine.search.auction import AuctionState
from engine.search.auction_trials import NATURAL, mark_bids
from engine.search.compiling import record
from engine.search.knowledge import NUMBERS, OPEN_BIDS, trumps_of


def by_rules(situation: Situation, wanted: Collection[Move] = ()) -> Candidates:
    """Start from Medium's move. Of an open auction's offers, list the natural and the wanted."""
    view, usual = situation.view, situation.usual
    if situation.in_open_auction:
        offers = {*bids_marked(situation, NATURAL), *wanted}
        bids = (bid for bid in view.legal if bid in offers or not isinstance(bid, Offer))
        return Candidates(usual.move, dict.fromkeys(bids, CLEAR))
    if not view.contract:
        return Candidates(usual.move, dict.fromkeys(view.legal, 0))
    numbers, hand = NUMBERS[trumps_of(view)], situation.knowledge.hand
    needed = book.thresholds_for(situation.position, hand, numbers[usual.move], usual.reason)
    return Candidates(usual.move, {card: needed[numbers[card]] for card in view.legal})


def bids_marked(situation: Situation, mark: int) -> set[Move]:
    """Return the bids that have one of the marks of `mark_bids`."""
    marks = np.zeros(len(OPEN_BIDS), np.int64)
    mark_bids(situation.knowledge, record(AuctionState), marks)
    return {OPEN_BIDS[number] for number in np.flatnonzero(marks & mark)}


_MOST_DOUBT = 1400
"""The network doubts a move by more only when it is all but never better."""
_DOUBT_BY_TRICK, _DOUBT_OF_BID = (150, 60, 40, 30, 25, 15, 10, 10), 60
"""What 100 of doubt are worth, in hundredths of a point with a turned card.

The fewer cards are left, the better the search is, and the less the network counts.
"""
_DISTRUST = 2
"""Beside a person, they are worth this many times less: the search knows the conventions better."""
FOR_THE_MATCH = 2500
"""The advantage that overrules a system or the network in an open auction: 2.5% of a match."""
_DECISIVE_SCORE = 160
"""A deal can end the match when a team needs no more than this, times the stakes."""


def stakes(situation: Situation) -> int:
    """Return what a deal is worth here, against 100 with a turned card."""
    if situation.view.auction.turned:
        return 100
    return round((200 << int(situation.knowledge.doubling)) * situation.view.rules.deal_worth)


def _in_points(situation: Situation, doubt: int) -> int:
    view = situation.view
    worth = _DOUBT_BY_TRICK[len(view.tricks)] if view.contract else _DOUBT_OF_BID
    return doubt * worth * stakes(situation) // 10_000


def can_end_match(situation: Situation) -> bool:
    terms = situation.knowledge.terms
    if terms.deals_left:
        return terms.deals_left == 1
    return 100 * min(terms.needed) <= _DECISIVE_SCORE * stakes(situation)


def by_network(situation: Situation, opinion: Opinion) -> Candidates:
    """Start from the network's move. Each other must make up for how much less it is liked."""
    rules, doubts = situation.view.rules, opinion.doubts
    # The network was taught neither of these, so the search has the last word.
    untaught = rules.forced_take or (rules.deal_limit and can_end_match(situation))
    if situation.in_open_auction:
        # The search imagines everyone bidding by the system, which the network doesn't.
        offered = by_rules(situation).handicaps if untaught or rules.high_bids else {}
        bids = (bid for bid in offered if untaught or bid not in doubts)
        return Candidates(opinion.favourite, dict.fromkeys(bids, FOR_THE_MATCH))
    handicaps = {
        move: _in_points(situation, min(doubt, _MOST_DOUBT))
        for move, doubt in doubts.items()
        if untaught or doubt <= _MOST_DOUBT
    }
    return Candidates(opinion.favourite, handicaps)


def by_rules_and_network(situation: Situation) -> Candidates:
    """Start from Medium's move, and favour those that the network likes better beside a person."""
    if situation.in_open_auction:
        return by_rules(situation)
    doubts, usual = Opinion(situation).doubts, situation.usual.move
    handicaps = {
        move: SLIGHT + _in_points(situation, doubt - doubts[usual]) // _DISTRUST
        for move, doubt in doubts.items()
    }
    return Candidates(usual, handicaps)
