"""The periods that the leaderboard offers, and the board of each."""

from datetime import date, timedelta
from enum import StrEnum

from bot.features.rankings.standings import RATING

ALL_TIME = "all"


class Period(StrEnum):
    """These values are in button ids."""

    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    MONTH = "month"
    ALL_TIME = "all-time"
    RATING = "rating"

    def first_day(self, today: date) -> date:
        """Return the day on which a dated board starts. A week starts on Monday."""
        back = {Period.YESTERDAY: 1, Period.WEEK: today.weekday(), Period.MONTH: today.day - 1}
        return today - timedelta(days=back.get(self, 0))

    def board(self, today: date) -> str:
        """Return the name that this period's board is stored under."""
        if self in (Period.ALL_TIME, Period.RATING):
            return ALL_TIME if self is Period.ALL_TIME else RATING
        span = self if self in (Period.WEEK, Period.MONTH) else "day"
        return f"{span} {self.first_day(today).isoformat()}"


def boards_of(day: date) -> list[str]:
    """Return the boards that a day's score adds to."""
    return [one.board(day) for one in (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL_TIME)]
