"""Hard: the rules suggest, and the search keeps to them unless another move does better."""

from collections.abc import Collection

from engine.game.moves import Move
from engine.players import suggesting, valuing
from engine.players.strategy import Situation, Strategy

HARD = Strategy(suggesting.by_rules, valuing.by_search)


def appraise(situation: Situation, wanted: Collection[Move]) -> dict[Move, float]:
    """Return the mean margins of the moves that Hard considers, and of any others wanted."""
    return valuing.margins(situation, suggesting.by_rules(situation, wanted))
