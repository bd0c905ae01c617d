"""The daily's calendar: a scope's days, their seeds and games, periods, and streaks."""

import hmac
from calendar import monthrange
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import Literal, NamedTuple

from bot.features.rankings.standing_store import ALL_TIME, RATING
from engine.game.rules import CLASSIC, COINCHE, CONTREE, Rules
from engine.game.seed import Seed

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=1)
"""How long an attempt may go on after its day has ended."""
LONGEST_DAY = timedelta(hours=25)
"""The day on which summer time ends."""
EVENING = timedelta(hours=6)
"""The last hours of a day, when most people play."""
GameName = Literal["classic", "contree", "coinche"]
DAILY_DEALS = 4
GAMES = {
    "classic": CLASSIC,
    "contree": CONTREE.with_options(deal_limit=DAILY_DEALS),
    "coinche": COINCHE.with_options(deal_limit=DAILY_DEALS),
}


@dataclass(frozen=True, slots=True)
class Day:
    scope: int
    """The id of a server, or NO_SERVER for the worldwide daily."""
    date: date
    ends_at: datetime
    seed: Seed | None = None
    """Set by the first attempt. From then on the day's end never moves."""
    settled: bool = False

    @property
    def closes_at(self) -> datetime:
        return self.ends_at + GRACE


def end_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day + ONE_DAY, time(), zone).astimezone(UTC)


def current_day(scope: int, stored_days: Iterable[Day], zone: tzinfo, now: datetime) -> Day:
    """Return a server's day, given the last stored one to have ended and all those after it.

    A begun day keeps its end and a settled one never comes back, so that neither a change of zone
    nor the host's clock reopens any deals.
    """
    days = sorted(stored_days, key=lambda day: day.date)
    today = now.astimezone(zone).date()
    for day in days:
        if day.ends_at <= now:
            today = max(today, day.date + ONE_DAY)
    for day in days:
        if day.ends_at <= now:
            continue
        if day.seed is None:
            # After a move to a zone where it is already tomorrow, the stored day still runs.
            if day.date < today and not day.settled:
                return day
        # Skip a day that ends further off: it was begun while the host's clock was ahead.
        elif day.date <= today or day.ends_at - now <= LONGEST_DAY:
            if not day.settled:
                return day
            today = max(today, day.date + ONE_DAY)
    return Day(scope, today, end_of(today, zone))


def daily_seed(secret: bytes, day: Day) -> Seed:
    """Derive a day's seed. Revealing it tells nothing of any other day's seed."""
    name = f"belote/daily/{day.scope}/{day.date.isoformat()}"
    return Seed(hmac.digest(secret, name.encode(), "sha256"))


class GameChange(NamedTuple):
    first_day: date
    rules: Rules


class Period(StrEnum):
    """The daily's kinds of board, and the rating. These values are in button ids."""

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
        if self in _PREVIOUS_OF:
            whole = _PREVIOUS_OF[self]
            return whole.first_day(whole.first_day(today) - timedelta(days=1))
        days_before = {
            Period.YESTERDAY: 1,
            Period.WEEK: today.weekday(),
            Period.MONTH: today.day - 1,
        }
        return today - timedelta(days=days_before.get(self, 0))

    def last_day(self, today: date) -> date:
        first = self.first_day(today)
        length = {Period.WEEK: 7, Period.MONTH: monthrange(first.year, first.month)[1]}
        return first + timedelta(days=length.get(_PREVIOUS_OF.get(self, self), 1) - 1)

    def board(self, today: date) -> str:
        """Return the name that this period's board is stored under."""
        if self in (Period.ALL_TIME, Period.RATING):
            return ALL_TIME if self is Period.ALL_TIME else RATING
        span = "day" if self in (Period.TODAY, Period.YESTERDAY) else _PREVIOUS_OF.get(self, self)
        return f"{span} {self.first_day(today).isoformat()}"


_PREVIOUS_OF = {Period.LAST_WEEK: Period.WEEK, Period.LAST_MONTH: Period.MONTH}


def boards_of(day: date) -> list[str]:
    """Return the boards that a day's score adds to."""
    return [one.board(day) for one in (Period.TODAY, Period.WEEK, Period.MONTH, Period.ALL_TIME)]


class DaysOff(NamedTuple):
    """A run of dates that could not be played. Both ends are included."""

    first: date
    last: date


def streaks(played: Iterable[date], off: Collection[DaysOff] = ()) -> dict[date, int]:
    """Return, for each day played, how many days in a row it made."""
    lengths: dict[date, int] = {}
    before = None
    for day in sorted(played):
        lengths[day] = lengths[before] + 1 if before and _unbroken(before, day, off) else 1
        before = day
    return lengths


def current_streak(played: Collection[date], off: Collection[DaysOff], today: date) -> int:
    """Return the current streak. It isn't broken while there is still time to play."""
    last = max((day for day in played if day <= today), default=None)
    return streaks(played, off)[last] if last and _unbroken(last, today, off) else 0


class DayDowntime(NamedTuple):
    """A day's total downtime."""

    day: date
    time: timedelta


def downtime_on(
    day: date, began: datetime, ended: datetime, zone: tzinfo, earlier: DayDowntime | None
) -> DayDowntime:
    """Add the part of an outage that fell on a day to that day's earlier downtime."""
    overlap = min(ended, end_of(day, zone)) - max(began, end_of(day - ONE_DAY, zone))
    return DayDowntime(day, overlap + earlier.time if earlier and earlier.day == day else overlap)


def days_missed(
    began: datetime, ended: datetime, zone: tzinfo, earlier: DayDowntime | None = None
) -> DaysOff | None:
    """Return the days of an outage that lost their whole evening, or over half their hours."""

    def missed(day: date) -> bool:
        start, end = end_of(day - ONE_DAY, zone), end_of(day, zone)
        mostly = downtime_on(day, began, ended, zone, earlier).time > (end - start) / 2
        return mostly or (began <= end - EVENING and ended >= end)

    first, last = began.astimezone(zone).date(), ended.astimezone(zone).date()
    first = first if missed(first) else first + ONE_DAY
    last = last if missed(last) else last - ONE_DAY
    return DaysOff(first, last) if first <= last else None


def _unbroken(before: date, after: date, off: Collection[DaysOff]) -> bool:
    """Tell whether every day between two was a day off."""
    day = before + ONE_DAY
    for first, last in sorted(off) if day < after else ():
        if first <= day <= last:
            day = last + ONE_DAY
    return day >= after
