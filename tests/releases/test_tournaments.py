"""What release 1.1.0 left of its tournaments."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot import create_bot

RELEASED = Path(__file__).parent / "1.1.0" / "buttons.sqlite"
NOBODY_CAME = (
    "UPDATE tournament_placings SET away = 1",
    """UPDATE tournament_tables SET result = json_set(result, '$.moves',
    json('{"1": [0, 9], "2": [0, 8]}')) WHERE (tournament_id, number) = (1, 1)""",
)


@pytest.mark.parametrize(("changes", "placed"), [((), 2), (NOBODY_CAME, 0)], ids=["played", "not"])
async def test_only_placings_of_nothing_but_absentees_go(world, changes, placed):
    await world.env.bot.app.close()
    shutil.copy(RELEASED, world.path)
    for change in changes:
        world.sql(change)
    await world.env.restart_bot(create_bot())
    await world.wait(1)
    assert len(world.sql("SELECT * FROM tournament_placings WHERE tournament_id = 1")) == placed


async def test_a_weekly_one_in_its_third_week_joins_its_series(world):
    await world.env.bot.app.close()
    shutil.copy(RELEASED, world.path)
    third = datetime(2026, 4, 3, 19, tzinfo=UTC).timestamp()
    world.sql("UPDATE tournaments SET previous_id = nullif(id - 1, 0)")
    world.sql(
        "INSERT INTO tournaments (guild_id, venue_guild_id, channel_id, locale, status, starts_at,"
        " plan, created_at, postponed, previous_id, usual_start, empty_weeks)"
        " SELECT guild_id, venue_guild_id, channel_id, locale, 'sign-up', ?, plan, created_at, 0,"
        " max(id), '2026-03-20T21:00:00', 0 FROM tournaments",
        third,
    )
    await world.env.restart_bot(create_bot())
    first, *later = world.sql("SELECT series_id, usual_start FROM tournaments ORDER BY id")
    assert first[0] is None and {one for one, _ in later} == {1}
    assert later[-1][1] == "2026-04-03T21:00:00"
