"""A tournament that release 1.1.0 finished with nobody there leaves its season."""

import shutil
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
