"""Why a contract came out as it did."""

from enum import StrEnum
from typing import NamedTuple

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


class Verdict(NamedTuple):
    ground: Ground
    takers: int
    defenders: int
    """These two are the teams' totals."""
    needed: int
    """The least total that makes the contract."""


def verdict(rules: Rules, count: Count) -> Verdict:
    """Say what decided a deal that was played."""
    assert count.contract
    team = count.contract.taker.team
    takers, defenders = count.totals[team], count.totals[team.other]
    made = count.outcome is Outcome.MADE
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
