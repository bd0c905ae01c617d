"""All that a person has played on one server."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.daily.periods import Standing
from bot.table.people import Person


class Partnership(NamedTuple):
    partner: Person
    matches: int
    wins: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Career:
    matches: int
    wins: int
    taken: int
    made: int
    capots: int
    belotes: int
    best_partner: Partnership | None
    rating: Standing | None
    rating_change: int
    """What the last rated match did to the rating."""
    dailies: int
    daily_best: int
    streak: int
    best_streak: int
