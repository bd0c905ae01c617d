"""A token reaches a message only by the name that Discord's docs promise."""

import logging

import pytest

from bot.store.tables import ChannelTaken, TableStore


def calls(world, method):
    """How each call of this kind with a token named its message."""
    made = (one for one in world.env.backend.http_requests if one.method == method)
    return [one.path.rpartition("/")[2] for one in made if one.path.startswith("/webhooks/")]


async def test_a_clicked_hand_is_the_original_and_a_sent_one_goes_by_its_id(world):
    people = await world.deal(4)
    mover = world.to_move(people)
    world.env.backend.http_requests.clear()
    await mover.play("pass")
    others = [str(one.hand.id) for one in people if one is not mover]
    assert sorted(calls(world, "PATCH")) == sorted(others)
    world.env.backend.http_requests.clear()
    await world.to_move(people).play("pass")
    named = calls(world, "PATCH")
    assert len(named) == 3 and named.count("@original") == 1 and set(named) < {*others, "@original"}


async def test_a_clicked_hand_is_deleted_as_the_original(world):
    ada, _ = await world.deal(2)
    old = ada.hand
    await ada.act(old, "refresh")
    await ada.slash("hand")
    assert calls(world, "DELETE") == ["@original"]
    assert old.id not in [screen.id for screen in ada.sees()]


async def test_stored_tokens_keep_their_names_and_never_reach_the_public_table(world):
    ada, ben, cleo, dan = people = await world.deal(4)
    await world.wait(61)
    await ada.act(ada.hand, "refresh")
    world.env.backend.http_requests.clear()

    await world.restart()

    sent = [str(one.hand.id) for one in (ben, cleo, dan)]
    assert sorted(calls(world, "PATCH")) == sorted([*sent, "@original"])
    await world.to_move(people).play("pass")
    assert all("passes" in one.hand.alt for one in people)
    assert calls(world, "GET") == []
    assert "Your cards" not in world.table.alt


@pytest.mark.parametrize("code", [10008, 10015, 50027])
async def test_a_hand_that_cannot_be_reached_is_logged(world, caplog, code):
    people = await world.deal(2)
    world.env.inject_error("PATCH", "/webhooks/*", status=404, code=code)
    await world.to_move(people).play()
    [record] = [one for one in caplog.records if one.levelno == logging.WARNING]
    assert "table 1: a hand" in record.message
    assert str(code) in record.message


async def test_the_loser_of_a_race_for_a_channel_is_offered_a_thread(world, monkeypatch):
    async def taken(*_):
        raise ChannelTaken

    monkeypatch.setattr(world.env.bot.app.services[TableStore], "add", taken)
    ada = await world.person("Ada")
    await ada.slash("start")
    assert ada.last.labels == ["Open a thread"]
    assert world.public() == []
