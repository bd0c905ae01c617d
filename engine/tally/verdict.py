"""Why a contract came out as it did."""

from enum import StrEnum
from typing import NamedTuple

from engine.game.moves import CAPOT_BID
from engine.game.options import VariantName
from engine.game.rules import Rules
from engine.game.scoring import Count, Outcome


class Ground(StrEnum):
    """What decided a contract."""

    CAPOT = "capot"
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"
    REACHED = "reached"
    """The takers have the fixed total that they needed."""
    SHORT = "short"
    LITIGE = "litige"

    BID_REACHED = "bid-reached"
    BID_AHEAD = "bid-ahead"
    """The takers have their bid and more than the defenders, where both are needed."""
    BID_NOT_AHEAD = "bid-not-ahead"
    BID_SHORT = "bid-short"
    ALL_TRICKS = "all-tricks"
    """It makes any bid, and no trick makes none, whatever the totals."""
    NO_TRICK = "no-trick"
    TRICK_LOST = "trick-lost"
    """A capot was bid."""


class Verdict(NamedTuple):
    ground: Ground
    takers: int
    defenders: int
    """These two are the teams' totals."""
    needed: int
    """The least total that makes the contract or, where it was bid for, the bid."""


def verdict(rules: Rules, count: Count) -> Verdict:
    """Say what decided a deal that was played."""
    assert count.contract
    team = count.contract.taker.team
    takers, defenders = count.totals[team], count.totals[team.other]
    made = count.outcome is Outcome.MADE
    if bid := count.contract.value:
        return Verdict(_bid_ground(rules, count, bid, takers), takers, defenders, bid)
    if count.capot:
        ground = Ground.CAPOT
    elif count.outcome is Outcome.LITIGE:
        ground = Ground.LITIGE
    elif rules.contract_points is not None:
        ground = Ground.REACHED if made else Ground.SHORT
    elif made:
        ground = Ground.AHEAD
    else:
        ground = Ground.LEVEL if takers == defenders else Ground.BEHIND
    needed = rules.contract_points or (takers + defenders) // 2 + 1
    return Verdict(ground, takers, defenders, needed)


def _bid_ground(rules: Rules, count: Count, bid: int, takers: int) -> Ground:
    made = count.outcome is Outcome.MADE
    if count.capot:
        return Ground.ALL_TRICKS if made else Ground.NO_TRICK
    if bid == CAPOT_BID:
        return Ground.TRICK_LOST
    if made:
        return Ground.BID_AHEAD if rules.variant is VariantName.COINCHE else Ground.BID_REACHED
    return Ground.BID_SHORT if takers < bid else Ground.BID_NOT_AHEAD
