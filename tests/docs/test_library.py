"""The library page is true: its examples run, and it names all that is exported."""

import doctest
import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

import bot
import engine
import render
from bot.cli import app
from examples import greedy

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "library.md"


def test_the_examples_run():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_the_example_player_is_the_one_shown_and_enters_the_arena(monkeypatch):
    page = PAGE.read_text("utf-8")
    shown = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert (ROOT / "examples" / "greedy.py").read_text("utf-8").endswith(shown)

    monkeypatch.chdir(ROOT)
    command = shlex.split(re.search(r"uv run belote (arena .*)", page)[1])
    result = CliRunner().invoke(app, [*command, "--pairs", "10"])
    assert result.exit_code == 0, result.output
    assert "examples.greedy:play" in result.output


def test_the_example_player_values_cards_by_the_contract():
    match = engine.Match.start(engine.COINCHE, engine.Seed(bytes(32)))
    for bid in ("80A", "pass", "pass", "pass"):
        match = match.play(bid)
    jack, ace = engine.parse_move("JS"), engine.parse_move("AH")
    assert greedy.play(replace(match.view(match.deal.turn), hand=(ace, jack)), b"") == jack


@pytest.mark.parametrize("package", [engine, render, bot])
def test_every_exported_name_is_documented(package):
    section = PAGE.read_text("utf-8").split(f"## `{package.__name__}`")[1].split("\n## ")[0]
    assert [name for name in package.__all__ if not re.search(rf"`{name}\b", section)] == []
