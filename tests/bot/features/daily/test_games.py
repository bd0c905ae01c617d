from dataclasses import replace
from datetime import UTC, date
from zoneinfo import ZoneInfo

import pytest

from bot.features.daily.day_store import DayStore
from bot.features.daily.days import GAMES, ONE_DAY
from bot.features.daily.policy import daily_score
from bot.store.database import Database
from engine.game.auction import Contract
from engine.game.cards import Trumps
from engine.game.scoring import Count
from engine.game.seats import Points, Seat
from engine.game.sheet import Sheet
from tests.bot.shortcuts import DAY, NOON, finish, quick_hard  # noqa: F401


@pytest.fixture
async def days(tmp_path):
    database = await Database.open(tmp_path / "belote.db")
    yield DayStore(database)
    await database.close()


async def first_days(days):
    return [(await days.rules(7, date(2026, 1, day))).name for day in (1, 2, 3)]


async def test_the_last_choice_applies_from_the_next_day_even_if_nobody_has_played(days):
    await days.choose_game(7, UTC, NOON, "coinche")
    await days.choose_game(7, UTC, NOON, "contree")
    assert await first_days(days) == ["classic", "contree", "contree"]

    await days.choose_game(7, UTC, NOON + ONE_DAY, "classic")
    assert await first_days(days) == ["classic", "contree", "classic"]
    await days.choose_game(7, UTC, NOON + ONE_DAY, "contree")
    assert await days.next_game(7, date(2026, 1, 2)) is None


async def test_a_zone_where_it_is_already_tomorrow_does_not_bring_the_game_forward(days):
    ahead = ZoneInfo("Pacific/Kiritimati")
    await days.choose_game(7, UTC, NOON, "coinche")
    await days.choose_game(7, ahead, NOON, "contree")
    assert (await days.today(7, ahead, NOON)).date == date(2026, 1, 1)
    assert await first_days(days) == ["classic", "contree", "contree"]


@pytest.mark.parametrize(
    ("points", "score"), [((150, 50), 1250), ((900, 300), 1250), ((80, 80), 750), ((50, 150), 250)]
)
def test_a_bid_game_scores_a_share_of_the_points_and_half_the_bonus_for_a_draw(points, score):
    count = Count(contract=Contract(Seat.SOUTH, Trumps("H"), 80), score=Points(*points))
    assert daily_score(GAMES["coinche"], Sheet((count,) * 4)).total == score


@pytest.mark.usefixtures("quick_hard")
async def test_everyone_plays_the_days_game_and_reads_which_it_is(world, monkeypatch):
    ada, ben = await world.person("Ada", moderator=True), await world.person("Ben")
    await ada.slash("settings", daily="coinche", **{"results-channel": world.channel})
    assert "Daily: **Classic**" in ada.last.text
    assert "From 2 January 2026, the daily is **Coinche in 4 deals**." in ada.last.text

    await world.restart(down=DAY)
    assert "the daily is **Coinche in 4 deals**" in world.public()[-1].text
    await ada.slash("daily")
    assert "Coinche in 4 deals" in ada.hand.text
    await ada.slash("rules")
    assert "Coinche" in ada.last.text
    await ada.slash("settings", daily="contree")
    # As a later release might.
    monkeypatch.setitem(GAMES, "coinche", replace(GAMES["coinche"], deal_limit=8))
    await ben.slash("daily")
    assert len(set(world.sql("SELECT rules, seed FROM tables"))) == 1

    await ada.slash("daily")
    match = (await finish(ada)).match
    score = daily_score(match.rules, match.sheet)
    assert len(match.sheet.played) == 4
    assert f"your share of the points is {score.points} out of 1000" in ada.hand.text
    assert f"Par **{score.total}** · matched!" in ada.hand.text
    await ada.press(ada.hand, "Share")
    assert "Coinche in 4 deals" in world.public()[-1].text
    await world.restart(down=DAY)
    podium = world.public()[-1].text
    assert "2 January 2026 · Coinche in 4 deals" in podium and f"**{score.total}**" in podium
