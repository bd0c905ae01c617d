import re

import pytest
from simcord.results import ResponseMessage

from bot.store.preferences import ServerSettings
from engine.game.rules import CASUAL, CONTREE


async def pick(person, panel, menu, value):
    message = ResponseMessage(person.world.env, panel.stored)
    await person.actor.select(message, [value], custom_id=f"belote:{menu}.")


async def open_panel(world, person):
    await person.press(world.table, "Rules")
    return person.last


async def test_the_host_sets_the_rules_and_they_outlast_a_restart(world):
    ada, ben = await world.seat(2, deals=4, litige=True)
    shown_hash = re.search(r"[0-9a-f]{64}", world.table.text)[0]
    panel = await open_panel(world, ada)

    await pick(ada, panel, "rule-set:1", "coinche")
    for _ in range(2):
        await ada.forge(panel, "belote:rule:1:r:0.")
    assert "✗ Round to tens" in panel.labels
    await world.restart()
    await ada.press(panel, "✗ Clockwise")

    assert world.table.text.count("4 deals") == panel.text.count("4 deals") == 1
    assert "House rules: **exact scores · clockwise**" in world.table.text
    assert "to 1000" not in world.table.text
    assert shown_hash in world.table.text
    await ada.forge(panel, "belote:rule:1:l:1.")
    assert "**litige** has no meaning with the **Coinche** rules" in panel.text
    await pick(ada, panel, "rule:1:n", "0")
    assert "Coinche · to 1000" in world.table.text
    await ada.press(panel, "No house rules")
    assert "House rules" not in world.table.text
    await ben.press(world.table, "Rules")
    assert "**The auction**" in ben.last.text
    reading = ["What the words mean", "Your partner’s conventions", "How the computers bid"]
    assert ben.last.labels == reading


async def test_a_scoring_is_picked_by_name_with_a_target_to_suit_and_can_be_the_servers(world):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("start", rules="contree", **{"high-bids": True})
    panel = await open_panel(world, ada)
    assert not any(label.startswith("Suggested") for label in panel.labels)

    for number, target in (("2", 701), ("0", 1000), ("1", 501)):
        await pick(ada, panel, "rule:1:o", number)
        await ada.press(panel, f"Suggested: {target}")
        assert f"Contrée · to {target}" in world.table.text
        assert not any(label.startswith("Suggested") for label in panel.labels)
    assert "a target of 501 suits" in panel.text
    await ada.press(panel, "✗ Tricks only")
    await pick(ada, panel, "rule-set:1", "classic")
    assert "go back: bids up to 240 · only the bid scores" in panel.text
    await ada.forge(panel, "belote:rule:1:o:2.")
    assert "**scoring** has no meaning with the **Classic** rules" in panel.text
    await world.restart()
    await pick(ada, panel, "rule-set:1", "contree")
    await ada.press(panel, "Save as the server’s default")
    await ada.slash("stop")
    await world.restart()

    await ada.slash("start")
    terms = "bids up to 240 · only the bid scores · tricks alone make the bid"
    assert f"House rules: **{terms}**" in world.table.text and "to 501" in world.table.text
    await ada.slash("stop")
    await ada.slash("start", scoring="made")
    assert "only points made score" in world.table.text


async def test_any_target_can_be_typed(world):
    [ada] = await world.seat(1, deals=4)
    panel = await open_panel(world, ada)
    for typed, answer in (
        ("1\u202f234 pts", "to 1234"),
        ("lots", "whole number"),
        ("5,001", "between 101 and 5000"),
    ):
        await ada.actor.submit_modal(await ada.press(panel, "Another target…"), {"text": typed})
        assert answer in panel.text
        assert "Classic · to 1234" in world.table.text


async def test_a_panel_changes_nothing_once_hosting_has_passed_or_the_cards_are_dealt(world):
    ada, ben, _ = await world.seat(3)
    old = await open_panel(world, ada)
    # A restart forgets the panel, which is otherwise taken down.
    await world.restart()
    await ada.press(world.table, "Leave")
    await ada.press(old, "✗ Litige")
    assert "Only the host" in old.text
    assert old.labels == ["Read the rules"]

    panel = await open_panel(world, ben)
    form = await ben.press(panel, "Another target…")
    await world.restart()
    await ben.press(world.table, "Deal")
    await ben.actor.submit_modal(form, {"text": "101"})
    assert "already been dealt" in ben.last.text
    assert "Classic · to 501" in world.table.text
    assert "litige" not in world.table.text


async def test_a_manager_saves_the_servers_rules_which_options_amend_and_a_rule_set_replaces(world):
    await world.seat(1, rules="contree", deals=4, rounding=True)
    boss, guest = await world.person("Boss", moderator=True), await world.person("Guest")
    reading = await open_panel(world, boss)
    await guest.forge(world.table, reading.buttons[-1]["custom_id"])
    assert "Manage Server" in guest.last.text
    await boss.press(reading, "Save as the server’s default")
    assert "**Contrée**\nHouse rules: **4 deals · rounded scores**" in boss.last.text
    await world.restart()

    for number, (options, length, house) in enumerate(
        (
            ({}, "4 deals", ["rounded scores"]),
            ({"target": 700}, "to 700", ["rounded scores"]),
            ({"rules": "contree"}, f"to {CONTREE.target}", []),
        )
    ):
        channel = world.guild.create_text_channel(f"room-{number}")
        await (await world.person(f"Host{number}")).slash("start", channel, **options)
        assert f"Contrée · {length}" in world.public(channel)[-1].text
        assert re.findall(r"House rules: \*\*(.*)\*\*", world.public(channel)[-1].text) == house
    await boss.slash("settings", rules="classic")
    assert "House rules" not in boss.last.text


def test_the_first_releases_settings_still_give_their_rule_set():
    assert ServerSettings.model_validate_json('{"rules": "casual"}').table_rules == CASUAL


@pytest.mark.parametrize("command", ["start", "watch"])
async def test_an_option_that_would_do_nothing_is_refused_by_its_french_name(world, command):
    ada = await world.person("Ada", locale="fr")
    await ada.slash(command, rules="coinche", **{"forced-take": True})
    assert "**à-la-vache** n’a pas de sens avec les règles **Coinche**" in ada.last.text
    await ada.slash(command, target=700, deals=4)
    assert "**objectif** est sans effet avec **donnes**" in ada.last.text
    assert not world.public()


async def test_a_rematch_keeps_what_the_panel_set(world):
    ada, *_ = await world.seat(4, deals=1)
    await pick(ada, await open_panel(world, ada), "rule-set:1", "contree")
    await ada.press(world.table, "Deal")
    await ada.slash("stop")
    await ada.forge(world.table, "belote:rematch:1.")
    assert "Rematch!\nContrée · one deal" in world.table.text


@pytest.mark.parametrize(
    ("options", "visited"),
    [
        ({"litige": True}, "coinche"),
        ({"litige": True}, "federation"),
        ({"target": 1000}, "casual"),
        ({"rules": "coinche", "declarations": False, "sans-tout-atout": False}, "classic"),
    ],
)
async def test_looking_at_another_rule_set_and_back_loses_nothing(world, options, visited):
    [ada] = await world.seat(1, **options)
    before, panel = world.sql("SELECT rules FROM tables"), await open_panel(world, ada)

    await pick(ada, panel, "rule-set:1", visited)
    assert ("kept in case you go back" in panel.text) == (visited in ("coinche", "classic"))
    await world.restart()
    await pick(ada, panel, "rule-set:1", options.get("rules", "classic"))
    assert world.sql("SELECT rules FROM tables") == before


async def test_a_house_rule_that_was_taken_back_does_not_return(world):
    [ada] = await world.seat(1, litige=True, clockwise=True, target=1000)
    panel = await open_panel(world, ada)
    await ada.press(panel, "✓ Clockwise")
    await pick(ada, panel, "rule-set:1", "coinche")
    assert "✗ Clockwise" in panel.labels
    await ada.press(panel, "No house rules")
    await pick(ada, panel, "rule-set:1", "classic")
    assert "Classic · to 501" in panel.text and "House rules" not in panel.text


async def test_an_option_that_needs_a_target_replaces_a_saved_number_of_deals(world):
    ada = await world.person("Ada", moderator=True)
    await ada.slash("start", deals=4)
    await ada.press(await open_panel(world, ada), "Save as the server’s default")
    await ada.slash("stop")

    await ada.slash("start", deals=4, **{"trick-to-win": True})
    assert "no effect" in ada.last.text
    await ada.slash("start", **{"trick-to-win": True})
    assert "to 501" in world.table.text and "trick" in world.table.text
