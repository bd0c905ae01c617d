"""What release 1.1.0 left of its seasons and podiums."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.boards.store import PodiumStore
from bot.features.daily.day_store import DayStore
from bot.features.rankings.standing_store import StandingStore
from bot.features.seasons.store import podium_key
from bot.store.database import Database

RELEASED = Path(__file__).parent / "1.1.0" / "buttons.sqlite"
ABE = "(SELECT user_id FROM careers WHERE name = 'Abe')"
# Abe wins a second tournament, and so the season, by 3 to 2.
WON = """
    INSERT INTO season_tournaments SELECT id, guild_id, 1, '[]' FROM tournaments WHERE id = 2;
    INSERT INTO season_points VALUES (2, 1, 2, 1), (2, 2, 1, 0);
    UPDATE standings SET played = 2, score = 2 + (user_id = {abe}) WHERE board = 'season 1';
"""
LEFT = "INSERT INTO absentees SELECT guild_id, user_id, 0, 0, 0 FROM careers WHERE name = 'Abe'"
FORGOTTEN = """
    DELETE FROM standings WHERE user_id = {abe};
    DELETE FROM tournament_people WHERE user_id = {abe};
    DELETE FROM careers WHERE user_id = {abe};
"""


@pytest.mark.parametrize(
    ("since", "name"), [(LEFT, "Abe"), (FORGOTTEN, "")], ids=["left", "forgot"]
)
async def test_its_champion_is_first_again(tmp_path, since, name):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((WON + since).format(abe=ABE))
        [(guild,)] = connection.execute("SELECT guild_id FROM seasons")
    database = await Database.open(path)
    page = await StandingStore(database).page(guild, "season 1", 1, 0)
    await database.close()
    lines = [(one.rank, one.person.name, one.score, one.played) for one in page.standings]
    assert lines == [(1, name, 3, 2), (2, "Bea", 2, 2)] and page.players == 2


async def test_its_lost_podiums_are_still_offered_and_none_is_posted_unasked(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            UPDATE seasons SET posted = 0;
            UPDATE days SET settled = 1, podium_lost = 1;
            INSERT INTO period_podiums SELECT guild_id, 'week', '2025-12-21', 1, 1 FROM seasons;
            INSERT INTO period_podiums SELECT guild_id, 'week', '2025-12-28', 1, 0 FROM seasons;
            INSERT INTO period_podiums SELECT guild_id, 'month', '2025-12-31', 1, 1 FROM seasons;
        """)
        [(guild,)] = connection.execute("SELECT guild_id FROM seasons")
    store = PodiumStore(database := await Database.open(path))
    lost, owed = await DayStore(database).unposted_podiums(guild), await store.servers_with_queued()
    season_lost = await store.is_lost(podium_key(guild, 1))
    await database.close()
    assert [one.key[1:] for one in lost] == [("today", "2026-01-01"), ("month", "2025-12-31")]
    assert season_lost and owed == []
