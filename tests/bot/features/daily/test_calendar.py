"""Days and streaks through changes of zone, downtime and a wrong clock."""

import re

import pytest

from tests.bot.shortcuts import DAY, HOUR, finish, jump_to, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_choosing_french_late_in_the_evening_takes_nobodys_day(world):
    ada = await world.person("Ada", moderator=True)
    await jump_to(world, "2026-01-01 23:10")
    await ada.slash("settings", language="fr")
    assert "daily of 1 January" in ada.last.text and "from the next one" in ada.last.text
    await play_daily(ada)
    await world.wait(HOUR)
    await play_daily(ada)
    assert "2 January 2026" in ada.hand.text and "2 days in a row" in ada.hand.text


async def test_a_date_that_crossing_the_date_line_skips_breaks_no_streak(world):
    ada = await world.person("Ada", moderator=True)
    await jump_to(world, "2026-01-02 11:00")
    await ada.slash("settings", **{"time-zone": "UTC-12"})
    await world.wait(2 * HOUR)
    await play_daily(ada)
    await ada.slash("settings", **{"time-zone": "UTC+14"})
    await world.wait(DAY)
    await play_daily(ada)
    assert world.sql("SELECT day FROM attempts") == [("2026-01-02",), ("2026-01-04",)]
    assert "2 days in a row" in ada.hand.text


async def test_downtime_breaks_no_streak_and_the_attempt_that_it_cost_is_explained(world):
    ada = await world.person("Ada")
    await play_daily(ada)
    await world.restart(down=3 * DAY)
    await world.wait(23 * HOUR + 600)
    await ada.slash("daily")
    await world.restart(down=4 * HOUR)

    await ada.slash("daily")
    told = ada.sees()[-2].text
    assert "4 January 2026 wasn’t finished" in told and "streak of 1 still stands" in told
    await finish(ada)
    assert "2 days in a row" in ada.hand.text


async def test_an_attempt_left_unfinished_is_explained_once_and_ends_the_streak(world):
    ada = await world.person("Ada")
    await play_daily(ada)
    await jump_to(world, "2026-01-02 11:00")
    await ada.slash("daily")
    await world.wait(15 * HOUR)
    await ada.slash("daily")
    await ada.slash("daily")
    (told,) = [screen.text for screen in ada.sees() if "attempt of 2 January" in screen.text]
    assert "streak" not in told


async def test_a_daily_played_a_year_ahead_leaves_the_days_as_they_were(world):
    ada = await world.person("Ada")
    await world.restart(down=365 * DAY)
    await ada.slash("daily")
    await world.restart(down=365 * DAY)
    await jump_to(world, "2026-01-01 10:00")
    await ada.slash("daily")
    assert world.sql("SELECT * FROM days_off") == []
    await world.wait(DAY)
    await ada.slash("daily")
    assert world.sql("SELECT day FROM attempts") == [
        (day,) for day in ("2026-01-01", "2026-01-02", "2027-01-01")
    ]


async def test_a_result_finished_after_midnight_opens_its_own_board_and_has_squares(world):
    ada = await world.person("Ada")
    await jump_to(world, "2026-01-01 23:55")
    await ada.slash("daily")
    await world.wait(600)
    lines = (await finish(ada)).match.sheet.lines
    ending = ada.hand
    await ada.press(ending, "Leaderboard")
    assert "🥇 Ada" in ada.last.text and "1 January 2026" in ada.last.text
    assert "Play today’s daily" in ada.last.labels

    await ada.press(ending, "Share")
    # The channel has become the results channel, and Ada's was the day's last attempt.
    podium, shared = world.posts()
    assert "🥇 Ada" in podium.text
    squares = re.findall("[🟩🟨🟥⬜]", shared.text)
    assert [one == "🟩" for one in squares] == [one.score.ns > one.score.ew + 10 for one in lines]
    assert "⬜" not in squares and squares == re.findall("[🟩🟨🟥⬜]", ending.text)


@pytest.mark.parametrize(("minutes", "off"), [(70, [("2026-01-01", "2026-01-01")]), (40, [])])
async def test_an_outage_of_just_the_closing_hour_is_noticed(world, minutes, off):
    ada = await world.person("Ada")
    await jump_to(world, "2026-01-01 23:50")
    await ada.slash("daily")
    await world.wait(300)
    await world.restart(down=minutes * 60)
    await world.wait(2 * HOUR)
    assert world.sql("SELECT first_day, last_day FROM days_off") == off


@pytest.mark.parametrize(("minutes", "off"), [(95, [("2026-01-01", "2026-01-01")]), (85, [])])
async def test_a_days_outages_add_up(world, minutes, off):
    await (await world.person("Ada")).slash("daily")
    for _ in range(8):
        await world.restart(down=minutes * 60)
    assert world.sql("SELECT first_day, last_day FROM days_off") == off


async def test_the_time_before_an_outage_is_not_counted_in_it(world):
    await (await world.person("Ada")).slash("daily")
    await world.wait(HOUR - 60)
    await world.restart(down=11.5 * HOUR)
    assert world.sql("SELECT * FROM days_off") == []
