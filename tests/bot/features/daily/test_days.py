from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.daily.days import Day, current_day, daily_seed

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
ZONES = ("UTC", "Europe/Paris", "Pacific/Kiritimati", "Etc/GMT+12", "America/Santiago")


def test_a_seed_depends_on_the_secret_the_server_and_the_date_alone():
    day = Day(7, date(2026, 1, 1), NOON)
    seed = daily_seed(b"secret", day)
    assert seed == daily_seed(b"secret", replace(day, ends_at=NOON + timedelta(hours=3)))
    assert seed != daily_seed(b"other", day)
    assert seed != daily_seed(b"secret", replace(day, scope=8))
    assert seed != daily_seed(b"secret", replace(day, date=date(2026, 1, 2)))


def test_a_day_ends_on_time_where_the_clocks_skip_midnight():
    day = current_day(7, [], ZoneInfo("America/Santiago"), datetime(2026, 9, 5, 20, tzinfo=UTC))
    assert day.ends_at == datetime(2026, 9, 6, 4, tzinfo=UTC)


@settings(max_examples=50, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(ZONES), st.integers(0, 30))))
def test_no_run_of_zone_changes_brings_a_day_back_or_moves_its_end(changes):
    now, days = NOON, {}
    for zone, hours in changes:
        now += timedelta(hours=hours)
        today = begun(current_day(7, days.values(), ZoneInfo(zone), now))
        assert days.setdefault(today.date, today).ends_at == today.ends_at > now
        assert today.date == max(days) <= now.date() + timedelta(days=2)


def begun(day):
    return replace(day, seed=daily_seed(b"secret", day))


@pytest.mark.parametrize("ahead", [2, 3, 365])
def test_a_day_begun_while_the_clock_was_ahead_waits_its_turn(ahead):
    early = begun(current_day(7, [], UTC, NOON + timedelta(days=ahead)))
    for days in range(ahead + 2):
        now = NOON + timedelta(days=days)
        assert current_day(7, [early], UTC, now).date == now.date()
    assert current_day(7, [early], UTC, NOON + timedelta(days=ahead)) == early


def test_a_clock_that_goes_back_never_reopens_a_settled_day():
    settled = replace(begun(current_day(7, [], UTC, NOON)), settled=True)
    following = current_day(7, [settled], UTC, NOON)
    assert following.date == date(2026, 1, 2)
    assert current_day(7, [settled, begun(following)], UTC, NOON) == begun(following)
