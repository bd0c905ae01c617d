import pytest

from bot.delivery.screens import BURIED_BY, Chatter
from bot.events import Events, MessagePosted, MessagesDeleted


def hands(person):
    return [screen.id for screen in person.sees() if screen.private]


async def chat(world, person, count):
    for _ in range(count):
        await person.actor.send(world.channel, "Belote !")


@pytest.fixture
async def ada(world, first_to_bid):
    [ada] = await world.deal(1, level="easy")
    return ada


async def test_a_tap_brings_a_buried_hand_to_the_bottom_once(world, ada):
    old = ada.hand
    await chat(world, ada, BURIED_BY - 1)
    await ada.act(old, "refresh")
    assert hands(ada) == [old.id]

    await chat(world, ada, 1)
    take = next(one for move, one in old.moves.items() if move != "pass")
    await ada.forge(old, take)
    [new] = hands(ada)
    assert new == ada.sees()[-1].id != old.id
    assert len(ada.hand.buttons) > 8

    # The second tap of two was made before the old hand vanished.
    await ada.forge(old, take)
    moves = ada.hand.moves
    await ada.play()
    assert hands(ada) == [new]
    assert ada.hand.moves != moves


async def test_a_hand_that_cannot_be_brought_down_plays_on_where_it_is(world, ada):
    old, moves = ada.hand.id, ada.hand.moves
    await chat(world, ada, BURIED_BY)
    world.env.inject_error("POST", "/webhooks/*", status=400, code=40094)
    await ada.play()
    assert hands(ada) == [old]
    assert ada.hand.moves != moves

    await ada.act(ada.hand, "refresh")
    assert hands(ada) == [ada.sees()[-1].id] != [old]


async def test_only_what_still_stands_below_a_message_buries_it():
    events = Events()
    chatter = Chatter(events)
    for message_id in range(11, 11 + BURIED_BY):
        await events.emit(MessagePosted(1, message_id))
    assert [chatter.buries(1, 10), chatter.buries(1, 11), chatter.buries(2, 10)] == [1, 0, 0]

    await events.emit(MessagesDeleted(1, {12}))
    assert not chatter.buries(1, 10)
    await events.emit(MessagePosted(1, 30, fills_screen=True))
    assert [chatter.buries(1, 29), chatter.buries(1, 31)] == [True, False]
