import discord
import pytest
from simcord.results import ResponseMessage

from tests.bot.conftest import draw_only_the_first


@pytest.fixture(autouse=True)
def _undrawn(world, monkeypatch):
    draw_only_the_first(monkeypatch, 0)


async def people(world, *names):
    return [await world.person(name) for name in names]


async def pick(person, action, value):
    screen = ResponseMessage(person.world.env, person.last.stored)
    await person.actor.select(screen, [str(value)], custom_id=f"belote:{action}:1.")


async def edit_role(world, role_id, **changes):
    world.env.backend.edit_role(world.guild.id, role_id, changes)
    await world.env.settle()


async def manager(world):
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    staff = world.guild.create_role("Staff", permissions=powers, position=5)
    boss = await world.person("Boss")
    world.env.backend.add_member_role(world.guild.id, boss.id, staff.id)
    await world.env.settle()
    return boss


async def test_the_invited_are_called_and_answer_after_a_restart(world):
    ada, ben, cleo = await people(world, "Ada", "Ben", "Cleo")
    await ada.slash("start", partner=ben.actor, opponent=cleo.actor, friendly=True)
    call = world.public()[-1]
    assert set(call.stored.ping_user_ids) == {ben.id, cleo.id}
    await world.restart()
    await ben.press(call, "Decline")
    assert "Ben can’t come" in world.table.text
    assert "Still waiting for Cleo" in world.table.text
    await cleo.press(call, "Accept")
    assert len(world.public()) == 1
    assert "friendly" in world.table.text
    await ada.act(world.table, "deal")
    assert "friendly" in world.table.text
    assert world.sql("SELECT rated, (SELECT count(*) FROM lobby_people) FROM tables") == [(0, 0)]
    await ada.slash("stop")
    await cleo.act(world.table, "rematch")
    assert "friendly" in world.table.text
    assert world.sql("SELECT * FROM rated_matches") == []


async def test_who_cannot_be_invited_is_named_and_nothing_opens(world):
    _, ben = await world.deal(2)
    cleo, dan = await people(world, "Cleo", "Dan")
    hidden = {dan.actor: discord.PermissionOverwrite(view_channel=False)}
    cleo.channel = world.guild.create_text_channel("other", overwrites=hidden)
    robot = world.guild.add_member(world.env.create_user("Robot", bot=True))
    eve = await world.person("Eve")
    for options, words in (
        ({"partner": cleo.actor}, "your own table"),
        ({"opponent": robot}, "is a bot"),
        ({"partner": eve.actor, "other-opponent": eve.actor}, "twice"),
        ({"partner": ben.actor}, "in the middle of a match"),
        ({"partner": dan.actor}, "can’t see this channel"),
    ):
        await cleo.slash("start", **options)
        assert words in cleo.last.text
    assert world.public(cleo.channel) == []


async def test_an_invitation_follows_its_table_into_a_thread(world):
    await world.seat(1)
    ben, cleo, dan = await people(world, "Ben", "Cleo", "Dan")
    await ben.slash("start", opponent=cleo.actor, partner=dan.actor, friendly=True)
    await world.restart()
    await ben.act(ben.last, "thread")
    assert world.sql("SELECT name, seat FROM lobby_people") == [("Cleo", "E"), ("Dan", "N")]
    assert world.sql("SELECT friendly FROM tables") == [(0,), (1,)]


async def test_the_host_draws_and_removes_and_forgetting_erases_it(world):
    ada, ben, cleo = await world.seat(3)
    await ben.act(world.table, "host")
    assert (ben.last.text, ben.last.labels) == (f"These tools are for the host, <@{ada.id}>.", [])
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-draw")
    assert "drawn by lot" in world.table.text
    assert "against" in cleo.hand.text
    await pick(ada, "host-remove", ben.id)
    await world.restart()
    await ben.act(world.table, "opponent")
    assert "removed you" in ben.last.text
    await ben.slash("forget")
    await ben.act(ben.last, "erase")
    assert world.sql("SELECT * FROM lobby_people") == []
    await ada.act(world.table, "host")
    assert "host-let-back" not in str(ada.last.parts)
    panel = ada.last
    await ada.act(world.table, "deal")
    assert panel.id not in [one.id for one in ada.sees()]


async def test_the_lobby_says_when_anyone_can_deal(world):
    _, ben = await world.seat(2)
    await world.wait(100)
    await world.restart()
    assert "quiet" not in world.table.text
    await world.wait(21)
    assert "anyone seated can deal" in world.table.text
    await ben.act(ben.hand, "deal")
    assert world.sql("SELECT stage, host FROM tables") == [("playing", ben.id)]


async def test_a_called_table_waits_fills_and_calls_its_people_back(world):
    boss = await manager(world)
    role = world.guild.create_role("Players", mentionable=True, position=1)
    await boss.slash("settings", **{"call-role": role})
    [ada] = await world.seat(1)
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-call")
    call = world.public()[-1]
    assert call.stored.ping_role_ids == [role.id]
    await world.restart(down=20 * 60)
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-call")
    assert "called again" in ada.last.text
    await world.wait(20 * 60)
    for guest in await people(world, "Ben", "Cleo", "Dan"):
        await guest.act(call, "sit")
    assert call.labels == []
    back = world.public()[-1]
    assert back.stored.ping_user_ids == [ada.id]
    await ada.press(back, "I’m here")
    await ada.act(ada.hand, "deal")
    assert back.id not in [one.id for one in world.public()]
    assert ada.hand.alt


async def test_the_role_must_be_harmless_and_what_is_missing_is_explained(world):
    boss, ben = await manager(world), await world.person("Ben")
    own = next(r for r in world.env.backend.get_guild(world.guild.id).roles.values() if r.managed)
    strong = world.guild.create_role("Mod", position=2)
    powers = {strong: discord.PermissionOverwrite(manage_messages=True)}
    world.guild.create_text_channel("theirs", overwrites=powers)
    role = world.guild.create_role("Players", position=3)
    await edit_role(world, own.id, position=1, permissions=discord.Permissions.text().value)
    await boss.slash("settings", **{"call-role": strong})
    assert "so I don’t hand it out" in boss.last.text
    await boss.slash("settings", **{"call-role": role})
    assert "Manage Roles" in boss.last.text
    await edit_role(world, own.id, permissions=discord.Permissions.all().value)
    await ben.slash("tables")
    await ben.act(ben.last, "player-calls")
    assert "my own role is above it" in ben.last.text
    await edit_role(world, own.id, position=9)
    await ben.slash("tables")
    member = world.env.backend.get_guild(world.guild.id).members[ben.id]
    for held in (True, False):
        await ben.act(ben.last, "player-calls")
        assert (role.id in member.role_ids) is held


async def test_open_seats_are_listed_only_where_the_asker_can_see(world):
    ada, ben, cleo = await people(world, "Ada", "Ben", "Cleo")
    await ada.slash("tables")
    assert "No table" in ada.last.text
    hidden = {cleo.actor: discord.PermissionOverwrite(view_channel=False)}
    secret = world.guild.create_text_channel("secret", overwrites=hidden)
    other = world.guild.create_text_channel("other")
    await ada.slash("start", channel=secret)
    await ada.slash("start", channel=other, partner=ben.actor)
    await cleo.slash("tables")
    assert f"<#{other.id}> · **2 free seats**" in cleo.last.text
    assert str(secret.id) not in cleo.last.text
    await ben.slash("tables")
    assert ben.last.text.count("**3 free seats**") == 2
