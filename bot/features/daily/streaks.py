"""Days played in a row, and the days that don't count against them."""

from collections.abc import Collection, Iterable
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from bot.features.daily.days import ONE_DAY, end_of

EVENING = timedelta(hours=6)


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
    """Return the streak that is running. It isn't broken while there is still time to play."""
    last = max((day for day in played if day <= today), default=None)
    return streaks(played, off)[last] if last and _unbroken(last, today, off) else 0


class Lost(NamedTuple):
    """How much of a day outages have taken."""

    day: date
    time: timedelta


def lost_on(
    day: date, began: datetime, ended: datetime, zone: tzinfo, earlier: Lost | None
) -> Lost:
    """Add an outage's part of a day to what earlier ones took of it."""
    taken = min(ended, end_of(day, zone)) - max(began, end_of(day - ONE_DAY, zone))
    return Lost(day, taken + earlier.time if earlier and earlier.day == day else taken)


def days_missed(
    began: datetime, ended: datetime, zone: tzinfo, earlier: Lost | None = None
) -> DaysOff | None:
    """Return an outage's days of which it took the whole evening, or outages more than half."""

    def missed(day: date) -> bool:
        start, end = end_of(day - ONE_DAY, zone), end_of(day, zone)
        mostly = lost_on(day, began, ended, zone, earlier).time > (end - start) / 2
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
