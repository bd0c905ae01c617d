from dataclasses import replace

import pytest

from engine.game.moves import PASS
from engine.players import choose
from tests.bot import shortcuts
from tests.bot.features.challenges.challengers import (
    margins,
    message_of,
    people,
    play_duel,
    run_out,
)
from tests.bot.features.settings.test_preferences import forget, traces
from tests.bot.shortcuts import DAY, HOUR, finish, jump_to, play_daily, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


async def ask_for_reminders(person):
    await person.slash("preferences")
    await person.act(person.last, "reminders")
    await person.act(person.last, "remind")


def dms(world, person):
    return world.public(person.actor.user.dm_channel)


async def test_the_first_channel_to_play_the_daily_sees_who_has(world):
    await jump_to(world, "2026-01-06 22:00")
    other = world.guild.create_text_channel("other")
    ada, ben = await world.person("Ada"), await world.person("Ben", channel=other)
    score = (await play_daily(ada)).policy.result.score
    await play_daily(ben)
    [played] = world.public()
    assert "2 have played: Ada, Ben." in played.text and str(score) not in played.text
    assert world.public(other) == []

    await world.wait(DAY + 4 * HOUR)
    _, podium = world.public()
    assert "🥇 Ada" in podium.text and not played.buttons


@pytest.mark.parametrize("none", [False, True])
async def test_a_managers_choice_of_channel_or_of_none_stands(world, none):
    chosen = world.guild.create_text_channel("results")
    [ada] = await people(world, "Ada", moderator=True)
    await ada.slash("settings", **{"results-channel": chosen})
    if none:
        await ada.press(ada.last, "Stop posting podiums")
    await play_daily(ada)
    assert world.public() == [] and len(world.public(chosen)) == (not none)


async def test_only_those_who_ask_are_reminded_of_a_duel_and_only_once(world):
    ada, cleo = await people(world, "Ada", "Cleo")
    ben = await world.person("Ben", locale="fr")
    await ask_for_reminders(ben)
    for rival in (cleo, ben):
        await ada.slash("challenge", member=rival.actor)
        await world.wait(600)
        assert dms(world, ben) == []
        await finish(ada)
    await world.wait(300)
    await world.restart()
    await run_out(world, HOUR)
    await world.wait(600)
    [reminder] = dms(world, ben)
    assert "Un duel t’attend" in reminder.text and str(message_of(world).id) in reminder.text
    assert dms(world, ada) == dms(world, cleo) == []

    await world.in_dm(ben).act(reminder, "stop-reminders")
    await cleo.slash("challenge", member=ben.actor)
    await finish(cleo)
    await world.wait(600)
    assert len(dms(world, ben)) == 1
    await forget(ben)
    assert traces(world, ben) == set()


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_streak_is_worth_one_reminder_and_a_broken_one_none(world, in_dm):
    await jump_to(world, "2026-01-06 22:00")
    member = await world.person("Ada")
    ada = world.in_dm(member) if in_dm else member
    await ask_for_reminders(ada)
    await play_daily(ada)
    await world.wait(21 * HOUR)
    assert dms(world, member) == []
    await world.wait(2 * HOUR + 600)
    [reminder] = dms(world, member)
    assert "streak ends" in reminder.text
    await world.wait(DAY + 4 * HOUR)
    assert len(dms(world, member)) == 1


async def test_a_week_that_is_running_out_reminds_those_with_deals_left(world):
    ada, ben = await people(world, "Ada", "Ben")
    for person in (ada, ben):
        await ask_for_reminders(person)
        await person.slash("league")
    await ben.act(ben.last, "league-play")
    await finish(ben)
    await run_out(world, HOUR)
    await world.wait(600)
    assert ["league week ends" in one.text for one in dms(world, ada)] == [True]
    assert dms(world, ben) == []


def always_pass(level, view, key, *agreement):
    """The computers are given their agreement, and people none."""
    choice = choose(level, view, key, *agreement)
    return choice if agreement or view.contract else replace(choice, move=PASS)


async def test_the_level_tells_skill_from_luck(world, monkeypatch):
    ada, ben = await people(world, "Ada", "Ben")
    careful, careless = [], []
    # Passing changes one deal in four, so over fewer deals luck can outweigh it.
    for _ in range(7):
        await ada.slash("challenge", member=ben.actor, deals=12)
        careful += margins(await finish(ada))
        with monkeypatch.context() as patch:
            patch.setattr(shortcuts, "choose", always_pass)
            careless += margins(await play_duel(ben))
    await world.wait(300)

    # She played as the partner does here, so whatever her cards, she made par exactly.
    await ada.slash("stats")
    assert "**0** a deal against par, over 84 deals" in ada.last.text
    await ben.slash("stats")
    lost = round((sum(careful) - sum(careless)) / 84)
    assert lost > 0 and f"**−{lost}** a deal against par" in ben.last.text
    assert "What costs most: **passing with a good hand**" in ben.last.text
    assert "Trend: from" in ben.last.alt
