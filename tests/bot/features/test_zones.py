from datetime import UTC, datetime

import pytest

from bot.features.zones import (
    find_zones,
    misspelt_zones,
    server_zone,
    suggest_zones,
    zone_name,
    zones_by_name,
)

WINTER = datetime(2026, 1, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("GMT+2", "UTC+2"),
        ("utc − 3", "UTC−3"),
        ("+05:30", "UTC+5:30"),
        ("UTC+5h45", "UTC+5:45"),
        ("-3,5", "UTC−3:30"),
        ("GMT-0", "UTC"),
        ("utc", "UTC"),
        ("Etc/GMT+2", "UTC−2"),
        (" europe/PARIS", "Europe/Paris (UTC+1)"),
        ("France", "Europe/Paris (UTC+1)"),
        ("Lyon", "Europe/Paris (UTC+1)"),
        ("Nîmes, France", "Europe/Paris (UTC+1)"),
        ("heure de Paris", "Europe/Paris (UTC+1)"),
        ("heure française", "Europe/Paris (UTC+1)"),
        ("Paris France", "Europe/Paris (UTC+1)"),
        ("Europe/France", "Europe/Paris (UTC+1)"),
        ("Europe/Lyon", "Europe/Paris (UTC+1)"),
        ("Europe Bruxelles", "Europe/Brussels (UTC+1)"),
        ("Europe/Paris (UTC+1)", "Europe/Paris (UTC+1)"),
        ("America/New York (UTC−5)", "America/New York (UTC−5)"),
        ("GMT+1 Paris", "Europe/Paris (UTC+1)"),
        ("Eastern Standard Time", "America/New York (UTC−5)"),
        ("CEST", "Europe/Paris (UTC+1)"),
        ("Bruxelles", "Europe/Brussels (UTC+1)"),
        ("Allemagne", "Europe/Berlin (UTC+1)"),
        ("Switzerland", "Europe/Zurich (UTC+1)"),
        ("cote d'ivoire", "Africa/Abidjan (UTC)"),
        ("Montréal", "America/Montreal (UTC−5)"),
        ("Toronto, Canada", "America/Toronto (UTC−5)"),
        ("EST", "America/New York (UTC−5)"),
    ],
)
def test_a_zone_is_read_as_it_was_meant(typed, shown):
    (key,) = find_zones(typed)
    assert zone_name(WINTER.astimezone(server_zone(key, "en"))) == shown


@pytest.mark.parametrize(
    "typed", ["Factory", "../zones", "GMT+15", "UTC+2:07", "Metz", "Angers", "§", "a" * 6000]
)
def test_what_is_no_zone_is_not_taken_for_one(typed):
    assert not (find_zones(typed) or misspelt_zones(typed) or suggest_zones(typed))


@pytest.mark.parametrize("typed", ["New Jersey", "Europe/Metz", "Europe/Tours"])
def test_half_a_name_is_not_taken_for_the_whole(typed):
    assert not (find_zones(typed) or suggest_zones(typed))


@pytest.mark.parametrize("typed", ["Bruxeles", "Europe/Brusels", "Eruope/Brussels"])
def test_a_slip_gets_its_zone_suggested(typed):
    assert suggest_zones(typed) == ["Europe/Brussels"]


def test_every_suggestion_is_read_back_as_itself():
    for key in {key for keys in zones_by_name().values() for key in keys}:
        assert find_zones(key) == (key,)
        server_zone(key, "en")
    assert suggest_zones("")[0] == suggest_zones("fran")[0] == "Europe/Paris"


async def test_settings_confirm_a_zone_by_its_time_and_list_a_countrys(world):
    ada = await world.person("Ada", moderator=True, locale="fr")
    await ada.slash("settings", **{"time-zone": "États-Unis"})
    assert "`America/New_York` · 19\xa0h\xa000" in ada.last.text
    assert "Los_Angeles" in ada.last.text and "Indiana" not in ada.last.text
    assert world.sql("SELECT * FROM servers") == []
    await ada.slash("settings", **{"time-zone": "GMT+2"})
    assert "**UTC+2**" in ada.last.text and "jeudi, 02\xa0h\xa000" in ada.last.text


@pytest.mark.parametrize(
    ("stored", "shown", "time"), [("Etc/GMT+2", "UTC−2", "22:00"), ("Factory", "UTC", "00:00")]
)
async def test_a_zone_that_the_release_stored_is_shown_for_what_it_is(world, stored, shown, time):
    world.sql("INSERT INTO servers VALUES (?, json_object('time_zone', ?))", world.guild.id, stored)
    await world.restart()
    ada = await world.person("Ada", moderator=True)
    await ada.slash("settings")
    assert f"Time zone: **{shown}**" in ada.last.text and time in ada.last.text
