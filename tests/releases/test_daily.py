"""A daily that the first release left half done goes on after the upgrade."""

import shutil
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import pytest

from bot import create_bot

DATABASE = Path(__file__).parent / "1.0.0" / "database.sqlite"
SERVER, HALF_WAY = 1456074443980800009, 1456074443980800013


@pytest.fixture
async def ada(world):
    """Who was half-way through the day's attempt when the bot was upgraded."""
    env = world.env
    ids = chain([SERVER], iter(env.backend.snowflake, None))
    with patch.object(env.backend, "snowflake", side_effect=ids):
        world.guild = env.create_guild()
    world.channel = world.guild.create_text_channel("belote")
    with patch.object(env.backend, "snowflake", side_effect=[HALF_WAY]):
        user = env.create_user("Ada")
    with patch.object(env, "create_user", return_value=user):
        person = await world.person("Ada")
    await env.bot.app.close()
    shutil.copy(DATABASE, world.path)
    env.backend.advance_clock(60)
    await env.restart_bot(create_bot())
    return person


async def test_the_attempt_resumes_and_a_newcomer_gets_the_same_deals(world, ada):
    attempts = "SELECT table_id FROM attempts WHERE user_id = ?"
    moves = "SELECT count(*) FROM moves JOIN attempts USING (table_id) WHERE user_id = ?"
    [half_done] = world.sql(attempts, ada.id)
    for person in (ada, await world.person("Ben")):
        await person.slash("daily")
        before = world.sql(moves, person.id)
        await person.play()
        assert world.sql(moves, person.id) > before
    assert world.sql(attempts, ada.id) == [half_done]
    assert len(world.sql("SELECT DISTINCT seed FROM tables WHERE day IS NOT NULL")) == 1
