"""Small pieces of text: escaped names, mentions, times, dates and labels."""

import re
from datetime import date, datetime
from fractions import Fraction

from babel.dates import get_month_names

from bot.table.policy import Occasion
from engine.game.rules import Rules
from engine.game.sheet import Sheet
from render.presentation import shown_number
from render.style import Say

_MARKUP = re.compile(r"([\\*_~`|\[\]()<>#-])")
# What starts a mention, a link, an invite or a numbered list.
_TRIGGERS = re.compile(r"(@|<|:(?=/)|\.(?=\S)|(?<=\d)(?=\.))")


def escape(name: str) -> str:
    """Make a name show as it was typed, with no markdown, mention or link."""
    return _MARKUP.sub(r"\\\1", _TRIGGERS.sub("\\1\u200b", name))


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def countdown(moment: datetime) -> str:
    """Write a time that Discord counts down to, and the hour too: a phone may stop counting."""
    return f"{timestamp(moment, 'R')} ({timestamp(moment, 'T' if moment.second else 't')})"


def timestamp(moment: datetime, style: str) -> str:
    """Write a time that Discord shows in each reader's zone, in one of its one-letter styles."""
    return f"<t:{int(moment.timestamp())}:{style}>"


def signed(number: int) -> str:
    """`+12`, `−12`, `=`."""
    return f"{number:+}".replace("-", "−") if number else "="


def points_text(points: Fraction) -> str:
    """`2`, `2½`, `½`."""
    whole, half = divmod(points, 1)
    return f"{whole or ''}½" if half else str(whole)


def margin_text(margin: int) -> str:
    return signed(margin) if margin else "0"


def sent_length(text: str) -> int:
    """Count characters the strictest way that Discord may: most emojis are two."""
    return len(text.encode("utf-16-le")) // 2


def day_name(say: Say, day: date) -> str:
    """`25 December 2026`."""
    return say("date-day", day=day.day, month=_month(say, day), year=day.year)


def day_name_before(say: Say, day: date, last: date) -> str:
    """Name the first day of a span, without the month or the year that the last one shares."""
    if day.year != last.year:
        return day_name(say, day)
    month = "" if day.month == last.month else _month(say, day)
    return say("date-day", day=day.day, month=month, year="").strip()


def month_name(say: Say, day: date) -> str:
    """`December 2026`."""
    return say("date-month", month=_month(say, day).capitalize(), year=day.year)


def _month(say: Say, day: date) -> str:
    return str(get_month_names(locale=say("date-locale"))[day.month])


def game_name(say: Say, rule_set: str, deal_limit: int | None) -> str:
    """`Classic`, `Coinche in 4 deals`."""
    name = say(f"choice-{rule_set}")
    return say("game-of-deals", game=name, deals=deal_limit) if deal_limit else name


def occasion_name(say: Say, occasion: Occasion) -> str:
    return escape(occasion.name) if occasion.name else say("fixture-unnamed")


def deal_label(say: Say, rules: Rules, sheet: Sheet, number: int) -> str:
    """`3`, or `3 (passed)` for a deal that shares its number with the next."""
    label = shown_number(rules, sheet, number)
    shared = label == shown_number(rules, sheet, number + 1)
    return say("deal-label-passed", number=label) if shared else str(label)
