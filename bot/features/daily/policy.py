"""How an attempt at the daily differs from other tables, its result, and its score."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import ClassVar, NamedTuple, Self

from bot.features.challenges.challenge import SEAT, AttemptPolicy
from bot.table.outcome import Result, result_of
from bot.table.policy import Visibility
from bot.table.state import TableState
from bot.table.terms import NO_SERVER
from engine.game.rules import AUCTIONED, Rules
from engine.game.sheet import Sheet

POINTS_TO_SHARE = 1000
"""Split between the teams at coinche and contrée: about both teams' total in a classic daily."""
BONUSES = {Result.WON: 500, Result.DRAWN: 250, Result.LOST: 0}


class DealResult(NamedTuple):
    points: int
    average: int | None
    """The scope's average for this deal, once someone else has played it too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyResult:
    score: int
    rank: int
    players: int
    streak: int
    deals: tuple[DealResult, ...]
    par: int | None
    """What the partner's computer scored from the same seat. None until it is worked out."""
    shared: bool
    day_ends_at: datetime
    voided: bool
    removed: bool
    """A moderator took its player off the boards. If so, or if voided, `rank` means nothing."""


@dataclass(frozen=True, kw_only=True)
class DailyPolicy(AttemptPolicy):
    kind = "daily"
    title = "choice-daily"
    history_title = "history-daily"
    worldwide: ClassVar[bool] = False

    day: date
    result: DailyResult | None = None
    """A finished attempt's score and rank, as last read."""

    @property
    def visibility(self) -> Visibility:
        return Visibility(secret_until=self.closes_at, confidential=self.worldwide)

    def columns(self) -> dict[str, object]:
        return {"day": self.day.isoformat()}

    def anonymised(self) -> Self:
        return replace(self, result=None)


@dataclass(frozen=True, kw_only=True)
class WorldwidePolicy(DailyPolicy):
    """The daily of everyone outside a server. It can be played from any channel."""

    kind = "worldwide"
    title = history_title = "worldwide-title"
    worldwide = True
    roams = True


def daily_policy(scope: int, day: date, closes_at: datetime) -> DailyPolicy:
    """Return the policy of an attempt at a scope's day."""
    return (WorldwidePolicy if scope == NO_SERVER else DailyPolicy)(day=day, closes_at=closes_at)


def daily_policy_of(state: TableState) -> DailyPolicy | None:
    """Return a table's policy, if the table is an attempt at a daily."""
    return state.policy if isinstance(state.policy, DailyPolicy) else None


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
    team, total = SEAT.team, sheet.total
    points = total[team]
    if rules.variant in AUCTIONED:
        points = round(POINTS_TO_SHARE * points / (total.ns + total.ew))
    return DailyScore(result_of(team, sheet.winners(rules)), points)
