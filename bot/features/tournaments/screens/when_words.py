"""The pieces of a day and a time, as people write them in English or French.

Every word must be understood. dateparser guesses instead: to it, "21h" is 21 hours from now.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from babel.dates import get_day_names, get_month_names

from bot.errors import Refusal
from bot.languages import CODES

DAWN = 5
"""The hour at which a night ends."""


class Week(Enum):
    THIS = auto()
    NEXT = auto()
    """As in "next Friday", which may or may not be the Friday of next week."""
    FOLLOWING = auto()
    """As in "Friday next week"."""
    ONE_LATER = auto()
    """As in "vendredi en huit": a week after the coming Friday."""
    TWO_LATER = auto()


class Clock(NamedTuple):
    hour: int
    minute: int
    """Negative for "moins le quart"."""
    twelve_hours: bool = False
    """It may be that hour of the morning or of the evening."""
    midnight: bool = False
    """It may be the midnight that begins a day or the one that ends it."""
    colloquial: bool = False
    """French `9h`: the morning by the book, but often said of the evening."""


class Date(NamedTuple):
    day: int
    month: int | None = None
    year: int | None = None
    swappable: bool = False
    """Written in figures, so the month may have come first."""


@dataclass
class Words:
    english: bool
    delays: tuple[timedelta, ...] = ()
    days_ahead: int | None = None
    date: Date | None = None
    weekday: int | None = None
    week: Week | None = None
    day_part: range | None = None
    """Its hours, which run on past 24."""
    clock: Clock | None = None

    @property
    def names_a_day(self) -> bool:
        """Whether it has a date, a weekday, or a day after today."""
        return bool(self.date or self.days_ahead or self.weekday is not None)


_ENGLISH = r"at|on|the|of|in|next|this|today|tonight|tomorrow|\w+day|tues?|wed|thurs?|fri|sat|sun"
_FRENCH = r"le|ce|dans|demain|aujourd ?hui|prochaine?|soir|matin|\w+di|dimanche"
_FILLERS = r"\b(?:a partir de|a|at|on|the|of|le|la|l|de|du|des|pour|vers|around|pile|sharp)\b"
_UNITS = (
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen",
)
_TENS = ("dix vingt trente quarante cinquante", "ten twenty thirty forty fifty")
_NUMBERS = {word: n for words in _UNITS for n, word in enumerate(words.split(), 1)} | {
    word: 10 * n for words in _TENS for n, word in enumerate(words.split(), 1)
}
_HOURS = r"(?:h|hrs?|hours?|heures?)"
_MINUTES = r"(?:m|mn|mins?|minutes?)"
_ORDINAL = r"(?:er|st|nd|rd|th)"
_DELAY = re.compile(
    r"(?P<before>(?:dans|in|d ici) |\+ ?)?(?P<count>\d{1,6}) ?"
    rf"(?:(?P<unit>{_HOURS}|:)(?: ?(?:and |et |plus )?(?P<minutes>[0-5]?\d) ?{_MINUTES}?)?"
    rf"|(?P<in_minutes>{_MINUTES}))?(?P<after> from now| s time|(?<=[ers]) time)?",
    re.ASCII,
)
_FEW_HOURS = range(1, 5)
_SYNONYMS = {
    rf"(?:une )?(?:demie?|1/2) ?{_HOURS}|half an hour": "30 min",
    rf"(\d+)\.5 ?({_HOURS})": r"\1 \2 30",
    rf"(?<= )en (?:huit|8)(?! {_MINUTES}\b)": "weeklater",
    rf"(?<= )en (?:quinze|15)(?! {_MINUTES}\b)": "fortnight",
    r"(?:un |1 )?(?:quart|1/4) d heure|(?:a )?quarter of an hour": "15 min",
    r"(?:(?:trois|3) quarts|3/4) d heure": "45 min",
    r"et demie?|and a half|half past": "plus 30",
    r"et quart|(?:a )?quarter past": "plus 15",
    r"moins (?:le )?quart|(?:a )?quarter to": "moins 15",
    r"une|an?(?= (?:hour|min|day|week))": "un",
    r"in the|dans la|en|environ|about|precises?": "",
    r"premier": "1er",
    r"apres midi|aprem": "afternoon",
    r"tonight|tonite": "this evening",
    r"ce midi": "today midi",
    r"tmrw?": "tomorrow",
    r"tues": "tue",
    r"thurs?": "thu",
}
_DAY_PARTS = {
    range(12): "morning|matin|mat",
    range(12, 20): "afternoon",
    range(16, 24 + DAWN): "evening|night|soir|soiree",
    range(21, 25 + DAWN): "nuit",
}
_DAYS_AHEAD = {
    2: "apres demain|day after tomorrow",
    1: "demain|tomorrow",
    0: "aujourd ?hui|auj|ajd|today|(?:ce|cet|cette|this)(?= (?:mat|morn|after|soir|even|nuit))",
}
_WEEKS = {
    Week.FOLLOWING: "semaine prochaine|next week",
    Week.ONE_LATER: "weeklater",
    Week.TWO_LATER: "fortnight",
    Week.NEXT: "prochain|next",
    Week.THIS: "ce|this coming|this",
}


def read_words(typed: str, language: str) -> Words | None:
    """Take a text apart, unless a word is unknown. Its words outweigh its writer's `language`."""
    return _Reader(_plain(typed), language).read()


def _plain(text: str) -> str:
    """Drop case, accents and punctuation, except between digits."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(one for one in letters if unicodedata.category(one) not in ("Mn", "Cf"))
    bare = re.sub(r"(?<![a-z])([ap])\. ?m\b", r"\1m", re.sub(r"(?<=\d) ?: ?(?=\d)", ":", bare))
    bare = re.sub(r"(?<=\d-\d\d)t(?=\d)", " ", re.sub(r"(?<=\d),(?=5 ?h)", ".", bare))
    return " ".join(re.sub(r"""[,!@'’"«»“”`–]|(?<!\d)[.:-]|[.:-](?!\d)""", " ", bare).split())


@cache
def _names(of: Callable[..., Mapping[int, str]]) -> dict[str, int]:
    return {
        _plain(name): number
        for code in CODES
        for width in ("wide", "abbreviated")
        for number, name in of(width, locale=code).items()
    }


def _in_figures(text: str) -> str:
    """Turn "vingt et un" into 21, and "eight thirty" into 8:30."""
    # Alone, "sept" is September.
    word = rf"(?:(?!sept\b(?! (?:h|min|jour)))(?:{'|'.join(_NUMBERS)})\b)"

    def figures(run: re.Match[str]) -> str:
        numbers: list[int] = []
        for one in (_NUMBERS[said] for said in run[0].split() if said != "et"):
            after_tens = one < 10 and numbers and numbers[-1] % 10 == 0
            numbers.append(numbers.pop() + one if after_tens else one)
        return ":".join(map(str, numbers))

    return re.sub(rf"\b{word}(?: et un\b| sept\b| {word})*", figures, text)


def _year(digits: str | None) -> int | None:
    return int(digits) + 2000 * (len(digits) == 2) if digits else None


class _Reader:
    """Takes each piece out of the text, the most distinctive first."""

    def __init__(self, text: str, language: str) -> None:
        self._text = text
        self._words = Words(self._has(_ENGLISH) or (language == "en" and not self._has(_FRENCH)))
        for phrase, synonym in _SYNONYMS.items():
            self._text = re.sub(rf"\b(?:{phrase})\b", synonym, self._text)
        self._text = _in_figures(" ".join(self._text.split()))

    def read(self) -> Words | None:
        words = self._words
        words.delays, only_a_delay = self._delays()
        if only_a_delay:
            return words
        if self._has("hier|yesterday|il y a|ago|last|derniere?"):
            raise Refusal("refuse-when-bygone")
        if self._has("now|maintenant|tout de suite"):
            raise Refusal("refuse-when-now")
        if self._has("every|each|chaque|tous les"):
            raise Refusal("refuse-when-every")
        # These hours are no time of day.
        if self._has(r"(?:day|week)s? \d+ ?(?:hour|hr)s?"):
            return None
        words.date = self._date_in_figures()
        shift = self._take(rf"(plus|moins) ([0-5]?\d)(?: ?{_MINUTES})?")
        words.clock = self._clock()
        words.date = words.date or self._date_in_words()
        words.days_ahead = self._days_ahead()
        words.day_part = next((k for k, said in _DAY_PARTS.items() if self._take(said)), None)
        words.week = next((week for week, said in _WEEKS.items() if self._take(said)), None)
        self._bare_number()
        if words.clock and (words.clock.hour > 23 or words.clock.minute > 59):
            raise Refusal("refuse-when-no-such-time")
        if shift:
            if not words.clock or words.clock.minute:
                return None
            minute = int(shift[2]) * (1 if shift[1] == "plus" else -1)
            words.clock = words.clock._replace(minute=minute)
        if found := self._take("|".join(_names(get_day_names))):
            words.weekday = _names(get_day_names)[found[0]]
        unknown = re.sub(_FILLERS, "", self._text).strip(" |")
        if unknown or words == Words(words.english) or (words.week and words.weekday is None):
            return None
        return words

    def _has(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self._text))

    def _take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(rf"(?<![^ ])(?:{pattern})(?![^ ])", self._text, re.ASCII)
        if found:
            # The bar keeps its neighbours from being read as one piece.
            self._text = f"{self._text[: found.start()]}|{self._text[found.end() :]}"
        return found

    def _delays(self) -> tuple[tuple[timedelta, ...], bool]:
        """Return the delays that the whole text may mean, and whether it can mean nothing else."""
        if not (found := _DELAY.fullmatch(self._text)):
            return (), False
        count, said = int(found["count"]), bool(found["before"] or found["after"])
        if found["unit"]:
            delay = timedelta(hours=count, minutes=int(found["minutes"] or 0))
            # "1 hour" is a delay. "1h" and "1 heure" are also times of day.
            sure = said or (bool(re.match("ho|hr", found["unit"])) and count <= 12)
            short = count in _FEW_HOURS and not found[0].startswith("0") and found["unit"] != ":"
            return (delay,) if sure or short else (), sure
        if found["in_minutes"]:
            return (timedelta(minutes=count),), True
        # "in 15" counts minutes, and "in 2" may count hours.
        hours = [timedelta(hours=count)] if count in _FEW_HOURS else []
        # So may "15" alone, but not "09" or "930".
        delay_too = said or bool(re.fullmatch(r"[1-9]\d?", found[0]))
        delays = (timedelta(minutes=count), *hours) if delay_too else ()
        return delays, said or (delay_too and count > 24)

    def _days_ahead(self) -> int | None:
        if found := self._take(r"(?:dans|in) (\d{1,6}) ?(?:j|jours?|days?|(semaines?|weeks?))"):
            return int(found[1]) * (7 if found[2] else 1)
        return next((days for days, said in _DAYS_AHEAD.items() if self._take(said)), None)

    def _date_in_figures(self) -> Date | None:
        if found := self._take(r"(\d{4})[-/](\d\d?)[-/](\d\d?)"):
            # Whoever writes the year first counts the hours to 24.
            self._words.english = False
            return Date(int(found[3]), int(found[2]), int(found[1]))
        found = self._take(r"(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?") or self._take(
            r"(\d\d?)[-.](\d\d?)[-.](\d{4})"
        )
        return Date(int(found[1]), int(found[2]), _year(found[3]), True) if found else None

    def _date_in_words(self) -> Date | None:
        months = _names(get_month_names) | {"fev": 2, "sep": 9}
        day, month = rf"(?P<day>\d\d?){_ORDINAL}?", f"(?P<month>{'|'.join(months)})"
        year = r"(?: (?P<year>\d{4}))?"
        found = self._take(f"{day} ?(?:of )?{month}{year}")
        # In French, "mar. 5" is a Tuesday.
        if not found and (self._words.english or not self._has("mar")):
            found = self._take(f"{month} (?:the )?{day}{year}")
        if found:
            return Date(int(found["day"]), months[found["month"]], _year(found["year"]))
        found = self._take(rf"(?:le|the) (\d\d?){_ORDINAL}?") or self._take(rf"(\d\d?){_ORDINAL}")
        return Date(int(found[1])) if found else None

    def _clock(self) -> Clock | None:
        if found := self._take(r"(\d\d?)(?: ?h)?(?:(?:[:.]|(?<=h) )?(\d\d))? ?([ap])m"):
            hour, minute = int(found[1]), int(found[2] or 0)
            if hour == 0 or (hour > 12 and found[3] == "a"):
                raise Refusal("refuse-when-no-such-time")
            hour = hour if hour > 12 else hour % 12 + 12 * (found[3] == "p")
            return Clock(hour, minute, midnight=hour == minute == 0)
        if found := self._take(r"(?:12 )?(?:midi|noon|midday|(minuit|midnight))(?: (\d\d)$)?"):
            return Clock(0 if found[1] else 12, int(found[2] or 0), midnight=bool(found[1]))
        if found := self._take(rf"(\d\d?) ?{_HOURS}(?: ?(\d\d)(?: ?{_MINUTES})?{_no_month()})?"):
            return _clock(found[1], found[2], am_or_pm=False)
        if found := self._take(rf"(\d\d?)[:.](\d\d)(?::00)?(?: ?{_HOURS})?"):
            return _clock(found[1], found[2], am_or_pm=self._words.english)
        if found := self._take(r"(\d\d?) o ?clock"):
            return _clock(found[1], None, am_or_pm=True)
        return None

    def _bare_number(self) -> None:
        """Read the number of "vendredi 8 à 20h" as a date, and that of "demain 21" as an hour."""
        words, weekdays = self._words, "|".join(_names(get_day_names))
        weekday_number = re.search(rf"\b(?:{weekdays}) (\d\d?)\b", self._text, re.ASCII)
        if weekday_number and not words.date and (words.clock or not words.english):
            self._take(weekday_number[1])
            words.date = Date(int(weekday_number[1]))
        if not words.clock and (found := self._take(r"\d\d?")):
            words.clock = _clock(found[0], None, am_or_pm=True)


def _no_month() -> str:
    """In "20h 15 janvier", 15 is no number of minutes."""
    return rf"(?! (?:{'|'.join(_names(get_month_names))})\b)"


def _clock(hour: str, minute: str | None, am_or_pm: bool) -> Clock:
    if (hour, int(minute or 0)) == ("24", 0):
        return Clock(0, 0, midnight=True)
    early = not hour.startswith("0") and int(hour) < 12
    return Clock(int(hour), int(minute or 0), early and am_or_pm, colloquial=early and not am_or_pm)
