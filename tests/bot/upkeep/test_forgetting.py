"""A second process is stood for by a second connection to the running bot's database."""

import asyncio

import pytest

from bot.store.database import Database
from bot.store.days import DayStore
from bot.store.erasure import erase_person
from bot.store.preferences import PlayerSettings, Preferences
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
async def other(world, monkeypatch):
    monkeypatch.setenv("BELOTE_SHARD_COUNT", "1")
    monkeypatch.setenv("BELOTE_SHARD_IDS", "0")
    await world.restart()
    database = await Database.open(world.path)
    yield database
    await database.close()


async def test_preferences_chosen_or_erased_through_one_process_reach_another(world, other):
    ada = await world.person("Ada")
    await Preferences(other).set_player(ada.id, PlayerSettings(language="fr"))
    await world.wait(2)
    await ada.slash("preferences")
    assert "Tes préférences" in ada.last.text

    await erase_person(other, ada.id)
    await world.wait(2)
    await ada.slash("preferences")
    assert "Your preferences" in ada.last.text


async def test_a_table_in_another_process_never_puts_an_erased_name_back(world, other):
    ada, ben = await world.deal(2)
    await erase_person(other, ada.id)
    await ada.slash("leave")
    await ada.forge(ada.hand, "belote:leave:1.")
    stored = "SELECT host, user_id, name FROM tables JOIN sitters ON table_id = id ORDER BY name"
    assert world.sql(stored) == [(ben.id, -3, ""), (ben.id, ben.id, "Ben")]

    await world.wait(2)
    assert "Ada" not in world.table.text + world.table.alt
    await ben.slash("stop")
    assert world.sql("SELECT name, wins FROM careers") == []


async def test_two_processes_starting_together_make_one_secret(tmp_path):
    databases = [await Database.open(tmp_path / name) for name in ("one", "one", "another")]
    first, second, another = await asyncio.gather(*(DayStore(one).secret() for one in databases))
    assert first == second == await DayStore(databases[0]).secret() != another
    assert len(first) == 32
    for database in databases:
        await database.close()
