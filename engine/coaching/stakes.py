"""What a contract that is bid for would score, made or failed."""

from typing import NamedTuple

from engine.game.auction import Contract
from engine.game.moves import CAPOT_BID
from engine.game.options import VariantName
from engine.game.rules import Rules
from engine.game.scoring import DEAL_POINTS, LAST_TRICK_POINTS, Count, Outcome, total
from engine.game.seats import Points
from engine.game.variants import settlement


class Stakes(NamedTuple):
    """The least that each side scores by winning the deal. Belote and declarations may add."""

    made: int
    failed: int


def stakes(rules: Rules, contract: Contract) -> Stakes:
    takers, least = contract.taker.team, min(contract.value, DEAL_POINTS)
    if rules.variant is VariantName.COINCHE:
        least = max(least, DEAL_POINTS // 2 + 1)

    def score(outcome: Outcome, points: int) -> Points:
        cards = Points.to(takers, points - LAST_TRICK_POINTS)
        count = Count(
            outcome=outcome,
            contract=contract,
            cards=cards + Points.to(takers.other, DEAL_POINTS - points),
            last_trick=takers,
            capot=takers if contract.value == CAPOT_BID and outcome is Outcome.MADE else None,
        )
        return count.totals + total(settlement(rules, count))

    failed = score(Outcome.DEDANS, LAST_TRICK_POINTS)
    return Stakes(score(Outcome.MADE, least)[takers], failed[takers.other])
