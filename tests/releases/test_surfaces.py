"""What could be typed to a release can be typed today: commands, flags and settings."""

import json

import pytest

from bot.settings import load_settings
from tests.releases.surfaces import breaks, command_line, slash_commands

SETTINGS = {
    "DISCORD_TOKEN": "a.token",
    "BELOTE_DB": "other.db",
    "BELOTE_PACE": "2.5",
    "BELOTE_SECRET": "a secret",
    "BELOTE_MAX_TABLES": "7",
    "BELOTE_MAX_SERVER_TABLES": "3",
    "BELOTE_SHARD_COUNT": "4",
    "BELOTE_SHARD_IDS": "0,1",
    "BELOTE_API_URL": "http://localhost:1/api",
    "BELOTE_GATEWAY_URL": "ws://localhost:1",
    "BELOTE_CDN_URL": "http://localhost:1",
    "BELOTE_PRIVACY_URL": "https://example.org/privacy",
    "BELOTE_CONTACT": "belote@example.org",
}


def frozen(release, name):
    return json.loads((release / name).read_text("utf-8"))


async def test_its_slash_commands_are_all_registered(release, world):
    assert list(breaks(frozen(release, "commands.json"), slash_commands(world))) == []


def test_its_command_line_is_all_accepted(release):
    assert list(breaks(frozen(release, "command-line.json"), command_line())) == []


def test_each_of_its_settings_has_an_effect(release, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    before = load_settings()
    for name in frozen(release, "settings.json"):
        monkeypatch.setenv(name, SETTINGS[name])
        after = load_settings()
        assert after != before, name
        before = after


OPTION = {"type": 4, "french": "but", "min": 1, "max": 9, "choices": {"a": {"french": "A"}}}


@pytest.mark.parametrize(
    ("today", "found"),
    [
        ({"x": OPTION | {"min": 0, "max": 10}, "y": {}}, []),
        ({}, ["go x: gone"]),
        ({"x": OPTION, "y": {"required": True}}, ["go y: new and required"]),
        ({"x": OPTION | {"required": True}}, ["go x: now required"]),
        ({"x": OPTION | {"type": 3}}, ["go x: another type"]),
        ({"x": OPTION | {"french": "cible"}}, ["go x: another french"]),
        ({"x": OPTION | {"min": 2, "max": 8}}, ["go x: a higher min", "go x: a lower max"]),
        ({"x": OPTION | {"choices": {"b": {}}}}, ["go x a: gone"]),
        ({"x": OPTION | {"channels": {"0": {}}}}, ["go x: now limited to some channels"]),
    ],
)
def test_each_kind_of_break_is_found(today, found):
    assert list(breaks({"go": {"parts": {"x": OPTION}}}, {"go": {"parts": today}})) == found
