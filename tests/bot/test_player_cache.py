"""One tiny compiled function stands in for the players, with numba's real cache."""

import errno
import os
import runpy
import shutil
from pathlib import Path

import numba
import pytest

from bot import player_cache
from bot.cli import maintenance
from bot.cli.compile import compile_players
from bot.errors import CannotStart
from bot.player_cache import load_at_start
from engine import players
from engine.coaching import trials
from engine.network import layers
from engine.search import conventions

SOURCE = """
from engine.search.compiling import entry

@entry
def double(number):
    return 2 * number
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load the function afresh, as a new process would."""
    (source := tmp_path / "tiny.py").write_text(SOURCE)
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))

    def load():
        double = runpy.run_path(str(source), run_name=players.__name__)["double"]
        monkeypatch.setattr(conventions, "advise", double)
        monkeypatch.setattr(players, "warm_up", lambda _: double(21))
        player_cache._load_once.cache_clear()
        return double

    yield load
    player_cache._load_once.cache_clear()


@pytest.mark.parametrize("suffix", [".nbi", ".nbc"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: data.index(b"\x94.") + 2][:100],
        lambda data: data[:-1],
        lambda data: data[: len(data) // 2].ljust(len(data), b"\0"),
        lambda data: data.replace(b"numba", b"nunba", 1),
    ],
    ids=["empty", "cut early", "cut late", "blanked", "one byte changed"],
)
def test_the_doctor_finds_a_damaged_file_and_the_start_mends_it(start, suffix, spoil):
    start()
    assert "will compile" in maintenance._players(None)
    player_cache.compile_all()
    [file] = player_cache.folder().glob(f"*{suffix}")
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    with pytest.raises(CannotStart, match=f"{file.name} is damaged"):
        maintenance._players(None)
    assert file.read_bytes() == spoilt

    start()
    player_cache.compile_all()
    assert "are whole" in maintenance._players(None)
    double = start()
    player_cache.compile_all()
    assert (double(4), double.stats.cache_hits.total()) == (8, 1)


def test_a_file_that_numba_writes_anew_is_not_taken_for_damaged(start):
    double = start()
    player_cache.compile_all()
    assert (double(0.5), player_cache.damaged()) == (1, [])
    player_cache.compile_all()
    double = start()
    assert (double(0.5), double(1), double.stats.cache_hits.total()) == (1, 2, 2)


def test_the_teachers_compiled_file_is_mended_and_loaded_too(start, monkeypatch, tmp_path):
    start()
    (source := tmp_path / "coaching" / "tiny.py").parent.mkdir()
    source.write_text(SOURCE)

    def load():
        double = runpy.run_path(str(source), run_name=trials.__name__)["double"]
        monkeypatch.setattr(trials, "play_move", double)
        monkeypatch.setattr(players, "warm_up", lambda _: double(21))
        player_cache.compile_all()
        return double

    [file] = Path(load().stats.cache_path).glob("*.nbc")
    file.write_bytes(b"")
    assert player_cache.damaged() == [file]
    assert load().signatures
    assert load().stats.cache_hits.total() == 1


def test_the_networks_compiled_file_is_mended_too(start, monkeypatch, tmp_path):
    start()
    (source := tmp_path / "network" / "tiny.py").parent.mkdir()
    source.write_text(SOURCE)
    double = runpy.run_path(str(source), run_name=layers.__name__)["double"]
    monkeypatch.setattr(layers, "consider", double)
    double(21)
    [file] = Path(double.stats.cache_path).glob("*.nbc")
    file.write_bytes(b"")
    with pytest.raises(CannotStart, match=f"{file.name} is damaged"):
        maintenance._players(None)
    player_cache.compile_all()
    assert not file.exists()


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (None, "No such file"),
        (lambda data: b"", "is damaged"),
        (lambda data: data[:-100], "is damaged"),
        (lambda data: b"version https://git-lfs.github.com/spec/v1", "is damaged"),
        (lambda data: data[:9999] + bytes([data[9999] ^ 1]) + data[10000:], "is damaged"),
    ],
    ids=["missing", "empty", "cut", "text", "one bit changed"],
)
def test_bad_weights_are_named_by_the_start_and_the_doctor(monkeypatch, tmp_path, spoil, fault):
    if spoil:
        whole = Path(layers.__file__).with_name("weights.npz").read_bytes()
        (tmp_path / "weights.npz").write_bytes(spoil(whole))
    monkeypatch.setattr(layers, "files", lambda _: tmp_path)
    monkeypatch.setattr(layers, "trained", layers.trained.__wrapped__)
    for check in (load_at_start, compile_players, lambda: maintenance._players(None)):
        with pytest.raises(CannotStart, match=f"weights.npz.*{fault}.*install belote again"):
            check()


def test_a_full_cache_disk_is_named_by_the_start_and_the_doctor(start, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    start()
    usage = shutil.disk_usage(tmp_path)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(CannotStart, match=r"cache.*No space left.*NUMBA_CACHE_DIR"):
        player_cache.compile_all()
    with pytest.raises(CannotStart, match=r"cache.* is full.*NUMBA_CACHE_DIR"):
        maintenance._players(None)


def test_players_that_no_folder_can_keep_are_compiled_at_each_start(start, monkeypatch, caplog):
    double = numba.njit(start().py_func)
    monkeypatch.setattr(conventions, "advise", double)
    monkeypatch.setattr(players, "warm_up", lambda _: double(21))
    assert load_at_start() == []
    assert double.signatures and "set NUMBA_CACHE_DIR" in caplog.text
    with pytest.raises(CannotStart, match=r"No folder.*NUMBA_CACHE_DIR"):
        compile_players()
    assert "every start compiles" in maintenance._players(None)


def test_a_start_compiles_nothing_and_loads_what_the_command_compiled(start, capsys):
    double = start()
    assert (load_at_start(), double.signatures) == (list(players.Tier), [])
    compile_players()
    assert str(player_cache.folder()) in capsys.readouterr().out
    double = start()
    assert (load_at_start(), double.stats.cache_hits.total()) == ([], 1)


def test_what_was_compiled_for_another_processor_is_left_to_compile_again(start, monkeypatch):
    start()
    compile_players()
    monkeypatch.setattr(type(start().targetctx.codegen()), "magic_tuple", lambda _: ("another",))
    assert load_at_start() == list(players.Tier)
    assert "will compile" in maintenance._players(None)
