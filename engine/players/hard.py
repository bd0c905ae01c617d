"""Hard tries its moves in imagined deals, and keeps to the conventions unless one does better."""

from collections.abc import Collection, Sequence

import numpy as np

from engine.game.moves import PASS, Move, Offer
from engine.game.view import View
from engine.players import book, medium, selection
from engine.players.choice import Choice, dice_seed
from engine.players.selection import CLEAR, Judge, StoppingRule
from engine.search.auction import AuctionState
from engine.search.auction_trials import IN_SYSTEM, PLAUSIBLE, BidScratch, mark_bids, try_open_bids
from engine.search.compiling import record
from engine.search.imagining import DEALS
from engine.search.knowledge import (
    BIDS,
    CARDS,
    NUMBERS,
    OPEN_BIDS,
    OPEN_NUMBERS,
    Knowledge,
    trumps_of,
)
from engine.search.playouts import MoveStats, Scratch
from engine.search.position import Position
from engine.search.reasons import Reason


def choose(view: View, key: bytes, knowledge: Knowledge) -> Choice:
    """Choose the conventional move, or one that the search finds clearly better."""
    position = record(Position)
    usual = medium.choose(view, knowledge, position)
    if len(view.legal) == 1:
        return usual
    if _in_open_auction(knowledge):
        rivals = _rival_bids(view, knowledge, usual.move)
        return choose_open_bid(view, key, knowledge, usual, rivals)
    stats = selection.run(
        view, key, knowledge, usual.move, thresholds_for(view, knowledge, position, usual)
    )
    moves = BIDS if knowledge.bidding else CARDS[trumps_of(view)]
    return selection.final_choice(stats, moves[stats.best], usual)


def appraise(
    view: View, key: bytes, moves: Collection[Move], knowledge: Knowledge
) -> dict[Move, float]:
    """Return the moves' mean margins in a thorough search: `choose` only ranks them."""
    position = record(Position)
    choice = medium.choose(view, knowledge, position)
    usual = choice.move
    if not _in_open_auction(knowledge):
        needed = thresholds_for(view, knowledge, position, choice)
        stats = selection.run(view, key, knowledge, usual, needed, thorough=True)
        base, numbers = selection.baseline_margin(stats), NUMBERS[trumps_of(view)]
        return {move: base + selection.gain(stats, numbers[move]) for move in view.legal}
    margins: dict[Move, float] = {}
    wanted = {*moves, *other_system_bids(view, knowledge, choice)}
    rivals = _rival_bids(view, knowledge, usual, wanted)
    for first in range(0, len(rivals) or 1, _MOST_RIVALS):
        bids = [usual, *rivals[first : first + _MOST_RIVALS]]
        stats = _compare_bids(view, key, knowledge, bids, thorough=True)
        base = margins.get(usual, selection.baseline_margin(stats))
        margins |= {bid: base + selection.gain(stats, index) for index, bid in enumerate(bids)}
    return {bid: margins[bid] for bid in view.legal if bid in margins}


def thresholds_for(
    view: View, knowledge: Knowledge, position: Position, usual: Choice
) -> dict[Move, int]:
    """Return the advantage that each card, or bid on a turned card, needs to be chosen."""
    if knowledge.bidding:
        return dict.fromkeys(view.legal, 0)
    numbers = NUMBERS[trumps_of(view)]
    needed = book.thresholds_for(position, knowledge.hand, numbers[usual.move], usual.reason)
    return {card: needed[numbers[card]] for card in view.legal}


def _in_open_auction(knowledge: Knowledge) -> bool:
    return bool(knowledge.bidding and knowledge.turned < 0)


_MOST_RIVALS = 31
"""How many bids one search holds beside the conventional one."""
_MOST_DEALS = 8 * DEALS
"""The most deals that a thorough search of bids tries."""
_STOPPING = StoppingRule(first=100, most=1600, price=8, surprise=12_000)
_OPTIONAL_BIDS = (
    Reason.OVERCALL,
    Reason.COMPETE,
    Reason.DOUBLE_ON_TRICKS,
    Reason.REDOUBLE_ON_SURPLUS,
)
"""The bids that the system allows but doesn't demand: partner reads little into their absence."""


def choose_open_bid(
    view: View, key: bytes, knowledge: Knowledge, usual: Choice, others: Sequence[Move]
) -> Choice:
    """Choose the conventional bid, or one of some others that does clearly better."""
    if not others:
        return usual
    bids = [usual.move, *others[-_MOST_RIVALS:]]
    stats = _compare_bids(view, key, knowledge, bids)
    return selection.final_choice(stats, bids[stats.best], usual)


def other_system_bids(view: View, knowledge: Knowledge, usual: Choice) -> list[Move]:
    """List the other legal bids that would mean just what the club system says."""
    system = _marked(knowledge, IN_SYSTEM)
    return [
        bid
        for bid in view.legal
        if bid != usual.move and (usual.reason in _OPTIONAL_BIDS if bid is PASS else bid in system)
    ]


def _rival_bids(
    view: View, knowledge: Knowledge, usual: Move, wanted: Collection[Move] = ()
) -> list[Move]:
    """List the legal bids to try against the conventional one: the plausible, and any wanted."""
    plausible = _marked(knowledge, PLAUSIBLE)
    return [
        bid
        for bid in view.legal
        if bid != usual and (bid in wanted or not isinstance(bid, Offer) or bid in plausible)
    ]


def _marked(knowledge: Knowledge, mark: int) -> set[Move]:
    marks = np.zeros(len(OPEN_BIDS), np.int64)
    mark_bids(knowledge, record(AuctionState), marks)
    return {OPEN_BIDS[number] for number in np.flatnonzero(marks & mark)}


def _compare_bids(
    view: View, key: bytes, knowledge: Knowledge, bids: Sequence[Move], *, thorough: bool = False
) -> MoveStats:
    """Compare some bids, the conventional one first. The deals don't depend on which they are."""
    space, stats = record(BidScratch), record(MoveStats)
    space.dice.state = dice_seed(view, key)
    space.bids[: len(bids)] = [OPEN_NUMBERS[bid] for bid in bids]
    judge, scratch = Judge(stats, dict.fromkeys(range(len(bids)), CLEAR)), record(Scratch)
    settled = False
    while not settled:
        try_open_bids(space, knowledge, scratch, stats, DEALS if thorough else _STOPPING.first)
        if thorough:
            settled = judge.is_sure() or judge.deals >= _MOST_DEALS
        else:
            settled = judge.has_seen_enough(_STOPPING)
    return stats
