"""How a daily attempt came out."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from engine.game.match import Match
from engine.game.seats import Seat

DAILY_SEAT = Seat.SOUTH
WIN_BONUS = 500


class DealResult(NamedTuple):
    points: int
    average: int | None
    """The server's average for this deal, once someone else has played it too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyResult:
    score: int
    rank: int
    players: int
    streak: int
    deals: tuple[DealResult, ...]
    par: int | None
    """What Hard scored from the same seat. None while it is being worked out."""
    shared: bool
    day_ends_at: datetime


def daily_score(match: Match) -> int:
    """Return the team's points, with the bonus if it has won."""
    team = DAILY_SEAT.team
    return match.sheet.total[team] + (WIN_BONUS if match.winners is team else 0)
