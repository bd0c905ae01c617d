"""A measure that can decide who has a winners' role takes the right to give that role."""

import pytest

from bot.features.tournaments.model.tournament import Format
from bot.table.people import Person
from tests.bot.features.moderation.test_panels import ask, boss, confirmation, take  # noqa: F401
from tests.bot.features.tournaments.directing import Directed
from tests.bot.features.tournaments.running.test_events_and_prizes import (
    people,  # noqa: F401
    server,  # noqa: F401
)
from tests.bot.shortcuts import quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")

BAR, REMOVE, REFUSED = "Bar from ranked play", "Remove from boards", "it takes Manage Roles"


async def played(server, people):  # noqa: F811
    role = await server.role()
    key = await server.create(role_id=role.id, format=Format.MELEE, rounds=1, deals=1)
    it = Directed(server.world, key)
    for one in people:
        await it.join(Person(one.id, one.actor.name, one.actor.name))
    await it.start()
    await it.play()
    await server.world.wait(1)
    return role


def measures(world):
    return world.sql("SELECT number FROM moderation_log WHERE actor_id IS NOT NULL")


@pytest.mark.parametrize("pick", ["result-1", "tournament-1", REMOVE])
async def test_changing_who_won_and_undoing_that_take_the_right(server, people, boss, pick):  # noqa: F811
    role, world, olive = await played(server, people), server.world, server.organiser
    winners = server.holders(role)
    winner = next(one for one in people if one.id in winners)

    async def question(manager):
        await manager.slash("moderate", member=winner.actor)
        await (manager.press if pick == REMOVE else manager.choose)(manager.last, pick)
        return manager.last

    assert REFUSED in (await question(boss)).text
    asked = await question(olive)
    assert REFUSED in await boss.refusal(boss.last, confirmation(asked))
    assert measures(world) == []

    if pick == "tournament-1":
        assert "goes back to the winners before" in asked.text
    await olive.press(asked, "Confirm")
    await world.wait(1)
    assert winner.id not in server.holders(role)
    [(number,)] = measures(world)
    await boss.slash("moderate")
    await boss.choose(boss.last, str(number))
    assert REFUSED in boss.last.text
    if pick == "tournament-1":
        await olive.slash("moderate")
        await olive.choose(olive.last, str(number))
        assert "unless a later tournament has passed it on" in olive.last.text


@pytest.mark.parametrize("label", [BAR, REMOVE])
async def test_a_rival_is_not_kept_out_of_an_open_one_without_it(server, people, boss, label):  # noqa: F811
    question = await ask(boss, people[0], label)
    await server.create(role_id=(await server.role()).id)
    await people[0].press(server.main, "Join")
    await boss.press(question, "Confirm")
    assert REFUSED in boss.last.text and measures(server.world) == []
    await take(server.organiser, people[0], label)
    await take(boss, people[1], label)


async def test_a_measure_that_bears_on_no_prize_takes_only_manage_server(server, people, boss):  # noqa: F811
    await played(server, people[:2])
    await take(boss, people[0], BAR)
    await take(boss, people[2], REMOVE)


async def test_a_role_that_has_been_passed_on_is_no_longer_at_stake(server, people, boss):  # noqa: F811
    (ada, ben, cleo), role = people, await server.role()
    await server.won(role, ada, ben)
    await server.won(role, cleo, ben)
    assert REFUSED in (await ask(boss, ben, REMOVE)).text
    await take(boss, ada, REMOVE)
