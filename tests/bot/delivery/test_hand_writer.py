"""What a hand does by itself: repeating a turn, and resting before its token dies."""

import re

import pytest

from bot.languages import language


def edits(world, person):
    made = world.env.backend.http_requests
    return sum(one.method == "PATCH" and one.path.endswith(f"/{person.hand.id}") for one in made)


@pytest.mark.parametrize("pace", [1])
@pytest.mark.parametrize(("thought", "repeats"), [(0, 1), (2, 0)])
async def test_a_turn_that_closely_follows_an_edit_is_sent_once_more(world, thought, repeats):
    people = await world.deal(4)
    await world.wait(10)
    await world.to_move(people).play("pass")
    await world.wait(thought)
    await world.to_move(people).play("pass")
    await world.wait(0.5)
    mover, before = world.to_move(people), {one: edits(world, one) for one in people}
    assert before[mover]

    for _ in range(4):
        await world.wait(5)

    more = {one: edits(world, one) - before[one] for one in people}
    assert more == dict.fromkeys(people, 0) | {mover: repeats}


async def test_a_countdown_gives_the_hour_too(world):
    people = await world.deal(4)
    assert re.search(r"<t:(\d+):R> \(<t:\1:[Tt]>\)", world.to_move(people).hand.text)


async def test_a_hand_stops_promising_cards_before_its_token_dies(world):
    ada, ben = await world.seat(2)
    await world.wait(500)
    await (await world.person("Cleo")).act(world.table, "partner")
    await world.wait(360)
    assert ben.hand.text == language("en")("hand-dormant")

    await ada.act(world.table, "deal")
    assert not ben.hand.alt
    await ben.act(ben.hand, "refresh")
    assert "Your cards" in ben.hand.alt
