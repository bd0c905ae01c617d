"""What an attempt is worth on the boards."""

from typing import NamedTuple

from bot.features.daily.policy import DAILY_SEAT
from bot.table.outcome import Result, result_of
from engine.game.options import AUCTIONED
from engine.game.rules import Rules
from engine.game.sheet import Sheet

SHARED_OUT = 1000
"""Close to what the two teams score together in a classic daily."""
BONUSES = {Result.WON: 500, Result.DRAWN: 250, Result.LOST: 0}


class DailyScore(NamedTuple):
    result: Result
    points: int

    @property
    def bonus(self) -> int:
        return BONUSES[self.result]

    @property
    def total(self) -> int:
        return self.points + self.bonus


def daily_score(rules: Rules, sheet: Sheet) -> DailyScore:
    """Score a finished attempt.

    Where contracts are bid for, the team gets its share of all the points. Its own alone would
    outweigh a classic day, and would make a wild bid or a double nearly free.
    """
    team, total = DAILY_SEAT.team, sheet.total
    points = total[team]
    if rules.variant in AUCTIONED:
        points = round(SHARED_OUT * points / (total.ns + total.ew))
    return DailyScore(result_of(team, sheet.winners(rules)), points)
