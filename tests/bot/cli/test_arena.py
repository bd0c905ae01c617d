import re
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture(autouse=True)
def own_players(tmp_path, monkeypatch):
    (tmp_path / "arena_guest.py").write_text(
        "def first(view, key):\n    return view.legal[0]\n\n"
        "def cheat(view, key):\n    return None\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.delitem(sys.modules, "arena_guest", raising=False)


def arena(arguments):
    return CliRunner().invoke(app, ["arena", "--pairs", "10", "--jobs", "1", *arguments.split()])


def words(result):
    """The output without the box that Typer draws round an error."""
    return " ".join(re.sub(r"\x1b\[[\d;]*m|[│|]", "", result.output).split())


def test_it_prints_the_margin_and_the_win_rate_with_intervals():
    result = arena("medium easy --matches --target 101 --rules Casual --declarations")
    assert result.exit_code == 0
    assert "medium against easy: 10 match pairs, casual rules" in result.stdout
    assert re.search(r"Margin +\+[\d.]+ points a match \([-+][\d.]+ to \+[\d.]+\)", result.stdout)
    assert re.search(r"Win rate +[\d.]+% \([\d.]+% to [\d.]+%\)", result.stdout)


def test_ones_own_player_gets_the_same_result_in_one_process_or_two():
    alone = arena("arena_guest:first+easy medium")
    assert "Margin    -" in alone.stdout
    assert arena("arena_guest:first+easy medium --jobs 2").stdout == alone.stdout
    assert arena("arena_guest:first+easy medium --seed other").stdout != alone.stdout


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("master", "'master' is not easy, medium, hard, expert"),
        ("easy+", "'' is not easy, medium, hard"),
        ("nowhere:play", "can't import nowhere"),
        ("arena_guest:play", "arena_guest has no function play"),
    ],
)
def test_an_unknown_player_is_named(name, error):
    result = arena(f"{name} easy")
    assert result.exit_code == 2
    assert error in words(result)


def test_an_illegal_move_stops_the_arena_with_one_sentence():
    result = arena("arena_guest:cheat easy")
    assert result.exit_code == 1
    assert "returned None, not one of" in result.output
