"""`/belote check`, which only a server's manager gets far with."""

from tests.monkey.parts import Part

part = Part(quiet={"check"})


@part.move(0.5)
async def check_a_channel(monkey):
    manager = monkey.servers.members(monkey.pick(monkey.servers.guilds).id)[0]
    await monkey.type(manager, "belote check")
    if monkey.chance.random() < 0.7:
        await monkey.press(manager, "check")
