"""Invitations, the host's tools, calls for players and the list of open seats."""

import discord

from tests.monkey.features.play import open_lobby
from tests.monkey.parts import Fault, Part

_TOOLS = [f"host-{tool}" for tool in ("call", "wait", "draw", "friendly", "free", "remove")]

part = Part(
    claims={"refuse-invitation-dealt": lambda table: table and table.stage == "playing"},
    quiet={*_TOOLS, "host-let-back", "player-calls", "no-call-role"},
)


@part.setup
def give_each_server_a_role_to_call(monkey):
    """Its manager may choose it, and it is below the bot's."""
    for guild in monkey.servers.guilds:
        role = guild.create_role("Players", mentionable=True, position=1)
        monkey.notes["call role", guild.id] = role
        manager, backend = monkey.servers.roles[guild.id][0], monkey.env.backend
        powers = discord.Permissions(manage_guild=True, manage_roles=True).value
        backend.edit_role(guild.id, manager.id, {"permissions": powers, "position": 5})
        own = next(one for one in backend.get_guild(guild.id).roles.values() if one.managed)
        backend.edit_role(guild.id, own.id, {"position": 9})


@part.dead("host", "accept-seat", "decline-seat", "sit")
def lobby_is_over(table, control, frame):
    return table is None or table.stage != "lobby"


def _lobby(monkey):
    return monkey.pick(monkey.stored.tables("stage = 'lobby' AND kind = 'live' AND guild_id"))


def _some_members(monkey, count):
    members = monkey.servers.members(monkey.pick(monkey.servers.guilds).id)
    return monkey.chance.sample(members, min(count, len(members)))


@part.move(1.5)
async def invite(monkey):
    host, *guests = _some_members(monkey, monkey.chance.randint(2, 4))
    names = monkey.chance.sample(["partner", "opponent", "other-opponent"], len(guests))
    options = dict(zip(names, guests, strict=True), friendly=monkey.chance.random() < 0.5)
    if table_id := await open_lobby(monkey, host, **options):
        for guest in guests:
            answer = monkey.pick(["accept-seat", "accept-seat", "decline-seat", "opponent"])
            await monkey.press(guest, answer, table=table_id)


@part.move(2)
async def use_the_hosts_tools(monkey):
    if (table := _lobby(monkey)) and (host := monkey.servers.member(table.guild_id, table.host)):
        await monkey.press(host, "host", table=table.id)
        for _ in range(3):
            await monkey.press(host, *_TOOLS, "host-let-back", table=table.id)


@part.move(0.7)
async def deal_for_a_quiet_host(monkey):
    if table := _lobby(monkey):
        guest = monkey.pick(monkey.servers.members(table.guild_id))
        await monkey.press(guest, "opponent", table=table.id)
        await monkey.wait(monkey.pick([110, 130]))
        await monkey.press(guest, "deal", table=table.id)


@part.move(0.7)
async def call_for_players(monkey):
    host, *others = _some_members(monkey, 4)
    role = monkey.notes["call role", host.guild.id]
    manager = monkey.servers.members(host.guild.id)[0]
    await monkey.type(manager, "belote settings", **{"call-role": role})
    await monkey.type(others[0], "belote tables")
    await monkey.press(others[0], "player-calls")
    if table_id := await open_lobby(monkey, host):
        for action in ("host", "host-call"):
            await monkey.press(host, action, table=table_id)
        await monkey.wait(monkey.pick([5, 1200]))
        for guest in others:
            await monkey.press(guest, "sit", "opponent", "partner", table=table_id)
        await monkey.press(host, "hand", table=table_id)
        await monkey.press(host, "deal", table=table_id)


@part.check
def lobbies_keep_their_word(monkey):
    for what, query in {
        "a friendly match is rated": "SELECT id FROM tables WHERE friendly AND rated",
        "someone who was removed has a seat": "SELECT table_id FROM lobby_people"
        " JOIN sitters USING (table_id, user_id) WHERE status = 'removed'",
        "a held seat is someone else's": "SELECT table_id FROM lobby_people held"
        " JOIN sitters USING (table_id, seat) WHERE held.user_id != sitters.user_id"
        " AND status = 'held'",
        "a seat is held after the deal": "SELECT id FROM lobby_people JOIN tables ON id = table_id"
        " WHERE stage != 'lobby' AND status != 'removed'",
    }.items():
        for (table_id,) in monkey.stored.sql(query):
            yield Fault("lobby", what, f"table {table_id}")


@part.check
def a_server_is_called_twice_an_hour_at_most(monkey):
    last = monkey.notes.setdefault("calls", {})
    for guild_id, at in monkey.stored.sql("SELECT guild_id, called_at FROM player_calls"):
        if 0 < at - last.get(guild_id, at) < 30 * 60:
            yield Fault("lobby", "players are called too often")
        last[guild_id] = at
