"""What each release stored opens whole, through every migration since."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from bot import create_bot
from bot.demo.simulation import Simulation
from bot.store.database import Database
from bot.store.schema import migrate, migrations
from bot.store.tables import TableStore
from bot.table.terms import Stage
from tests.bot.parts import part
from tests.bot.shortcuts import finish, play_out, quick_hard  # noqa: F401
from tests.releases.contents import THEN, contents

HERE = Path(__file__).parent
# The ids of tables in the frozen databases.
MATCH_IN_PLAY, TOURNAMENT_TABLE, LEAGUE_TABLE = 4, 26, 6
unfinished_dailies = pytest.mark.parametrize(
    ("file", "table_id"), [("database.sqlite", 5), ("daily.sqlite", 1)], ids=["begun", "half done"]
)


@pytest.fixture
async def database(release, tmp_path):
    path = Path(shutil.copy(release / "database.sqlite", tmp_path))
    database = await Database.open(path)
    yield database
    await database.close()


def test_its_schema_is_what_the_first_migrations_still_make(release):
    def schema(connection):
        # Each version of SQLite keeps different bits of a dropped column's comment.
        rows = connection.execute("SELECT sql FROM sqlite_master WHERE sql NOTNULL ORDER BY name")
        return [re.sub("--.*", "", sql).split() for (sql,) in rows]

    uri = f"{(release / 'database.sqlite').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as old, closing(sqlite3.connect("")) as new:
        [(version,)] = old.execute("PRAGMA user_version")
        for migration in migrations()[:version]:
            migration(new) if callable(migration) else new.executescript(migration)
        assert schema(old) == schema(new)


async def test_a_released_database_reads_as_it_did(release, database):
    assert await contents(database) == json.loads((release / "database.json").read_text("utf-8"))


@pytest.mark.usefixtures("quick_hard")
async def test_its_unfinished_matches_can_be_played_out_and_counted(database):
    store, played = part(database, TableStore), "SELECT sum(matches) FROM careers"
    [[before]] = await database.read(played)
    states = [await store.load(table_id, THEN) for table_id, _ in await store.open_tables(THEN)]
    playing = [state for state in states if state.stage is Stage.PLAYING]

    assert [(await play_out(store, state)).stage for state in playing] == [Stage.FINISHED] * 2
    [[after]] = await database.read(played)
    assert after == before + sum(len(state.sitters) for state in playing)


@pytest.fixture(autouse=True)
def other_ids(monkeypatch):
    """Ids come from the clock. Start it later, so that a frozen database's ids are still free."""
    start = Simulation.start

    async def start_later(env):
        env.backend.advance_clock(1)
        await start(env)

    monkeypatch.setattr(Simulation, "start", start_later)


async def upgrade(world, database, table_id):
    """Start today's bot on a released database. Return the people who sit at one of its tables."""
    env, backend = world.env, world.env.backend
    with closing(sqlite3.connect(f"{database.as_uri()}?immutable=1", uri=True)) as old:
        where = "SELECT guild_id, channel_id FROM tables WHERE id = ?"
        [(guild_id, channel_id)] = old.execute(where, (table_id,))
        seated = old.execute("SELECT user_id, name FROM sitters WHERE table_id = ?", (table_id,))
        names = dict(seated)
        [(last_opened,)] = old.execute("SELECT max(opened_at) FROM tables")
    world.guild = env.create_guild(id=guild_id)
    with patch.object(backend, "snowflake", side_effect=[channel_id]):
        world.channel = world.guild.create_text_channel("belote")
    people = []
    for user_id, name in names.items():
        with patch.object(backend, "snowflake", side_effect=[user_id]):
            user = env.create_user(name)
        with patch.object(env, "create_user", return_value=user):
            people.append(await world.person(name))
    await env.bot.app.close()
    shutil.copy(database, world.path)
    backend.advance_clock(max(0, last_opened - env.now().timestamp()) + 60)
    await env.restart_bot(create_bot())
    return people


def moves_of(world, table_id):
    return world.sql("SELECT move FROM moves WHERE table_id = ? ORDER BY deal, number", table_id)


@pytest.mark.usefixtures("quick_hard")
async def test_its_match_in_play_goes_on_in_the_bot(world, release):
    people = await upgrade(world, release / "database.sqlite", MATCH_IN_PLAY)
    begun = moves_of(world, MATCH_IN_PLAY)
    [ben] = [one for one in people if one.actor.user.name == "Ben"]
    state = await finish(ben)
    assert (state.id, state.stage) == (MATCH_IN_PLAY, Stage.FINISHED)
    assert moves_of(world, MATCH_IN_PLAY)[: len(begun)] == begun != []
    assert world.sql("SELECT count(won) FROM sitters WHERE table_id = ?", state.id) == [(2,)]


@unfinished_dailies
@pytest.mark.usefixtures("quick_hard")
async def test_its_unfinished_daily_is_resumed_and_reaches_the_board(
    world, release, file, table_id
):
    [ada] = await upgrade(world, release / file, table_id)
    begun = moves_of(world, table_id)
    await ada.slash("daily")
    await ada.play()
    state = await finish(ada)
    assert (state.id, state.stage) == (table_id, Stage.FINISHED)
    assert moves_of(world, table_id)[: len(begun)] == begun
    [(score,)] = world.sql("SELECT score FROM attempts WHERE table_id = ?", state.id)
    on_board = "SELECT score FROM standings WHERE user_id = ? AND board LIKE '%2026-01-01'"
    assert (score,) in world.sql(on_board, ada.id)


@unfinished_dailies
async def test_the_attempt_resumes_and_a_newcomer_gets_the_same_deals(
    world, release, file, table_id
):
    [ada] = await upgrade(world, release / file, table_id)
    attempts = "SELECT table_id FROM attempts WHERE user_id = ?"
    moves = "SELECT count(*) FROM moves JOIN attempts USING (table_id) WHERE user_id = ?"
    [unfinished] = world.sql(attempts, ada.id)
    for person in (ada, await world.person("Ben")):
        await person.slash("daily")
        before = world.sql(moves, person.id)
        await person.play()
        assert world.sql(moves, person.id) > before
    assert world.sql(attempts, ada.id) == [unfinished]
    assert len(world.sql("SELECT DISTINCT seed FROM tables WHERE day IS NOT NULL")) == 1


@pytest.mark.usefixtures("quick_hard")
async def test_a_tournament_in_mid_round_is_played_to_its_placings(world):
    progress = (
        "SELECT status, (SELECT count(*) FROM tournament_placings WHERE tournament_id = id)"
        " FROM tournaments JOIN tournament_tables ON tournament_id = id WHERE table_id = ?"
    )
    people = await upgrade(world, HERE / "1.1.0" / "buttons.sqlite", TOURNAMENT_TABLE)
    assert world.sql(progress, TOURNAMENT_TABLE) == [("playing", 0)]
    for person in people:
        await person.slash("hand")
    state = await finish(people[0])
    await world.wait(60)
    assert (state.id, state.stage) == (TOURNAMENT_TABLE, Stage.FINISHED)
    assert world.sql(progress, TOURNAMENT_TABLE) == [("finished", 2)]


@pytest.mark.parametrize("file", sorted(HERE.glob("*/challenges.sqlite")))
@pytest.mark.usefixtures("quick_hard")
async def test_its_duels_league_and_puzzles_go_on(world, file):
    [ben] = await upgrade(world, file, LEAGUE_TABLE)
    begun = moves_of(world, LEAGUE_TABLE)
    duels = "SELECT closed FROM challenges WHERE kind = 'duel' ORDER BY id"
    assert world.sql(duels) == [(1,), (0,)]
    await ben.slash("puzzle")
    assert "Well spotted" in ben.last.text

    assert [(await finish(ben)).policy.kind for _ in range(2)] == ["league", "duel"]
    await world.wait(1)
    assert moves_of(world, LEAGUE_TABLE)[: len(begun)] == begun != []
    assert world.sql(duels) == [(1,), (1,)]
    await ben.slash("league")
    assert "Ada" in ben.last.text and "Each deal earns 1" in ben.last.text


def migrated(tmp_path, changes, query):
    """Change release 1.0.0's database, migrate it, and query it."""
    path = Path(shutil.copy(HERE / "1.0.0" / "database.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(changes)
    migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


@pytest.mark.parametrize(
    ("rated", "partner", "walked_out"),
    [(1, "", "S"), (0, "", ""), (1, "stays", ""), (1, "left", "NS")],
)
def test_a_team_that_the_first_release_erased_has_walked_out(tmp_path, rated, partner, walked_out):
    changes = f"""
        UPDATE tables SET stage = 'aside', settled = 0, rated = {rated} WHERE id = 1;
        UPDATE sitters SET user_id = -3, name = '', away = 1, has_left = 1
            WHERE table_id = 1 AND seat = 'S';
        INSERT INTO sitters SELECT 1, 'N', 5, 'Cleo', '', 1, 1, 0, {partner == "left"}, 0, NULL
            WHERE {bool(partner)};
    """
    query = "SELECT walked_out FROM tables WHERE id = 1"
    assert migrated(tmp_path, changes, query) == [(walked_out,)]


def test_the_first_releases_tokens_are_dropped(tmp_path):
    changes = "REPLACE INTO hands VALUES (4, 1, 2, 3, 'token', 0, 'en')"
    assert migrated(tmp_path, changes, "SELECT * FROM hands") == []
