import asyncio

import discord
import pytest


async def test_a_command_reaches_the_tree_through_its_servers_shard(loopback, client, guild, anne):
    bob = guild.add_person("Bob")
    anne.slash("belote start", level="hard", partner=bob)
    got = await client.next()
    assert (got.user.display_name, got.locale.value, got.guild.shard_id) == ("Anne", "fr", 1)
    assert got.app_permissions.attach_files
    await got.response.defer()
    [(level, partner)] = client.asked
    assert (level, partner.id, partner.display_name) == ("hard", bob.id, "Bob")
    assert loopback.gateway.shards == [0, 1]
    assert client.inbox.empty()
    anne.slash("belote start", anne.dm)
    assert (await client.next()).guild is None
    with pytest.raises(LookupError):
        anne.slash("belote start", colour="red")


@pytest.mark.parametrize("cut", ["drop", "reconnect"])
async def test_a_resumed_session_gets_what_it_missed(loopback, client, anne, cut):
    getattr(loopback.gateway, cut)(shard=1)
    missed = anne.slash("belote start")
    assert (await client.next()).id == missed.id
    assert (loopback.gateway.identifies, loopback.gateway.resumes) == (2, 1)


async def test_an_invalid_session_loses_what_it_missed(loopback, client, anne):
    loopback.gateway.invalidate(shard=1)
    anne.slash("belote start")
    await loopback.until(lambda: loopback.gateway.identifies == 3)
    later = anne.slash("belote start")
    assert (await client.next()).id == later.id


async def test_the_bot_hears_what_happens_in_a_server(client, guild, anne, channel):
    async def heard(event, action):
        waiting = asyncio.ensure_future(client.wait_for(event, timeout=5))
        action()
        return await waiting

    chat = await heard("message", lambda: anne.say("salut"))
    assert (chat.author.id, chat.content) == (anne.id, "")
    assert (await heard("message_delete", guild.channel.messages[0].delete)).id == chat.id
    await heard("guild_channel_update", lambda: guild.channel.deny("attach_files"))
    assert not channel.permissions_for(channel.guild.me).attach_files
    await heard("thread_create", guild.channel.add_thread)
    [thread] = guild.channel.threads
    assert (await heard("raw_thread_update", thread.lock)).thread.locked
    assert (await heard("raw_thread_delete", thread.delete)).thread_id == thread.id
    assert (await heard("guild_channel_delete", guild.channel.delete)).id == channel.id
    assert (await heard("guild_remove", guild.remove_bot)).id == guild.id


async def test_a_wrong_token_cannot_log_in(loopback):
    async with discord.Client(intents=discord.Intents.none()) as stranger:
        with pytest.raises(discord.LoginFailure):
            await stranger.login("wrong")
    assert loopback.statuses == {401: 1}


async def test_members_are_found_by_their_ids(client, guild, anne):
    gone = guild.add_person("Gone")
    gone.leave()
    found = await client.get_guild(guild.id).query_members(user_ids=[anne.id, gone.id], cache=False)
    assert [member.display_name for member in found] == ["Anne"]
