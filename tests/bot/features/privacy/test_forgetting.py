"""A second process is stood for by a second connection to the running bot's database."""

import asyncio
import gc
import sqlite3
from contextlib import closing

import pytest

from bot import clock
from bot.features.daily.day_store import DayStore
from bot.features.privacy.store import Erasures
from bot.languages import language
from bot.store.database import Database
from bot.store.preferences import PlayerSettings, Preferences
from bot.table import presence
from bot.table.people import Person
from engine.game.seats import Seat
from tests.bot.features.settings.test_preferences import forget, on_disk, traces
from tests.bot.parts import part
from tests.bot.shortcuts import DAY, play_deal, quick_hard  # noqa: F401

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

    await part(other, Erasures).erase(ada.id)
    await world.wait(2)
    await ada.slash("preferences")
    assert "Your preferences" in ada.last.text


async def test_a_table_in_another_process_never_puts_an_erased_name_back(world, other):
    ada, ben = await world.deal(2)
    await part(other, Erasures).erase(ada.id)
    await ada.slash("leave")
    await ada.forge(ada.hand, "belote:leave:1.")
    stored = "SELECT host, user_id, name FROM tables JOIN sitters ON table_id = id ORDER BY name"
    assert world.sql(stored) == [(ben.id, -3, ""), (ben.id, ben.id, "Ben")]

    await world.wait(2)
    assert "Ada" not in world.table.text + world.table.alt
    await ben.slash("stop")
    assert world.sql("SELECT rating_change FROM sitters WHERE name = 'Ben'") == [(0,)]


@pytest.fixture(params=["in memory", "in the store", "another process", "another process, down"])
def erase(request, world, other):
    """Return what forgets a person while their table is in each place that it can be."""

    async def erase(person):
        if request.param == "in the store":
            await world.restart()
            gc.collect()
        if request.param.startswith("in "):
            await forget(person)
        elif request.param == "another process":
            await part(other, Erasures).erase(person.id)
            await world.wait(2)
        else:
            await world.env.bot.app.close()
            await part(other, Erasures).erase(person.id)
            await world.restart()

    return erase


async def test_forgetting_forfeits_a_match_that_is_aside_wherever_it_is(world, erase):
    ada, ben = await world.deal(2)
    with world.env._bot_scope():
        await world.env.bot.app.tables.loaded[0].change(
            lambda state: presence.put_aside(play_deal(state, clock.now()))
        )
    await world.env.settle()
    assert world.sql("SELECT stage FROM tables") == [("aside",)]

    await erase(ada)
    await ben.slash("hand")
    assert world.sql("SELECT host, walked_out FROM tables") == [(ben.id, "S")]
    await ben.slash("leave")
    await world.restart(down=4 * DAY)
    assert world.sql("SELECT name, won, rating > 1000 FROM sitters WHERE user_id > 0") == [
        ("Ben", 1, 1)
    ]
    assert traces(world, ada) == set()


async def test_forgetting_frees_a_seat_in_a_lobby_wherever_it_is(world, erase):
    ada, ben = await world.seat(2)
    await erase(ada)
    assert world.sql("SELECT host, name FROM tables, sitters") == [(ben.id, "Ben")]
    assert "Former player" not in world.table.text + world.table.alt


async def test_forgetting_withdraws_a_request_for_a_seat_wherever_it_is(world, erase):
    await world.deal(1)
    ben = await world.person("Ben")
    with world.env._bot_scope():
        await world.env.bot.app.tables.loaded[0].change(
            lambda state: presence.ask_for_seat(
                state, Person(ben.id, "Ben", "Ben"), Seat.EAST, clock.now()
            )
        )
    assert traces(world, ben) == {"seat_requests"}
    await erase(ben)
    assert traces(world, ben) == set()
    assert not world.env.bot.app.tables.loaded[0].state.onlookers


async def test_forgetting_stops_a_watched_game_wherever_it_is(world, erase):
    ada = await world.person("Ada")
    await ada.slash("watch")
    await erase(ada)
    assert world.sql("SELECT stage, host FROM tables") == [("stopped", 0)]


async def test_an_erasure_that_a_kill_cut_short_is_finished_at_the_next_start(world):
    ada, _ = await world.deal(2)
    world.sql("INSERT INTO pending_erasures VALUES (?)", ada.id)
    await world.restart()
    assert traces(world, ada) == set() and b"AdaAda" not in on_disk(world)
    assert "Ada" not in world.table.text + world.table.alt


async def test_a_name_that_a_backup_kept_in_the_files_goes_soon_after(world):
    ada, _ = await world.deal(2)
    with closing(sqlite3.connect(world.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM sitters").fetchall()
        await forget(ada)
        await world.wait(10)
        assert b"AdaAda" in on_disk(world)
    await world.wait(5)
    assert b"AdaAda" not in on_disk(world)


async def test_two_processes_starting_together_make_one_secret(tmp_path):
    databases = [await Database.open(tmp_path / name) for name in ("one", "one", "another")]
    first, second, another = await asyncio.gather(*(DayStore(one).secret() for one in databases))
    assert first == second == await DayStore(databases[0]).secret() != another
    assert len(first) == 32
    for database in databases:
        await database.close()


@pytest.mark.parametrize("pace", [1.1])
async def test_a_table_that_was_aside_before_a_restart_loses_its_resume_buttons(world):
    [ada] = await world.deal(1)
    table, hand = world.table, ada.hand
    await world.wait(660)
    assert "Resume" in table.labels and "Resume" in hand.labels

    await world.restart()
    await forget(ada)
    await world.wait(10)
    assert not world.sql("SELECT 1 FROM tables")
    assert "Ada" not in table.text + table.alt
    assert not table.labels and hand.id not in [one.id for one in ada.sees()]


@pytest.mark.parametrize("restarted", [False, True])
async def test_an_erased_match_loses_its_hand_and_is_not_read_from_memory(world, restarted):
    [ada] = await world.deal(1, target=101)
    await world.play([ada])
    hand = ada.hand
    if restarted:
        await world.restart()
    await forget(ada)
    assert hand.id not in [one.id for one in ada.sees()]

    await ada.forge(world.table, "belote:log:1:0.")
    assert ada.last.text.endswith(language("en")("refuse-no-such-table"))


async def test_a_forgotten_onlooker_is_left_no_offer_of_a_seat(world):
    await world.deal(1)
    ben = await world.person("Ben")
    await ben.press(world.table, "Take a seat")
    offer = ben.last
    await forget(ben)
    assert offer.labels and offer.id not in [one.id for one in ben.sees()]


async def test_a_question_from_before_a_restart_goes_with_its_table(world):
    [ada] = await world.deal(1)
    await ada.slash("daily")
    await ada.slash("hand")
    question = ada.last
    assert "Which one?" in question.text

    await world.restart()
    assert question.id in [one.id for one in ada.sees()]
    await forget(ada)
    assert question.id not in [one.id for one in ada.sees()]
    assert not world.sql("SELECT 1 FROM open_questions")


async def test_a_forgotten_person_is_left_no_tournament_panel(world):
    await (await world.person("Olive", moderator=True)).slash("tournament create")
    ada = await world.person("Ada")
    await ada.press(world.public()[-1], "Join")
    panel = ada.last
    await forget(ada)
    assert "Leave" in panel.labels and panel.id not in [one.id for one in ada.sees()]
