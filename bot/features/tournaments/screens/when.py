"""Parsing the start time that an organiser types. An ambiguous one is refused, never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import combinations, product

from babel.dates import format_date

from bot.errors import Refusal
from bot.features.tournaments.screens.when_words import DAWN, Clock, Date, Week, Words, read_words
from bot.features.zones import clock_time, find_zones, server_zone, zone_name
from bot.messages.text import day_name, escape
from render.style import Say

LONGEST_TEXT = 80
FURTHEST = timedelta(days=180)

_JUST_MISSED = range(1, 60)
"""In minutes. At 21:05, "21h" may be a slip: tomorrow is offered, but not assumed."""
_RECENT_PAST = timedelta(days=60)
"""On 26 December, "25 décembre" doesn't mean next year."""
_DAY = timedelta(days=1)
_DAYS_LATER: dict[Week | None, int] = {Week.ONE_LATER: 7, Week.TWO_LATER: 14}
_USUAL_ENDINGS = ("h", " 14h", " 20h", " 20h30", " 21h")
_SURELY_A_ZONE = re.compile(
    r"(?i:heure .+|.+ time|.+[/\d].*|utc|gmt|ces?t|[bcemp][sd]t)|[A-Z]{2,3}"
)
_TIMESTAMP = re.compile(r"`?<t:(\d{1,11})(?::[a-z])?>`?", re.ASCII | re.IGNORECASE)
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(Z|[+-]\d\d:?\d\d)", re.ASCII)


def read_when(text: str, zone: tzinfo, now: datetime, say: Say) -> datetime:
    """Return the only reading, in UTC, or refuse and say why."""
    starts = _readings(text, zone, now, say)
    if not (near_starts := [one for one in starts if one - now <= FURTHEST]):
        raise Refusal("refuse-when-far", days=FURTHEST.days)
    if len(starts) > 1:
        choices = "\n".join(f"- `{_label(say, one.astimezone(zone))}`" for one in near_starts)
        raise Refusal("refuse-when-doubt", choices=choices)
    return starts[0].astimezone(UTC)


def read_typed_date(
    text: str, zone: tzinfo, now: datetime, say: Say, *, in_form: bool = True
) -> datetime:
    """Read a line of a form, or an option. A refusal quotes it, as it is no longer in sight."""
    try:
        return read_when(text, zone, now, say)
    except Refusal as refusal:
        key = "refuse-date-doubt" if in_form and refusal.key == "refuse-when-doubt" else refusal.key
        why = say(key, **refusal.values)
        raise Refusal("refuse-date", text=escape(text[:LONGEST_TEXT]), why=why) from None


def typed_date(moment: datetime, zone: tzinfo, now: datetime, say: Say) -> str:
    """Write a time for someone to edit: with no weekday or offset, if it still reads back."""
    local = moment.astimezone(zone)
    short = f"{day_name(say, local)} {clock_time(say, local)}"
    with suppress(Refusal):
        if read_when(short, zone, now, say) == moment:
            return short
    return _label(say, local)


def suggest_when(text: str, zone: tzinfo, now: datetime, say: Say) -> dict[str, str]:
    """Return each reading's value by its label. `read_when` takes either, at any later time."""
    starts = []
    try:
        starts = _readings(text, zone, now, say)
    except Refusal as refusal:
        untimed = refusal.key == "refuse-when-no-time" or not text.strip()
        for ending in _USUAL_ENDINGS if untimed else ("",):
            with suppress(Refusal):
                starts += _readings(text + ending, zone, now, say, offering=not untimed)
    near_starts = (one.astimezone(zone) for one in sorted(starts) if one - now <= FURTHEST)
    return {_label(say, one): one.isoformat(timespec="minutes") for one in near_starts}


def _label(say: Say, local: datetime) -> str:
    """`Saturday 26 December 2026, 14:00 (UTC+1)`. The offset tells a repeated hour apart."""
    weekday = format_date(local.date(), "EEEE", locale=say("date-locale"))
    offset = zone_name(local.astimezone(timezone(local.utcoffset() or timedelta())))
    return f"{weekday} {day_name(say, local)}, {clock_time(say, local)} ({offset})"


def _readings(
    text: str, zone: tzinfo, now: datetime, say: Say, *, offering: bool = False
) -> list[datetime]:
    """Return the times to come that a text may mean, in order, or refuse if there is none."""
    if len(text) > LONGEST_TEXT:
        raise Refusal("refuse-when-long", most=LONGEST_TEXT)
    if not (starts := _exact_timestamp(text.strip())):
        words, zones = _words_and_zones(text, zone, say("date-locale"))
        starts = [(now + delay).replace(microsecond=0) for delay in words.delays]
        if words.clock:
            # As in a label: with a year and a zone, 10:00 is not 22:00.
            exact = zones and words.date and words.date.year and not words.day_part
            clock = words.clock._replace(twelve_hours=False) if exact else words.clock
            many_readings = offering or bool(starts) or len(zones) > 1
            for each_zone in zones or [zone]:
                starts += _instants(words, clock, each_zone, now, many_readings)
    if not starts:
        raise Refusal("refuse-when-no-time")
    if max(starts) <= now:
        raise Refusal("refuse-when-past", time=f"<t:{int(max(starts).timestamp())}:F>")
    return sorted({one for one in starts if one > now})


def _exact_timestamp(text: str) -> list[datetime]:
    if found := _TIMESTAMP.fullmatch(text):
        return [datetime.fromtimestamp(0, UTC) + timedelta(seconds=int(found[1]))]
    with suppress(ValueError):
        if _ISO.fullmatch(text):
            return [datetime.fromisoformat(text)]
    return []


def _words_and_zones(text: str, zone: tzinfo, language: str) -> tuple[Words, list[tzinfo]]:
    """Read a text, or else what is left of it without the name of a zone."""
    if words := read_words(text, language):
        return words, []
    parts = text.replace("(", " ").replace(")", " ").split()
    for first, end in combinations(range(1, len(parts) + 1), 2):
        # "ET" is EST, but "et" is a word.
        name = re.sub(r"^([ECMP])T$", r"\1ST", " ".join(parts[first:end]).rstrip(","))
        # Not the "- 11" of "9pm - 11", nor a list, of which `find_zones` reads only the end.
        keys = find_zones(name) if name[:1].isalpha() and "," not in name else ()
        if keys and (words := read_words(" ".join(parts[:first] + parts[end:]), language)):
            zones = [server_zone(key, language) for key in keys]
            # "réunion" and "est" may be ordinary words.
            if not _SURELY_A_ZONE.fullmatch(name) or (name == "est" and not words.english):
                return words, list({zone, *zones})
            return replace(words, delays=()) if words.clock else words, zones
    raise Refusal("refuse-when-unreadable")


def _instants(
    words: Words, clock: Clock, zone: tzinfo, now: datetime, many_readings: bool
) -> list[datetime]:
    local = now.astimezone(zone).replace(tzinfo=None)
    # In the small hours, "demain" may be said by someone for whom it is still yesterday.
    yesterday = {local.date() - _DAY} if local.hour < DAWN and words.names_a_day else set()
    days, hours = _days(words, {local.date(), *yesterday}), _hours(words, clock)
    if min(days) > local.date() + 2 * FURTHEST:
        raise Refusal("refuse-when-far", days=FURTHEST.days)
    times = set()
    for day, hour in product(days, hours):
        # An earlier day is as surely past, and might overflow.
        start = datetime.combine(max(day, date(2, 1, 1)), time())
        one = start + timedelta(hours=hour, minutes=clock.minute)
        # The night that has begun comes before the next one.
        if hour >= 24 and not words.names_a_day:
            one -= _DAY
        minutes_late = (local - one) // timedelta(minutes=1)
        # Of several readings, dropping one that was just missed would leave another as a guess.
        missed = minutes_late >= 0 and (
            many_readings or len(hours) > 1 or minutes_late not in _JUST_MISSED
        )
        times.add(one + _period(words, hour) if missed else one)
    instants = []
    for one in times:
        first, second = (one.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
        # Going forward, the clocks skip an hour. Going back, they show one twice.
        if first > second and len(times) == 1:
            raise Refusal("refuse-when-skipped")
        instants += [first, max(first, second)]
    return instants


def _period(words: Words, hour: int) -> timedelta:
    """Return how much later the words fit again, once their time has gone by."""
    if not words.names_a_day and (words.days_ahead is None or hour >= 24):
        return _DAY
    once = words.days_ahead is not None or words.date or words.week
    return timedelta(weeks=0 if once else 1)


def _hours(words: Words, clock: Clock) -> list[int]:
    """Return what the hour may mean, counted from the start of a day and on past midnight."""
    hour = clock.hour
    if words.day_part:
        loose = clock.twelve_hours or clock.colloquial or hour == 12
        meanings = (hour, hour + 12, hour + 24) if loose else (hour, hour + 24)
        if hours := [one for one in meanings if one in words.day_part]:
            return hours
        raise Refusal("refuse-when-day-part")
    if clock.midnight:
        return [0, 24] if words.names_a_day else [24]
    # With a day, "10h" and "11h" are in the morning: that late, people write "22h".
    has_day = words.names_a_day or words.days_ahead == 0
    am_or_pm = clock.twelve_hours or (clock.colloquial and not (has_day and hour >= 10))
    return [hour, hour + 12] if am_or_pm else [hour]


def _days(words: Words, todays: set[date]) -> set[date]:
    days = _dates(words.date, max(todays), words.english) if words.date else set()
    if words.days_ahead is not None:
        counted = {today + min(words.days_ahead * _DAY, 2 * FURTHEST) for today in todays}
        if not (days := counted & (days or counted)):
            raise Refusal("refuse-when-two-days")
    if words.weekday is None:
        return days or todays
    if not days:
        return {one + n * _DAY for one in todays for n in _days_until(words, words.weekday, one)}
    if matching_days := {day for day in days if day.weekday() == words.weekday}:
        return matching_days
    raise Refusal("refuse-when-weekday", weekday=min(days).weekday())


def _days_until(words: Words, weekday: int, today: date) -> list[int]:
    ahead = (weekday - today.weekday()) % 7
    if words.week is Week.FOLLOWING:
        return [7 + weekday - today.weekday()]
    if words.week is not Week.NEXT:
        return [ahead + _DAYS_LATER.get(words.week, 0)]
    # English speakers disagree about any day of this week, and French ones about tomorrow.
    disputed = ahead == 1 or (words.english and weekday > today.weekday())
    return [ahead, ahead + 7] if disputed else [ahead or 7]


def _dates(written: Date, today: date, english: bool) -> set[date]:
    day, month, year, swappable = written
    if month is None:
        months = (divmod(today.year * 12 + today.month - 1 + n, 12) for n in range(3))
        dates = _first_from(today, ((y, m + 1, day) for y, m in months))
    else:
        years = [year] if year is not None else range(today.year - 1, today.year + 5)
        earliest = date.min if year is not None else today - _RECENT_PAST
        dates = _first_from(earliest, ((y, month, day) for y in years))
        # French always puts the day first.
        if swappable and (english or not dates):
            dates |= _first_from(earliest, ((y, day, month) for y in years))
    if not dates:
        raise Refusal("refuse-when-no-such-day")
    return dates


def _first_from(earliest: date, dates: Iterable[tuple[int, int, int]]) -> set[date]:
    """Return the first that exists and is late enough, alone in a set, or none."""
    for one in dates:
        with suppress(ValueError):
            if date(*one) >= earliest:
                return {date(*one)}
    return set()
