import sqlite3

import discord
import pytest

from bot.features.boards.store import PodiumStore
from bot.languages import language
from bot.settings import Settings, Shards
from tests.bot.features.boards.members import stand_members
from tests.bot.features.settings.test_preferences import forget
from tests.bot.kills import Kills
from tests.bot.shortcuts import DAY, HOUR, finish, jump_to, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


@pytest.fixture
async def ada(world):
    await jump_to(world, "2026-01-01 23:50")
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", **{"results-channel": world.channel})
    return ada


async def test_midnight_posts_the_podium_once_with_a_button_for_the_new_day(world, ada):
    score = (await play_daily(ada)).policy.result.score
    stand_members(world, "day 2026-01-01", [("Ben", 5000), ("Cleo", 5000), ("Dan", 0)])
    await world.wait(599)
    assert world.posts() == []
    await world.wait(1)
    await world.restart()
    await world.wait(2 * HOUR)

    (podium,) = world.posts()
    assert f"🥇 Ben · **5000**\n🥇 Cleo · **5000**\n🥉 Ada · **{score}**\n" in podium.text
    assert "Dan" not in podium.text and "1 January 2026" in podium.alt
    await ada.press(podium, "Play today’s daily")
    assert ada.hand.moves and world.sql("SELECT max(day) FROM attempts") == [("2026-01-02",)]


async def test_the_podium_waits_for_the_last_attempt(world, ada):
    await ada.slash("daily")
    await world.wait(HOUR)
    assert world.posts() == []
    await finish(ada)
    assert "🥇 Ada" in world.posts()[0].text


async def test_an_attempt_left_unfinished_holds_the_podium_for_an_hour_only(world, ada):
    await ada.slash("daily")
    await world.wait(HOUR + 599)
    assert world.posts() == []
    await world.wait(1)
    assert "Nobody finished" in world.posts()[0].text


async def test_days_of_downtime_give_one_late_podium_and_then_one_a_day(world, ada):
    await play_daily(ada)
    await world.restart(down=5 * DAY)
    await world.restart()
    day, week = world.posts()
    assert "1 January" in day.text and "Podium of the week" in week.text
    await world.wait(DAY + HOUR)
    assert ["6 January" in post.text for post in world.posts()] == [False, False, True, False]


@pytest.mark.parametrize(("status", "posts"), [(503, 1), (403, 0)])
async def test_a_post_is_tried_again_only_if_discord_was_at_fault(world, ada, status, posts):
    world.env.inject_error("POST", "/channels/*/messages", status=status)
    await world.wait(HOUR)
    assert len(world.posts()) == posts


async def test_another_process_leaves_the_podium_to_the_servers_own(world, ada):
    bot = world.env.bot
    other = (1 - (world.guild.id >> 22) % 2,)
    bot.app.services[Shards].settings = Settings.model_construct(shard_count=2, shard_ids=other)
    await world.wait(HOUR)
    assert world.posts() == []
    await world.restart()
    assert len(world.posts()) == 1


async def test_sundays_podium_opens_its_own_day_and_week_whenever_it_is_pressed(world, ada):
    await jump_to(world, "2026-01-04 23:50")
    stand_members(world, "day 2026-01-04", [(f"P{score}", score) for score in range(11)])
    stand_members(world, "week 2025-12-29", [("Weekly", 77)])
    await world.wait(HOUR)
    podium = world.posts()[-2]

    await ada.press(podium, "Leaderboard")
    assert "**Yesterday**\n🥇 P10" in ada.last.text
    await world.wait(DAY)
    await ada.press(ada.last, "Next")
    assert "**Daily Belote**\n`11` P0" in ada.last.text and "4 January 2026" in ada.last.text
    await ada.choose(ada.last, "today")
    assert "Nobody is on this board yet" in ada.last.text

    await ada.press(podium, "The week")
    assert "Weekly" in ada.last.text and "29 December 2025 to 4 January 2026" in ada.last.text


async def test_a_forbidden_channel_shows_and_its_lost_podium_can_be_posted_once(world, ada):
    backend, everyone = world.env.backend, world.guild.default_role
    mute = {everyone: discord.PermissionOverwrite(send_messages=False)}
    results = world.guild.create_text_channel("results")
    await world.env.settle()
    await ada.slash("settings", **{"results-channel": results})
    assert "⚠️" not in ada.last.text
    (closed,) = backend.get_channel(
        world.guild.create_text_channel("x", overwrites=mute).id
    ).overwrites
    backend.set_overwrite(results.id, closed)
    await world.wait(HOUR)
    await world.restart()

    await ada.slash("settings")
    assert "without **Send Messages**" in ada.last.text and "Post it now" not in ada.last.labels
    assert "The podium of 1 January 2026 couldn’t be posted" in ada.last.text
    await ada.slash("settings", **{"results-channel": world.channel})
    settings, ben = ada.last, await world.person("Ben")
    assert "Manage Server" in await ben.refusal(settings, "belote:post-podium:2026-01-01.")
    assert world.posts() == []
    await ada.press(settings, "Post it now")
    await ada.forge(settings, "belote:post-podium:2026-01-01.")
    assert ["1 January" in post.text for post in world.posts()] == [True]
    assert "⚠️" not in settings.text


async def test_a_deleted_channel_is_told_to_a_manager_who_plays_and_to_nobody_else(world, ada):
    results, ben = world.guild.create_text_channel("results"), await world.person("Ben")
    await ada.slash("settings", **{"results-channel": results})
    world.env.backend.delete_channel(results.id)
    await world.env.settle()

    await ada.slash("settings")
    assert "has been deleted" in ada.last.text and f"<#{results.id}>" not in ada.last.text
    for person in (ada, ben):
        await person.slash("daily")
    assert "has been deleted" in ada.sees()[-2].text and ada.last.moves
    assert len(ben.sees()) == 1


@pytest.mark.parametrize("name", ["Ben", "Former player"])
async def test_a_winner_who_has_left_or_was_forgotten_keeps_each_place(world, ada, name):
    ben = await world.person("Ben")
    score = (await play_daily(ben)).policy.result.score
    if name == "Ben":
        world.env.backend.remove_member(world.guild.id, ben.id)
    else:
        await forget(ben)
    await world.wait(HOUR)
    first = f"🥇 {name} · **{score}**"
    assert first in world.posts()[0].text and "1 player" in world.posts()[0].text
    for period in ("yesterday", "week", "month"):
        await ada.slash("leaderboard", period=period)
        assert first in ada.last.text
    await ada.slash("leaderboard", period="all-time")
    assert name not in ada.last.text


async def test_a_result_and_its_share_keep_their_rank_when_the_winner_leaves(world, ada):
    (ben,) = stand_members(world, "day 2026-01-01", [("Ben", 5000)])
    await play_daily(ada)
    result = ada.hand
    world.env.backend.remove_member(world.guild.id, ben.id)
    await ada.slash("leaderboard")
    await ada.press(result, "Share")
    assert language("en")("daily-rank", rank=2, players=2) in world.posts()[0].text


async def test_a_kill_at_any_step_neither_loses_a_podium_nor_repeats_it(world, ada, monkeypatch):
    await jump_to(world, "2026-01-01 23:59")
    stand_members(world, "week 2025-12-29", [("Weekly", 77)])
    await world.wait(59)
    kills = Kills(
        world, monkeypatch, lambda db: db.execute("SELECT sum(settled) FROM days").fetchall()
    )
    await world.wait(1)
    await kills.recover()
    kills.close()
    assert len(kills.stages) == 3, "killed once the day was settled, and once the podium was sent"
    assert ["1 January" in post.text for post in world.posts()] == [True]


async def test_a_podium_outlasts_a_long_failure_of_discord_and_a_restart(world, ada):
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=12)
    await world.wait(600 + 400)
    await world.restart()
    assert world.posts() == []
    await world.wait(600)
    assert ["1 January" in post.text for post in world.posts()] == [True]


async def test_a_podium_is_not_sent_again_while_the_disk_refuses_to_note_it(
    world, ada, monkeypatch
):
    async def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(PodiumStore, "drop", full)
        await world.wait(1200)
    await world.wait(60)
    await world.restart()
    assert len(world.posts()) == 1


@pytest.mark.parametrize("owed_already", [False, True])
async def test_a_podium_due_at_start_up_waits_for_its_servers_language_and_zone(
    world, monkeypatch, owed_already
):
    def named_only(guild, data):
        """Keep what Discord's READY gives of a server."""
        held.append((guild, data))
        load(guild, {"id": data["id"], "unavailable": True})

    held, load = [], discord.Guild._from_data
    world.env.backend.guilds[world.guild.id].preferred_locale = "fr"
    await jump_to(world, "2026-01-01 22:50")
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings", **{"results-channel": world.channel})
    world.sql("UPDATE servers SET settings = json_remove(settings, '$.time_zone')")
    if owed_already:
        world.env.inject_error("POST", "/channels/*/messages", status=503)
        await world.wait(601)
    with monkeypatch.context() as patch:
        patch.setattr(discord.Guild, "_from_data", named_only)
        await world.restart(down=1200)
        await world.wait(60)
    assert world.posts() == []

    load(*held[-1])
    await world.wait(15)
    assert ["1er janvier" in post.text for post in world.posts()] == [True]
    query = "SELECT day, datetime(ends_at, 'unixepoch') FROM days WHERE NOT settled"
    assert world.sql(query) == [("2026-01-02", "2026-01-02 23:00:00")]
