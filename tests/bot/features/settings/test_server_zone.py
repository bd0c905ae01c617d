"""A server's zone goes with its language only until it is in use."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.store.schema import migrate

RELEASES = Path(__file__).parents[3] / "releases"


async def manager(world, locale):
    channel = world.env.create_guild("Café", preferred_locale=locale).create_text_channel("belote")
    return await world.person("Ada", moderator=True, locale="en-GB", channel=channel)


async def zone(ada, **changes):
    await ada.slash("settings", **changes)
    return ada.last.text.partition("Time zone: **")[2].partition("**")[0].split()[0]


async def set_discords_locale(ada, locale):
    ada.world.env.backend.get_guild(ada.scope).preferred_locale = locale
    await ada.world.restart()


async def test_a_new_server_that_chooses_french_first_is_in_paris(world):
    ada = await manager(world, "en-US")
    assert await zone(ada) == await zone(ada, level="easy") == "UTC"
    assert await zone(ada, language="fr") == "Europe/Paris"


async def test_leaving_french_never_leaves_paris(world):
    ada = await manager(world, "fr")
    assert await zone(ada, language="en") == "Europe/Paris"
    assert await zone(ada, language="fr", **{"time-zone": "Réunion"}) == "Indian/Reunion"


@pytest.mark.parametrize("use", ["daily", "tournament create"])
@pytest.mark.parametrize(
    ("before", "after", "kept"), [("fr", "en-US", "Europe/Paris"), ("en-US", "fr", "UTC")]
)
async def test_a_zone_in_use_outlasts_any_change_of_language(world, use, before, after, kept):
    ada = await manager(world, before)
    await ada.slash(use)
    await set_discords_locale(ada, after)
    assert await zone(ada) == await zone(ada, language=after[:2]) == kept


async def test_a_weekly_keeps_its_hour(world):
    ada = await manager(world, "fr")
    await ada.slash("tournament create", when="vendredi 21h", weekly=True)
    await ada.slash("settings", language="en")
    await world.restart(down=24 * 3600)
    for _ in range(3):
        await world.wait(12 * 3600)
    starts = world.sql("SELECT starts_at FROM tournaments")
    hours = [datetime.fromtimestamp(at, ZoneInfo("Europe/Paris")).hour for (at,) in starts]
    assert hours == [21, 21]


async def test_the_worldwide_daily_stores_no_zone(world):
    await world.in_dm("Ada").slash("daily")
    assert world.sql("SELECT count(*) FROM attempts") == [(1,)]
    assert world.sql("SELECT * FROM servers") == []


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
@pytest.mark.parametrize(
    ("settings", "locale", "kept"),
    [
        (None, "fr", "Europe/Paris"),
        (None, "en-US", "UTC"),
        ({"language": "fr", "clock": 30}, "en-US", "Europe/Paris"),
        ({"language": "en"}, "fr", "UTC"),
        ({"time_zone": "Indian/Reunion"}, "fr", "Indian/Reunion"),
    ],
)
def test_an_upgrade_stores_the_zone_that_was_in_use(tmp_path, release, settings, locale, kept):
    path = Path(shutil.copy(RELEASES / release / "database.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as old, old:
        [(guild_id,)] = old.execute("SELECT guild_id FROM servers")
        old.execute("UPDATE tables SET locale = ?", (locale,))
        old.execute("DELETE FROM servers")
        old.execute("INSERT INTO servers VALUES (1, '{}')")
        if settings:
            old.execute("INSERT INTO servers VALUES (?, ?)", (guild_id, json.dumps(settings)))
    migrate(path)
    with closing(sqlite3.connect(path)) as new:
        found = {key: json.loads(text) for key, text in new.execute("SELECT * FROM servers")}
    assert found == {1: {}, guild_id: (settings or {}) | {"time_zone": kept}}
