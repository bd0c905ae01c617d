"""Who proposes the moves to value: the hand-written rules, the network, or the two together."""

from collections.abc import Collection

import numpy as np

from engine.game.moves import Move, Offer
from engine.players import book
from engine.players.learned import Opinion
from engine.players.selection import CLEAR, SLIGHT
from engine.players.strategy import Candidates, Situation
from engine.search.auction import AuctionState
from engine.search.auction_trials import NATURAL, mark_offers
from engine.search.compiling import record
from engine.search.knowledge import NUMBERS, OPEN_BIDS, trumps_of


def by_rules(situation: Situation, wanted: Collection[Move] = ()) -> Candidates:
    """Start from Medium's move. Of an open auction's offers, list the natural and the wanted."""
    view, usual = situation.view, situation.usual
    if situation.in_open_auction:
        offers = {*offers_marked(situation, NATURAL), *wanted}
        bids = (bid for bid in view.legal if bid in offers or not isinstance(bid, Offer))
        return Candidates(usual.move, dict.fromkeys(bids, CLEAR))
    if not view.contract:
        return Candidates(usual.move, dict.fromkeys(view.legal, 0))
    numbers, hand = NUMBERS[trumps_of(view)], situation.knowledge.hand
    needed = book.thresholds_for(situation.position, hand, numbers[usual.move], usual.reason)
    return Candidates(usual.move, {card: needed[numbers[card]] for card in view.legal})


def offers_marked(situation: Situation, mark: int) -> set[Move]:
    """Return the offers that have one of the marks of `mark_offers`."""
    marks = np.zeros(len(OPEN_BIDS), np.int64)
    mark_offers(situation.knowledge, record(AuctionState), marks)
    return {OPEN_BIDS[number] for number in np.flatnonzero(marks & mark)}


_MOST_DOUBT = 1200
"""The network doubts a move by more only when it is all but never better."""
_POINTS_PER_DOUBT = 70
"""What 100 of doubt are worth, in hundredths of a point with a turned card."""


def stakes(situation: Situation) -> int:
    """Return what a deal is worth here, against 100 with a turned card."""
    if situation.view.auction.turned:
        return 100
    return round((200 << int(situation.knowledge.doubling)) * situation.view.rules.deal_worth)


def _in_points(situation: Situation, doubt: int) -> int:
    return doubt * _POINTS_PER_DOUBT * stakes(situation) // 10_000


def by_network(situation: Situation, opinion: Opinion) -> Candidates:
    """Start from the network's move. Each other must make up for how much less it is liked."""
    likely = {move: doubt for move, doubt in opinion.doubts.items() if doubt <= _MOST_DOUBT}
    handicaps = {move: _in_points(situation, doubt) for move, doubt in likely.items()}
    return Candidates(opinion.favourite, handicaps)


def by_rules_and_network(situation: Situation) -> Candidates:
    """Start from Medium's move, and favour those that the network likes better beside a person."""
    if situation.in_open_auction:
        return by_rules(situation)
    doubts, usual = Opinion(situation).doubts, situation.usual.move
    handicaps = {
        move: SLIGHT + _in_points(situation, doubt - doubts[usual])
        for move, doubt in doubts.items()
    }
    return Candidates(usual, handicaps)
