"""People in duels and in the league, and quick ways to a challenge's close."""

from engine.players import Level
from tests.bot.shortcuts import finish


async def people(world, *names, **options):
    return [await world.person(name, **options) for name in names]


def message_of(world, challenge_id=None):
    """The public message of a challenge: by default, the newest one's."""
    [(message_id,)] = world.sql(
        "SELECT message_id FROM challenges WHERE id = coalesce(?, id) ORDER BY id DESC LIMIT 1",
        challenge_id,
    )
    return next(one for one in world.public() if one.id == message_id)


async def play_duel(person, level=Level.MEDIUM):
    await person.act(message_of(person.world), "duel-play")
    return await finish(person, level)


async def play_week(person, level=Level.MEDIUM):
    await person.slash("league")
    await person.act(person.last, "league-play")
    return await finish(person, level)


async def play_first_deal(person):
    """Make the first legal moves until the second deal is on the table."""
    while person.world.sql("SELECT deal FROM tables ORDER BY id DESC LIMIT 1") == [(1,)]:
        await person.play(next(iter(person.hand.moves)))


async def run_out(world, seconds_left=0):
    """Bring every duel and league week to its close, or to so many seconds before it."""
    soon = world.env.now().timestamp() + 301 + seconds_left
    world.sql(
        "UPDATE challenges SET closes_at = ? WHERE kind IN ('duel', 'league') AND NOT closed", soon
    )
    await world.wait(302)


def margins(state):
    return [count.score.ns - count.score.ew for count in state.match.sheet.counts]


async def moderate(manager, person, measure):
    """Void a table's result, or press a sanction's button."""
    await manager.slash("moderate", member=person.actor)
    if isinstance(measure, int):
        await manager.choose(manager.last, f"result-{measure}")
    else:
        await manager.press(manager.last, measure)
    await manager.act(manager.last, "mod-confirm")
