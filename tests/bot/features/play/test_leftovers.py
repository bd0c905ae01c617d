import pytest

from tests.bot.shortcuts import DAY, HOUR, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def test_a_rated_match_left_aside_is_forfeited_after_three_days(world):
    ada, ben = await world.deal(2)
    await ben.slash("leave")
    await ada.slash("leave")
    await ada.slash("start")
    await ada.act(world.table, "deal")
    await ada.slash("leave")

    await world.restart(down=3 * DAY - HOUR)
    assert world.sql("SELECT stage FROM tables") == [("aside",), ("aside",)]
    await world.wait(HOUR)
    assert world.sql("SELECT stage FROM tables") == [("stopped",), ("aside",)]
    await ada.slash("leaderboard", period="rating")
    assert "Ben" in ada.last.text and "Ada" not in ada.last.text


async def test_a_daily_that_closed_while_the_bot_was_down_is_stopped(world):
    await (await world.person("Ada")).slash("daily")
    await world.restart(down=2 * DAY)
    assert world.sql("SELECT stage FROM tables") == [("stopped",)]
    assert world.sql("SELECT * FROM hands") == []
