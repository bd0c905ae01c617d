from datetime import UTC, date, datetime

import pytest

from bot.features.daily.days import DaysOff, current_streak, days_missed, streaks


def january(*days):
    return [date(2026, 1, day) for day in days]


def test_a_missed_day_starts_the_streak_again():
    assert list(streaks(january(5, 1, 2, 3, 6)).values()) == [1, 2, 3, 1, 2]


def test_days_off_neither_break_a_streak_nor_add_to_it():
    off = [DaysOff(*january(4, 5)), DaysOff(*january(2, 3)), DaysOff(*january(7, 7))]
    assert list(streaks(january(1, 3, 6, 9), off).values()) == [1, 2, 3, 1]
    running = [current_streak(january(1, 6, 20), off, today) for today in january(6, 7, 8, 9)]
    assert running == [2, 2, 2, 0]


@pytest.mark.parametrize(
    ("began", "ended", "missed"),
    [
        ((1, 3), (1, 15), None),
        ((1, 3), (1, 16), (1, 1)),
        ((1, 18), (2, 1), (1, 1)),
        ((1, 19), (2, 11), None),
        ((1, 23), (5, 13), (2, 5)),
    ],
)
def test_an_outage_takes_a_day_with_most_of_it_or_its_evening(began, ended, missed):
    times = (datetime(2026, 1, *one, tzinfo=UTC) for one in (began, ended))
    assert days_missed(*times, UTC) == (missed and DaysOff(*january(*missed)))
