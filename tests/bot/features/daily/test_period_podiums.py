from datetime import date

import pytest

from bot.features.daily.days import Period
from bot.features.daily.period_boards import dated_board
from bot.languages import language
from tests.bot.features.boards.members import stand_members
from tests.bot.shortcuts import DAY, HOUR, finish, jump_to, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
async def ada(world):
    """A manager, late on a Sunday that ends a month."""
    await jump_to(world, "2026-05-31 23:50")
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", **{"results-channel": world.channel})
    stand_members(world, "week 2026-05-25", [("Weekly", 9000)])
    stand_members(world, "month 2026-05-01", [("Monthly", 9001)])
    return ada


def long_podiums(world):
    return [one.text.split("\n")[:2] for one in world.posts() if "Podium of" in one.text]


BOTH = [
    ["**Podium of the week**", "🥇 Weekly · **9000**"],
    ["**Podium of the month**", "🥇 Monthly · **9001**"],
]


@pytest.mark.parametrize(
    ("period", "today", "board", "last"),
    [
        (Period.LAST_WEEK, "2026-01-04", "week 2025-12-22", "2025-12-28"),
        (Period.LAST_WEEK, "2026-01-05", "week 2025-12-29", "2026-01-04"),
        (Period.LAST_MONTH, "2026-01-31", "month 2025-12-01", "2025-12-31"),
        (Period.LAST_MONTH, "2028-03-01", "month 2028-02-01", "2028-02-29"),
    ],
)
def test_the_period_before(period, today, board, last):
    today = date.fromisoformat(today)
    assert (period.board(today), str(period.last_day(today))) == (board, last)


@pytest.mark.parametrize(
    ("day", "named"),
    [
        ("2026-06-03", "Du 1er au 7 juin 2026"),
        ("2026-07-01", "Du 29 juin au 5 juillet 2026"),
        ("2026-01-01", "Du 29 décembre 2025 au 4 janvier 2026"),
    ],
)
def test_a_week_is_named_by_its_two_ends(day, named):
    assert dated_board(language("fr"), Period.WEEK, date.fromisoformat(day)).subtitle == named


async def test_each_is_posted_once_though_nobody_played_the_last_day(world, ada):
    await world.wait(599)
    assert world.posts() == []
    await world.wait(1)
    assert long_podiums(world) == BOTH
    await ada.slash("settings", **{"time-zone": "Pacific Time"})
    await world.restart(down=DAY)
    assert long_podiums(world) == BOTH

    await ada.slash("leaderboard", period="last-week")
    assert "**Last week**\n🥇 Weekly" in ada.last.text
    await world.restart(down=28 * DAY)
    await ada.choose(ada.last, "last-month")
    assert "**Last month**\n🥇 Monthly" in ada.last.text
    await ada.press(world.posts()[1], "Leaderboard")
    assert "**The week**\n🥇 Weekly" in ada.last.text
    assert long_podiums(world) == BOTH, "an empty week has no podium"


async def test_they_wait_for_the_last_attempt(world, ada):
    await ada.slash("daily")
    await world.wait(HOUR)
    assert world.posts() == []
    await finish(ada)
    assert ["🥈 Ada" in one.text for one in world.posts()] == [False, True, True]


@pytest.mark.parametrize(("days", "posted"), [(17, BOTH), (40, [])])
async def test_downtime_delays_them_unless_they_are_long_past(world, ada, days, posted):
    await world.restart(down=days * DAY)
    assert long_podiums(world) == posted


async def test_lost_ones_are_reported_and_can_be_posted_once(world, ada):
    results = world.guild.create_text_channel("results")
    await world.env.settle()
    await ada.slash("settings", **{"results-channel": results})
    world.env.backend.delete_channel(results.id)
    await world.wait(HOUR)
    await world.restart()
    await ada.slash("settings", **{"results-channel": world.channel})
    settings = ada.last
    assert "week from 25 May 2026 couldn’t" in settings.text and "(May 2026)" in settings.text
    await ada.press(settings, "Post it now")
    await ada.forge(settings, "belote:post-podium:2026-05-31.")
    assert long_podiums(world) == BOTH and "⚠️" not in settings.text
