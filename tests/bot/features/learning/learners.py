"""What the tests of the tutor, the log and the review do at a table."""

from bot import clock
from bot.runtime import thinking
from engine.game.moves import PASS
from engine.players import Choice, Reason, choose
from tests.bot.shortcuts import play_deal


def leave_the_take_to_people(monkeypatch):
    """Have the computers pass, so that a test's deal doesn't change with their bidding."""

    def passing(level, view, *rest):
        return choose(level, view, *rest) if view.trumps else Choice(PASS, Reason.PASS_WEAK_HAND)

    monkeypatch.setattr(thinking, "choose", passing)


def id_of(screen, action):
    """Return the id of a message's button or menu, or None if it has none for an action."""
    ids = (part.get("custom_id", "") for part in screen.parts)
    return next((one for one in ids if one.startswith(f"belote:{action}:")), None)


def options(screen):
    return [option for part in screen.parts if part["type"] == 3 for option in part["options"]]


def state(world, table_id=1):
    return next(one.state for one in world.env.bot.app.tables.loaded if one.state.id == table_id)


async def finish_deal(world):
    """Play the rest of the channel's deal in one step, which saves drawing every move."""
    table = world.env.bot.app.tables.in_channel(world.channel.id)
    with world.env._bot_scope():
        await table.change(lambda state: play_deal(state, clock.now()))
    await world.env.settle()


async def play_first(person, turns):
    """Take as soon as possible, then play the first legal card, for some turns or to the end."""
    for _ in range(turns):
        if not (moves := person.hand.moves):
            return
        await person.play(next(iter(moves)))
