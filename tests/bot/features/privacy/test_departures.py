import pytest
from simcord.backend import serializers

from bot.settings import Settings, Shards
from tests.bot.shortcuts import DAY, HOUR, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


def traces(world, guild):
    tables = world.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in tables if str(guild.id) in repr(world.sql(f"SELECT * FROM {name}"))}


async def remove_bot(world, *, heard=True):
    """Take the bot off the server, and return what puts it back."""
    backend = world.env.backend
    guild = backend.guilds.pop(world.guild.id)
    if heard:
        backend.emit("GUILD_DELETE", {"id": str(guild.id)})
        await world.env.settle()

    async def add_back():
        backend.guilds[guild.id] = guild
        joined = serializers.guild_create_payload(backend, guild)
        # With this key, it would be a server coming out of an outage.
        joined.pop("unavailable")
        backend.emit("GUILD_CREATE", joined)
        await world.env.settle()

    return add_back


@pytest.mark.parametrize("heard", [True, False], ids=["while running", "while down"])
async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world, heard):
    elsewhere = world.env.create_guild("Elsewhere")
    ben = await world.person("Ben", channel=elsewhere.create_text_channel("cards"))
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", level="easy")
    await play_daily(ada)
    await ben.slash("daily")
    kept, others = traces(world, world.guild), traces(world, elsewhere)
    await remove_bot(world, heard=heard)
    await world.restart()

    await world.restart(down=30 * DAY - 60)
    assert traces(world, world.guild) == kept | {"departures", "period_podiums"}
    await world.wait(60)
    assert traces(world, world.guild) == set()
    assert world.sql("SELECT name FROM sitters") == [("Ben",)]
    assert traces(world, elsewhere) == others | {"days_off", "period_podiums"}


async def test_adding_the_bot_back_keeps_the_data_and_gives_no_fresh_attempt(world):
    ada = await world.person("Ada")
    await play_daily(ada)
    add_back = await remove_bot(world)
    await add_back()
    await ada.slash("daily")
    assert "Rank **1** of 1" in ada.hand.text
    assert "departures" not in traces(world, world.guild)

    await remove_bot(world, heard=False)
    await world.restart()
    await add_back()
    await world.restart(down=31 * DAY)
    await ada.slash("leaderboard", period="all-time")
    assert "Ada" in ada.last.text


async def test_another_processs_servers_are_not_taken_for_gone(world):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", level="easy")
    bot = world.env.bot
    other = (1 - (world.guild.id >> 22) % 2,)
    bot.app.services[Shards].settings = Settings.model_construct(shard_count=2, shard_ids=other)
    bot._connection._remove_guild(bot.get_guild(world.guild.id))
    await world.wait(2 * HOUR)
    assert world.sql("SELECT * FROM departures") == []

    bot.app.services[Shards].settings = Settings.model_construct(
        shard_count=2, shard_ids=(1 - other[0],)
    )
    await world.wait(2 * HOUR)
    assert world.sql("SELECT guild_id FROM departures") == [(world.guild.id,)]
