"""The periods that the leaderboard offers, and the board of each."""

from calendar import monthrange
from datetime import date, timedelta
from enum import StrEnum

from bot.features.rankings.standing_store import ALL_TIME, RATING


class Period(StrEnum):
    """These values are in button ids."""

    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    ALL_TIME = "all-time"
    RATING = "rating"

    def first_day(self, today: date) -> date:
        """Return the day on which a dated board starts. A week starts on Monday."""
        if self in _BEFORE:
            whole = _BEFORE[self]
            return whole.first_day(whole.first_day(today) - timedelta(days=1))
        back = {Period.YESTERDAY: 1, Period.WEEK: today.weekday(), Period.MONTH: today.day - 1}
        return today - timedelta(days=back.get(self, 0))

    def last_day(self, today: date) -> date:
        first = self.first_day(today)
        length = {Period.WEEK: 7, Period.MONTH: monthrange(first.year, first.month)[1]}
        return first + timedelta(days=length.get(_BEFORE.get(self, self), 1) - 1)

    def board(self, today: date) -> str:
        """Return the name that this period's board is stored under."""
        if self in (Period.ALL_TIME, Period.RATING):
            return ALL_TIME if self is Period.ALL_TIME else RATING
        span = "day" if self in (Period.TODAY, Period.YESTERDAY) else _BEFORE.get(self, self)
        return f"{span} {self.first_day(today).isoformat()}"


_BEFORE = {Period.LAST_WEEK: Period.WEEK, Period.LAST_MONTH: Period.MONTH}


def boards_of(day: date) -> list[str]:
    """Return the boards that a day's score adds to."""
    return [one.board(day) for one in (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL_TIME)]
