"""Freeze a release, once its version is raised: `uv run pytest -s -n0 tests/releases/make.py`."""

import json
import re
from functools import partial
from importlib.metadata import version
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store.database import Database
from engine.game.rules import RULES_VERSION
from tests.bot.features.challenges.challengers import message_of, people, play_duel, play_week
from tests.bot.features.puzzles.solvers import right_and_wrong
from tests.bot.shortcuts import finish, play_daily
from tests.releases.contents import contents
from tests.releases.play import fingerprints
from tests.releases.surfaces import command_line, slash_commands

RELEASE = Path(__file__).with_name(version("belote-discord"))
EXAMPLE = Path(__file__).parents[2] / ".env.example"


def new(name):
    RELEASE.mkdir(exist_ok=True)
    if (RELEASE / name).exists():
        pytest.fail(f"{RELEASE.name}/{name} is released, and is never made again")
    return RELEASE / name


def write(name, data):
    new(name).write_text(json.dumps(data, indent=1, ensure_ascii=False) + "\n", "utf-8")


def button_for(person, pattern):
    moves = person.hand.moves
    return next((moves[move] for move in moves if re.fullmatch(pattern, move)), None)


async def test_make_the_surfaces(world):
    write("commands.json", slash_commands(world))
    write("command-line.json", command_line())
    names = re.findall(r"^#? ?([A-Z_]+)=", EXAMPLE.read_text("utf-8"), re.MULTILINE)
    write("settings.json", sorted(set(names)))


def test_make_the_rules():
    write("rules.json", {"version": RULES_VERSION, "fingerprints": fingerprints()})


async def test_make_the_move_buttons(world):
    # Ids come from the clock. These must differ from those of any simulation that has just begun.
    await world.wait(60)
    world.guild = world.env.create_guild()
    buttons = []
    for kind, pattern in (("pass", "pass"), ("take", "[SHDC]"), ("card", "[7-9TJQKA][SHDC]")):
        world.channel = world.guild.create_text_channel(kind)
        [person] = await world.deal(1)
        offered = partial(button_for, person, pattern)
        await world.play([person], until=offered)
        buttons.append(offered())
    world.sql("VACUUM INTO ?", str(new("buttons.sqlite")))
    print(f"For MOVE_BUTTONS in test_buttons.py: {buttons}")


async def test_make_the_download(world):
    [ada] = await world.deal(1, rules="federation", declarations=True, target=301)
    await finish(ada)
    await ada.act(world.table, "download")
    new("match.jsonl").write_bytes(world.file(ada.last))
    for command in ("analyse", "verify"):
        result = CliRunner().invoke(app, [command, str(RELEASE / "match.jsonl")])
        new(f"match-{command}.txt").write_text(result.stdout, "utf-8")


async def test_make_the_database(world):
    ada, ben = await world.deal(2, rules="federation", target=501, declarations=True)
    await finish(ada)
    await play_daily(ben)
    await ben.slash("preferences", **{"four-colours": True})

    await ada.slash("start", rules="casual")
    await ada.act(world.table, "deal")
    await world.play([ada], until=lambda: "On the table" in world.table.alt)
    await ada.slash("leave")

    await ben.slash("start", level="easy")
    await ada.act(world.table, "partner")
    await ben.act(world.table, "deal")
    await world.play([ada, ben], until=lambda: "Last trick" in world.table.alt)
    await ada.slash("daily")

    admin = await world.person("Mo", moderator=True)
    await admin.slash("settings", **{"language": "fr", "time-zone": "Paris", "turn-clock": 60})
    await admin.slash("start", world.guild.create_text_channel("other"))

    world.sql("VACUUM INTO ?", str(new("database.sqlite")))
    write("database.json", await contents(world.env.bot.app.services[Database]))


async def test_make_the_half_done_daily(world):
    ada = await world.person("Ada")
    await ada.slash("daily")
    # Two of its four deals are counted, and the third is some way into its cards.
    third = "SELECT 1 FROM moves WHERE deal >= 3 AND number >= 16"
    await world.play([ada], until=lambda: world.sql(third))
    assert world.sql("SELECT stage, deal FROM tables") == [("playing", 3)]
    world.sql("VACUUM INTO ?", str(new("daily.sqlite")))


async def test_make_the_challenges(world):
    """Ben has a duel and a puzzle behind him, and has begun a second duel and the league's week."""
    ada, ben = await people(world, "Ada", "Ben")
    await ada.slash("challenge", member=ben.actor, deals=2)
    await finish(ada)
    await play_duel(ben)
    await ada.press(message_of(world), "Revenge")
    await finish(ada)
    await ben.act(message_of(world), "duel-play")
    await play_week(ada)
    await ben.slash("league")
    await ben.act(ben.last, "league-play")
    await ben.play()
    await ben.slash("puzzle")
    await ben.forge(ben.last, right_and_wrong(world, ben.last)[0])
    world.sql("VACUUM INTO ?", str(new("challenges.sqlite")))
