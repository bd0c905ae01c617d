"""Which roles the bot hands out, and what it says when it can't."""

import discord
import pytest
from discord import PermissionOverwrite, Permissions

from bot.delivery.venues import has_powers
from tests.bot.features.gathering.test_host_tools import edit_role, manager

CREATE = "🔔 Create a role for calls"
FUTURE = 1 << 60
"""A permission that discord.py doesn't know."""


def stored(world):
    return world.env.backend.get_guild(world.guild.id)


def cached(world, role):
    return world.env.bot.get_guild(world.guild.id).get_role(role.id)


def made(world):
    return [role for role in stored(world).roles.values() if role.name == "Belote players"]


def own(world):
    return next(role for role in stored(world).roles.values() if role.managed)


async def hide_a_channel(world):
    """As Discord sends one that the bot can't view: with a single overwrite."""
    denied = {world.guild.default_role: PermissionOverwrite(view_channel=False)}
    world.guild.create_text_channel("hidden", overwrites=denied)
    await world.env.settle()


async def ring(person, role):
    """Press the bell, and tell whether they then have the role."""
    await person.slash("tables")
    await person.act(person.last, "player-calls")
    return role.id in stored(person.world).members[person.id].role_ids


@pytest.fixture
async def boss(world):
    allowed = Permissions.text() | Permissions(view_channel=True, manage_roles=True)
    await edit_role(world, own(world).id, position=9, permissions=allowed.value)
    return await manager(world)


@pytest.fixture
async def ben(world):
    return await world.person("Ben")


@pytest.fixture
async def role(world, boss):
    role = world.guild.create_role("Players", mentionable=True, position=1)
    await boss.slash("settings", **{"call-role": role})
    return role


async def test_only_cosmetic_permissions_and_everyones_are_harmless(world, role):
    harmless = cached(world, role).guild.default_role.permissions | Permissions(
        external_stickers=True, use_external_sounds=True
    )
    await hide_a_channel(world)
    for bit in (1 << place for place in range(61)):
        await edit_role(world, role.id, permissions=bit)
        assert has_powers(cached(world, role)) == (not bit & harmless.value), Permissions(bit)


@pytest.mark.parametrize("name", ["view_channel", "pin_messages", "send_messages", "future"])
async def test_a_role_that_a_channel_allows_anything_is_no_longer_given(world, ben, role, name):
    everyone = PermissionOverwrite(view_channel=False if name == "view_channel" else None)
    overwrites = {role: PermissionOverwrite(), world.guild.default_role: everyone}
    channel = world.guild.create_text_channel("theirs", overwrites=overwrites)
    backend = world.env.backend
    [overwrite] = [
        one for one in backend.channels[channel.id].overwrites if one.target_id == role.id
    ]
    overwrite.allow = Permissions.VALID_FLAGS.get(name, FUTURE)
    backend.set_overwrite(channel.id, overwrite)
    assert not await ring(ben, role)
    assert "grants permissions or opens channels" in ben.last.text
    assert has_powers(cached(world, role))


async def test_a_chosen_role_is_called_but_not_given_once_a_channel_is_hidden(
    world, boss, ben, role
):
    assert await ring(ben, role)
    await hide_a_channel(world)
    assert not await ring(ben, role)
    assert "You aren’t mentioned" in ben.last.text
    assert not await ring(ben, role)
    assert "a channel that I can’t see" in ben.last.text
    await boss.slash("settings", **{"call-role": role})
    assert "Saved" in boss.last.text and "a channel that I can’t see" in boss.last.text
    assert CREATE in boss.last.labels
    [ada] = await world.seat(1)
    await ada.act(world.table, "host")
    await ada.act(ada.last, "host-call")
    assert world.public()[-1].stored.ping_role_ids == [role.id]


async def test_the_bots_own_role_is_given_for_as_long_as_it_grants_nothing(world, boss, ben):
    await hide_a_channel(world)
    await boss.slash("settings")
    await boss.press(boss.last, CREATE)
    [role] = made(world)
    assert (role.permissions, role.mentionable) == (0, True)
    assert f"<@&{role.id}>" in boss.last.text and "⚠️" not in boss.last.text
    assert boss.last.labels == ["Stop calls for players"]
    await world.restart()
    assert await ring(ben, role)

    await edit_role(world, role.id, permissions=Permissions(external_stickers=True).value)
    assert not await ring(ben, role)
    assert not await ring(ben, role)
    assert "grants permissions" in ben.last.text
    await boss.slash("settings")
    await boss.press(boss.last, CREATE)
    assert await ring(ben, made(world)[1])


async def test_a_second_tap_or_a_change_of_mind_makes_no_second_role(world, boss):
    await boss.slash("settings")
    [button] = boss.last.buttons
    for _ in range(2):
        await boss.forge(boss.last, button["custom_id"])
    await boss.press(boss.last, "Stop calls for players")
    await boss.press(boss.last, CREATE)
    [role] = made(world)
    assert f"<@&{role.id}>" in boss.last.text


async def test_what_stops_the_role_being_created_is_named(world, boss, ben):
    await boss.slash("settings")
    panel = boss.last
    [button] = panel.buttons
    await ben.slash("tables")
    await ben.forge(ben.last, button["custom_id"])
    assert "Manage Server" in ben.last.text
    mia = await world.person("Mia", moderator=True)
    await mia.slash("settings")
    await mia.press(mia.last, CREATE)
    assert "takes the Manage Roles permission" in mia.last.text
    for code, words in ((30005, "as many roles"), (60003, "two-factor")):
        world.env.inject_error("POST", "/guilds/*/roles", status=403, code=code)
        await boss.press(panel, CREATE)
        assert words in boss.last.text
    await edit_role(world, own(world).id, permissions=Permissions.text().value)
    await boss.press(panel, CREATE)
    assert "I need the **Manage Roles**" in boss.last.text
    assert made(world) == []


async def test_two_factor_is_named_to_the_member_and_in_the_settings(world, boss, ben, role):
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=60003)
    assert not await ring(ben, role)
    assert "two-factor" in ben.last.text
    await boss.slash("settings")
    assert "⚠️ This server requires two-factor" in boss.last.text
    assert await ring(ben, role)
    await boss.slash("settings")
    assert "two-factor" not in boss.last.text
    world.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=403, code=60003)
    assert await ring(ben, role)
    assert "two-factor" in ben.last.text


async def test_the_settings_foresee_two_factor(world, boss, role):
    cached(world, role).guild.mfa_level = discord.MFALevel.require_2fa
    for enabled in (False, True):
        world.env.bot.user.mfa_enabled = enabled
        await boss.slash("settings")
        assert ("two-factor" in boss.last.text) is not enabled
