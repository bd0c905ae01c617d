"""How long a match must be to be rated."""

from engine.game.options import AUCTIONED
from engine.game.rules import Rules

RATED_TARGET = 501
RATED_AUCTION_TARGET = 1000
"""With the bid added, a single doubled deal can pass 501."""
RATED_DEALS = 4


def long_enough(rules: Rules) -> bool:
    if rules.deal_limit:
        return rules.deal_limit >= RATED_DEALS
    return rules.target >= (RATED_AUCTION_TARGET if rules.variant in AUCTIONED else RATED_TARGET)
