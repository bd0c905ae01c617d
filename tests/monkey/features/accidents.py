"""What happens to a bot: time passes, it restarts, and its messages and channels are taken away."""

import discord
from simcord.backend.models import Overwrite

from tests.monkey.parts import Part

part = Part()

HOUR, DAY = 3600, 86400
# Just past a nudge, a turn, an idle table, a token, a day, and a rated match that is aside.
_WAITS = {3: 6, 20: 4, 46: 6, 95: 5, 601: 2, 901: 1, HOUR: 0.5, DAY: 0.3, 3 * DAY + HOUR: 0.1}
_PERMISSIONS = ["view_channel", "send_messages", "attach_files", "create_public_threads"]


@part.move(7)
async def wait(monkey):
    await monkey.wait(*monkey.chance.choices(list(_WAITS), list(_WAITS.values())))


@part.move(0.5)
async def wait_for_a_day_to_end(monkey):
    now = monkey.env.now().timestamp()
    if ends := monkey.stored.sql("SELECT ends_at FROM days WHERE ends_at > ?", now + 2):
        await monkey.wait(min(ends)[0] - now + monkey.pick([-2, 0, 2, HOUR - 2]))


@part.move(1.5)
async def restart(monkey):
    await monkey.restart(monkey.pick([0, 0, 0, 5, 30, 1000, 4000, DAY + HOUR, 4 * DAY]))


@part.move(3)
async def delete_a_message(monkey):
    """A moderator deletes a public message, or its reader dismisses a private one."""
    if frame := monkey.pick(monkey.servers.frames()[-6:]):
        async with monkey.step(f"the {frame} is deleted"):
            monkey.env.backend.delete_message(frame.channel_id, frame.id)


@part.move(0.7)
async def chat(monkey):
    person = monkey.anyone()
    channel = monkey.pick(monkey.servers.channels(person.guild))
    async with monkey.step(f"{person.name} fills {person.guild.name} #{channel.name} with chatter"):
        for _ in range(11):
            monkey.env.backend.create_message(channel.id, person.id, "hello")


@part.move(0.4)
async def delete_a_channel(monkey):
    guild = monkey.pick(monkey.servers.guilds)
    channel = monkey.pick(monkey.servers.channels(guild))
    async with monkey.step(f"{guild.name} #{channel.name} is deleted"):
        if not channel.is_thread:
            guild.create_text_channel(f"new-{len(monkey.steps)}")
        for one in (*channel.threads, channel):
            monkey.env.backend.delete_channel(one.id)


@part.move(0.7)
async def withhold_a_permission(monkey):
    """Take a permission from the bot in one channel, for a few moves."""
    servers, backend = monkey.servers, monkey.env.backend
    guild, name = monkey.pick(servers.guilds), monkey.pick(_PERMISSIONS)
    channel = monkey.pick(servers.channels(guild, threads=False))
    if channel.id in servers.forbidden:
        return
    async with monkey.step(f"the bot loses {name} in {guild.name} #{channel.name}"):
        denied = discord.Permissions(**{name: True}).value
        backend.set_overwrite(channel.id, Overwrite(backend.bot_user.id, 1, deny=denied))
        servers.forbidden.add(channel.id)
    for _ in range(6):
        await monkey.any_move()
    async with monkey.step(f"the bot gets {name} back"):
        servers.note_lost_messages()
        servers.forbidden.remove(channel.id)
        if channel.id in backend.channels:
            backend.delete_overwrite(channel.id, backend.bot_user.id)
