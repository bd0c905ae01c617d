import json

import discord
import pytest

from bot.store.preferences import Preferences
from engine.players import Level
from tests.bot.features.challenges.challengers import (
    message_of,
    moderate,
    people,
    play_first_deal,
    play_week,
    run_out,
)
from tests.bot.features.settings.test_preferences import forget, traces
from tests.bot.kills import Kills
from tests.bot.shortcuts import DAY, HOUR, jump_to, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


def fill(world, *sizes):
    """Add made-up members who have played: P1 best, then P2, and so on."""
    [(week,)] = world.sql("SELECT max(id) FROM challenges")
    places = [division for division, size in enumerate(sizes, 1) for _ in range(size)]
    for number, division in enumerate(places, 1):
        world.sql(
            "INSERT INTO contenders (challenge_id, guild_id, user_id, name, username, division,"
            " deals) VALUES (?, ?, ?, ?, '', ?, ?)",
            *(week, world.guild.id, number, f"P{number}", division),
            json.dumps([[900 - number, "made", None]] * 8),
        )


def members(world):
    return dict(
        world.sql(
            "SELECT name, division FROM contenders JOIN challenges ON challenges.id = challenge_id"
            " WHERE NOT closed"
        )
    )


async def test_three_friends_play_a_week_with_no_organiser(world):
    await jump_to(world, "2026-01-09 22:00")
    ada, ben, cleo = await people(world, "Ada", "Ben", "Cleo")
    await ada.slash("league")
    assert "You’re in the league" in ada.last.text
    await play_week(ada)
    await play_week(ben, Level.EASY)
    await cleo.press(first := message_of(world), "Play the 8 deals")
    assert len(world.public()) == 1 and "✅ Ada\n✅ Ben\n🃏 Cleo" in first.text
    assert "🥇 Ada" in ben.last.text and "🥈 Ben" in ben.last.text

    await world.wait(2 * DAY + 2 * HOUR - 1)
    assert len(world.public()) == 1
    await world.wait(1)
    monday = message_of(world)
    assert "🥇 Ada" in first.alt and "🥉 Cleo · 0" in first.alt and first.labels == ["Standings"]
    assert "week 2" in monday.text and "Last week’s title: **Ada**" in monday.text
    assert members(world) == {"Ada": 1, "Ben": 1, "Cleo": 1}

    await ben.slash("leaderboard", period="season")
    await ben.press(ben.last, "Hall of fame")
    await ben.press(ben.last, "League champions")
    assert "League, week 1" in ben.last.text and "🥇 Ada" in ben.last.text


async def test_whoever_finishes_first_is_told_why_they_have_no_points(world):
    ada, ben = await people(world, "Ada", "Ben")
    await play_week(ada)
    assert "Points will come" in ada.last.text
    await play_week(ben)
    assert "Points will come" not in ada.last.text and "Each deal earns 1" in ada.last.text


async def test_mondays_message_says_who_moved(world):
    [ada] = await people(world, "Ada")
    await play_week(ada)
    fill(world, 7, 8)
    await run_out(world)
    assert "Up: P8, P9\n🔽 Down: Ada, P7" in message_of(world).text
    assert members(world)["Ada"] == 2
    await ada.slash("league")
    assert "**Division 2**" in ada.last.text
    await ada.press(ada.last, "‹ Week 1")
    assert "← you 🔽" in ada.last.text
    await ada.press(ada.last, "Week 2 ›")
    await ada.press(ada.last, "Champions")
    await ada.press(ada.last, "Week 2 ›")
    assert "week 2" in ada.last.text and "Play the 8 deals" in ada.last.labels
    await ada.slash("history")
    assert "Rank 8 of 8" in ada.last.text
    await ada.slash("stats")
    assert "League weeks: **1** · won: **0**" in ada.last.text


async def test_two_missed_weeks_bench_a_member_until_they_come_back(world):
    ada, ben = await people(world, "Ada", "Ben")
    await ben.slash("league")
    for _ in range(2):
        assert "Ben" in members(world)
        await play_week(ada)
        await run_out(world)
    assert members(world) == {"Ada": 1} and "On the bench: Ben" in message_of(world).text
    await ben.slash("league")
    assert members(world) == {"Ada": 1, "Ben": 1}

    for _ in range(2):
        await run_out(world)
    assert members(world) == {} and world.sql("SELECT count(*) FROM challenges") == [(4,)]
    await ada.slash("league")
    assert members(world) == {"Ada": 1} and "week 5" in message_of(world).text


async def test_leaving_keeps_a_begun_attempt_in_its_week(world):
    ada, ben, cleo = await people(world, "Ada", "Ben", "Cleo")
    await play_week(ada)
    await cleo.slash("league")
    await ben.slash("league")
    for person in (ada, ben):
        await person.slash("league")
        for label in ("Leave the league", "Stay", "Leave the league"):
            await person.press(person.last, label)
        assert "You give up your place" in person.last.text and "Ben" in members(world)
        assert world.sql("SELECT declined FROM contenders WHERE user_id = ?", person.id) == [(0,)]
        await person.press(person.last, "Leave the league")
    assert members(world) == {"Ada": 1, "Cleo": 1}
    await run_out(world)
    assert members(world) == {"Cleo": 1} and "title: **Ada**" in message_of(world).text


async def test_a_week_that_nobody_finished_has_no_champion(world):
    [ada] = await people(world, "Ada")
    await ada.slash("league")
    await ada.act(ada.last, "league-play")
    await play_first_deal(ada)
    await run_out(world)
    assert "week 2" in message_of(world).text and "title" not in message_of(world).text
    await ada.slash("league")
    await ada.press(ada.last, "Champions")
    assert "week 1" in ada.last.text and "Ada" not in ada.last.text


async def test_a_manager_switches_it_off_and_the_divisions_wait(world):
    [ada] = await people(world, "Ada", moderator=True)
    await ada.slash("league")
    fill(world, 7, 8)
    before = members(world)
    await ada.slash("settings", league=False)
    assert "League: **off**" in ada.last.text and not message_of(world).buttons
    await ada.slash("league")
    assert "switched off" in ada.last.text
    await run_out(world)
    assert members(world) == {} and len(world.public()) == 1
    await ada.slash("settings", league=True)
    await ada.slash("league")
    assert members(world) == before


async def test_a_voided_week_counts_for_nothing_and_a_barred_member_is_out(world):
    ada, ben = await people(world, "Ada", "Ben")
    [manager] = await people(world, "Mo", moderator=True)
    table = (await play_week(ada)).id
    await play_week(ben, Level.EASY)
    await moderate(manager, ada, table)
    assert "set your result aside" in ada.last.text
    assert "🥇 Ben" in ben.last.text and "Ada" not in ben.last.text + message_of(world).text
    await moderate(manager, ada, "Bar from ranked play")
    await run_out(world)
    assert members(world) == {"Ben": 1} and "title: **Ben**" in message_of(world).text
    await ada.slash("league")
    assert "barred" in ada.last.text


async def test_a_forgotten_champion_keeps_the_place_and_gets_no_second_attempt(world):
    ada, ben = await people(world, "Ada", "Ben")
    await play_week(ada)
    await play_week(ben, Level.EASY)
    await forget(ada)
    assert traces(world, ada) == set() and "🥇 Former player" in ben.last.text
    await ada.slash("league")
    assert "already had your attempt" in ada.last.text and traces(world, ada) == set()
    await run_out(world)
    assert members(world) == {"Ben": 1} and "title: **Former player**" in message_of(world).text


async def test_downtime_lengthens_the_week_and_benches_nobody(world):
    [ada] = await people(world, "Ada")
    await ada.slash("league")
    [(closes_at,)] = world.sql("SELECT closes_at FROM challenges")
    await world.restart(down=30 * DAY)
    [(later, missed)] = world.sql("SELECT closes_at, missed FROM challenges, contenders")
    assert later - closes_at >= 30 * DAY and missed == 0


async def test_a_kill_at_any_stage_moves_everyone_once(world, monkeypatch):
    [ada] = await people(world, "Ada")
    await ada.slash("league")
    await ada.act(ada.last, "league-play")
    fill(world, 7, 8)
    await world.wait(300)

    def stage(db):
        return (
            db.execute(
                "SELECT closed, shown = revision, message_id > 0 FROM challenges"
            ).fetchall(),
            db.execute("SELECT stage FROM tables").fetchall(),
        )

    kills = Kills(world, monkeypatch, stage)
    await run_out(world)
    await kills.recover()
    kills.close()
    assert len(kills.stages) >= 6 and len(world.public()) == 2
    assert world.sql("SELECT closed FROM challenges") == [(1,), (0,)]
    assert sorted(name for name, division in members(world).items() if division == 1) == [
        *("P1", "P2", "P3", "P4", "P5", "P6", "P8", "P9")
    ]


async def test_mondays_message_holds_a_full_league_of_the_worst_names(world):
    [ada] = await people(world, "Ada", locale="fr")
    await ada.slash("league")
    fill(world, 7, 8, 8, 8, 8)
    level = json.dumps([[900, "made", None]] * 8)
    world.sql("UPDATE contenders SET name = ? || id, deals = ?", "<" * 30, level)
    world.sql("UPDATE contenders SET deals = NULL, missed = 1 WHERE division = 5")
    await run_out(world)
    monday = message_of(world).text
    assert monday.count("⏳") == 24 and all(mark in monday for mark in "🏆🔼🔽💤")


@pytest.mark.parametrize("deleted", [True, False])
async def test_a_league_that_has_lost_its_channel_moves_to_where_it_is_next_used(world, deleted):
    first = world.guild.create_text_channel("first")
    ada, ben = await world.person("Ada", channel=first), await world.person("Ben")
    await ada.slash("league")
    await ben.slash("league")
    assert world.public() == []
    if deleted:
        world.env.backend.delete_channel(first.id)
    else:
        with world.env._bot_scope():
            channel = world.env.bot.get_channel(first.id)
            mute = discord.PermissionOverwrite(send_messages=False)
            await channel.set_permissions(channel.guild.me, overwrite=mute)
    await world.env.settle()
    await ben.slash("league")
    await run_out(world)
    assert len(world.public()) == 2 and "week 2" in message_of(world).text


async def test_a_week_states_the_servers_house_rules(world):
    [ada] = await people(world, "Ada")
    with world.env._bot_scope():
        preferences = world.env.bot.app.services[Preferences]
        await preferences.change_server(world.guild.id, house_rules={"clockwise": True})
    await ada.slash("league")
    assert all("House rules: **clockwise**" in one.text for one in (ada.last, message_of(world)))
