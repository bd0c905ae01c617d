"""A season that release 1.1.0 closed gets back the places that it lost."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.features.rankings.standings import StandingStore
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
