import asyncio
import re

import discord
import pytest

from tests.bot.features.boards.members import stand_members
from tests.bot.shortcuts import stand


@pytest.fixture
def requests(monkeypatch):
    """The ids of each request for members."""
    asked, query = [], discord.Guild.query_members

    def counted(guild, **named):
        asked.append(named["user_ids"])
        return query(guild, **named)

    monkeypatch.setattr(discord.Guild, "query_members", counted)
    return asked


def ranks(screen):
    return [(int(rank), name) for rank, name in re.findall(r"Rank (\d+), (.+?), \d+\.", screen.alt)]


async def test_a_board_follows_nicknames_departures_and_returns(world):
    ada, backend = await world.person("Ada"), world.env.backend
    ben, cleo, _ = stand_members(world, "all", [("Ben", 30), ("Cleo", 20), ("Dan", 20)])
    backend.remove_member(world.guild.id, ben.id)
    backend.edit_member(world.guild.id, cleo.id, {"nick": "Cléopâtre"})
    await ada.slash("leaderboard", period="all-time")
    assert ranks(ada.last) == [(1, "Cléopâtre"), (1, "Dan")] and "2 players" in ada.last.text

    # A result that is counted while he is away is his when he returns.
    world.sql("UPDATE standings SET score = 40 WHERE user_id = ?", ben.id)
    await world.restart()
    await ada.slash("leaderboard", period="all-time")
    assert "2 players" in ada.last.text
    world.env.backend.add_member(world.guild.id, ben.id, nick="Benoît")
    await world.wait(61)
    await ada.slash("leaderboard", period="all-time")
    assert ranks(ada.last) == [(1, "Benoît"), (2, "Cléopâtre"), (2, "Dan")]
    assert world.sql("SELECT score, people FROM score_counts ORDER BY 1") == [(20, 2), (40, 1)]


async def test_a_page_is_filled_up_and_turning_it_asks_discord_nothing_more(world, requests):
    ada = await world.person("Ada")
    members = stand_members(world, "all", [(f"P{place}", 5) for place in range(25)])
    for member in members[:12]:
        world.env.backend.remove_member(world.guild.id, member.id)
    await ada.slash("leaderboard", period="all-time")
    assert [name for _, name in ranks(ada.last)] == [f"P{place}" for place in range(12, 22)]
    await ada.press(ada.last, "Next")
    assert [name for _, name in ranks(ada.last)] == ["P22", "P23", "P24"]
    assert [len(ids) for ids in requests] == [25]


async def test_a_board_is_shown_as_stored_if_discord_does_not_answer(world, monkeypatch):
    async def unanswered(guild, **named):
        await asyncio.sleep(30)

    monkeypatch.setattr(discord.Guild, "query_members", unanswered)
    ada = await world.person("Ada")
    stand_members(world, "all", [("Ben", 30)])
    await ada.slash("leaderboard", period="all-time")
    await world.wait(1)
    assert ranks(ada.last) == [(1, "Ben")]


async def test_namesakes_go_by_their_usernames(world):
    ada, ben = [await world.person(name, nick="Alex") for name in ("ada", "ben")]
    stand(world, "all", [(ada.id, "Alex", 30), (ben.id, "Alex", 20)])
    await ben.slash("leaderboard", period="all-time")
    assert ranks(ben.last) == [(1, "ada"), (2, "ben")]
    assert "🥈 ben · **20** ← you" in ben.last.text


async def test_the_count_of_players_leaves_out_someone_far_down_who_has_left(world, requests):
    ada = await world.person("Ada")
    members = stand_members(world, "all", [(f"P{place}", 500 - place) for place in range(130)])
    for member in (members[70], members[-1]):
        world.env.backend.remove_member(world.guild.id, member.id)
    await ada.slash("leaderboard", period="all-time")
    assert "128 players" in ada.last.text and [len(ids) for ids in requests] == [100, 30]


async def test_a_board_too_long_to_ask_about_at_once_is_gone_through_in_turns(world, monkeypatch):
    monkeypatch.setattr("bot.features.rankings.members._OTHERS_CHECKED", 40)
    ada = await world.person("Ada")
    members = stand_members(world, "all", [(f"P{place}", 500 - place) for place in range(70)])
    world.env.backend.remove_member(world.guild.id, members[-1].id)
    for _ in range(2):
        await ada.slash("leaderboard", period="all-time")
        await world.wait(61)
    assert "69 players" in ada.last.text
