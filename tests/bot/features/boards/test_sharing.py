import csv

import discord
import pytest

from bot.languages import language
from tests.bot.features.boards.members import stand_members
from tests.bot.shortcuts import stand


@pytest.mark.parametrize("pace", [1])
async def test_a_posted_board_is_dated_and_in_the_servers_language_and_not_repeated(world):
    ada = await world.person("Ada", locale="fr")
    stand_members(world, "day 2026-01-01", [("Ben", 700)])
    stand(world, "day 2026-01-01", [(ada.id, "Ada", 10)])
    await ada.slash("leaderboard")
    board = ada.last
    await ada.press(board, "Publier")
    await ada.press(board, "Publier")
    (posted,) = world.public()
    assert "il y a moins d’une minute" in ada.last.text
    assert posted.text.startswith("**Daily Belote**\n🥇 Ben · **700**\n🥈 Ada · **10**\n")
    assert "1 January 2026" in posted.text and "As it stood on <t:" in posted.text
    for kind in ("week", "all-time"):
        told = await ada.refusal(board, f"belote:post-board:{kind}:2026-01-01.")
        assert "Personne ne figure" in told
    await world.wait(61)
    await ada.press(board, "Publier")
    assert len(world.public()) == 2


async def test_someone_who_cannot_write_cannot_post(world):
    mute = discord.PermissionOverwrite(send_messages=False)
    ada = await world.person("Ada")
    quiet = world.guild.create_text_channel("quiet", overwrites={ada.actor: mute})
    await world.env.settle()
    ada.channel = quiet
    stand_members(world, "all", [("Ben", 700)])
    await ada.slash("leaderboard", period="all-time")
    await ada.press(ada.last, "Post")
    assert "where you can’t write" in ada.last.text and world.public(quiet) == []


async def test_an_export_has_every_page_of_present_members_up_to_its_limit(world, monkeypatch):
    ada = await world.person("Ada")
    stand_members(world, "all", [("=1+1", 99), ("Zoé", 99), *((f"P{n}", n) for n in range(11))])
    stand(world, "all", [(5, "Gone", 500)])
    await ada.slash("leaderboard", period="all-time")
    board = ada.last

    async def export():
        await ada.press(board, "Export")
        return list(csv.DictReader(world.file(ada.last).decode("utf-8-sig").splitlines()))

    rows = [(one["rank"], one["player"], one["points"]) for one in await export()]
    assert rows[:3] == [("1", "'=1+1", "99"), ("1", "Zoé", "99"), ("3", "P10", "10")]
    assert len(rows) == 13 and "first" not in ada.last.text
    monkeypatch.setattr("bot.features.boards.leaderboard.MOST_EXPORTED", 5)
    assert len(await export()) == 5
    assert "the first 5 lines. This board has 13." in ada.last.text


@pytest.mark.parametrize(
    "rest",
    ["nothing:1", "week:soon", "last-month:0001-01-01", "week:9999-12-31", "season:x", "season:2"],
)
async def test_a_board_that_does_not_exist_is_refused(world, rest):
    ada = await world.person("Ada")
    await ada.slash("leaderboard")
    await ada.forge(ada.last, f"belote:export-board:{rest}.")
    assert ada.last.text == language("en")("refuse-unknown-button")


async def test_an_export_is_in_its_readers_language(world):
    ada = await world.person("Ada", locale="fr")
    stand_members(world, "week 2025-12-22", [("Zoé;=1+1", 99)])
    await ada.slash("leaderboard", period="last-week")
    await ada.press(ada.last, "Exporter")
    assert "Du 22 au 28 décembre 2025" in ada.last.text
    (row,) = csv.DictReader(world.file(ada.last).decode("utf-8-sig").splitlines(), delimiter=";")
    assert (row["joueur"], row["points"]) == ("Zoé;'=1+1", "99") and ada.last.labels == []
    await ada.forge(ada.last, "belote:export-board:week:2025-12-22:semicolons.")
    assert ada.last.text == language("fr")("refuse-unknown-button")
