import asyncio
import io

import aiohttp
import discord
import pytest
from discord import ui
from discord.http import Route

from tests.loopback.faults import CHANNEL_EDIT, CHANNEL_SEND
from tests.loopback.party import Player
from tests.loopback.places import ANNOUNCEMENTS, FORUM, TEXT, VOICE

PNG = b"\x89PNG\r\n\x1a\n" + b"\r\n--\r\n\r\n" * 10_000


def hand(*moves, text="Your hand", emoji=None):
    view = ui.LayoutView()
    gallery = ui.MediaGallery(discord.MediaGalleryItem("attachment://hand.png", description="Alt"))
    view.add_item(ui.Container(ui.TextDisplay(text), gallery))
    buttons = [ui.Button(label=move, custom_id=f"b:{move}", emoji=emoji) for move in moves]
    view.add_item(ui.ActionRow(*buttons, ui.Button(label="Hint", custom_id="b:hint")))
    view.stop()
    return view


def picture():
    return discord.File(io.BytesIO(PNG), "hand.png")


async def code(request):
    with pytest.raises(discord.HTTPException) as refused:
        await request
    return refused.value.code


async def deal(client, person, *moves):
    sent = person.slash("belote start")
    got = await client.next()
    await got.response.send_message(view=hand(*moves), file=picture(), ephemeral=True)
    return await sent.reply(), got


async def test_only_its_owner_sees_or_edits_an_ephemeral(loopback, client, guild, anne, channel):
    bob = guild.add_person("Bob")
    message, _ = await deal(client, anne, "JH", "pass")
    assert (anne.sees(), bob.sees(), bob.seen) == ([message], [], [])
    assert (list(message.moves), message.attachments[0].data) == (["JH", "pass"], PNG)
    stale = message.current

    click = anne.click(message, "JH")
    got = await client.next()
    await got.response.defer()
    assert await code(discord.InteractionResponse(got).defer()) == 40060
    await got.edit_original_response(view=hand("AS"), attachments=[picture()])
    assert [list(version.moves) for version in anne.seen] == [["JH", "pass"], ["AS"]]
    assert 0 < click.ack_delay < click.edit_delay
    anne.click(stale, "pass")
    assert (await client.next()).data["custom_id"] == "b:pass"
    assert not loopback.violations

    _, bobs = await deal(client, bob, "7C")
    assert await code(bobs.followup.edit_message(message.id, view=hand())) == 10008
    assert await code(channel.get_partial_message(message.id).edit(view=hand())) == 10008


async def test_deadlines_and_tokens_run_out(loopback, client, anne):
    _, got = await deal(client, anne, "JH")
    assert (await got.original_response()).flags.ephemeral
    loopback.expire_tokens(anne, code=10015)
    assert await code(got.delete_original_response()) == 10015
    _, got = await deal(client, anne, "JH")
    loopback.token_life = loopback.deadline = 0
    assert await code(got.delete_original_response()) == 50027
    late = anne.slash("belote start")
    assert await code((await client.next()).response.defer()) == 10062
    assert not await late.acknowledged()


async def test_the_first_follow_up_replaces_a_public_deferral(client, guild, anne, channel):
    anne.slash("belote start")
    got = await client.next()
    await got.response.defer()
    first = await got.followup.send("meant to be private", ephemeral=True)
    await got.followup.send("private", ephemeral=True)
    assert [message.text for message in guild.channel.messages] == ["meant to be private"]
    assert [message.text for message in anne.ephemerals] == ["private"]
    edited = asyncio.ensure_future(client.wait_for("raw_message_edit", timeout=5))
    await channel.get_partial_message(first.id).edit(content="edited")
    assert (guild.channel.messages[0].text, (await edited).message_id) == ("edited", first.id)


async def test_a_message_has_an_id_only_for_the_token_that_sent_it(loopback, client, anne):
    message, sender = await deal(client, anne, "JH")
    anne.click(message, "JH")
    click = await client.next()
    await click.response.defer()
    await sender.followup.edit_message(message.id, view=hand("AS"))
    assert not loopback.violations
    assert await code(click.followup.edit_message(message.id, view=hand())) == 10008
    assert await code(click.followup.delete_message(message.id)) == 10008
    assert (list(message.moves), len(loopback.violations)) == (["AS"], 2)


async def test_no_follow_up_comes_after_a_deleted_placeholder(loopback, client, anne):
    anne.slash("belote start")
    got = await client.next()
    await got.response.defer()
    await got.delete_original_response()
    assert await code(got.followup.send("private", ephemeral=True)) == 10008
    assert loopback.violations


async def test_bad_payloads_are_refused_and_recorded(loopback, client, channel):
    loopback.limits.enabled = False
    sent = await channel.send(view=hand("JH"), file=picture())
    await sent.edit(view=hand("AS"))
    assert not loopback.violations
    assert await code(sent.edit(content="text beside components")) == 50035
    assert await code(sent.edit(view=hand("JH"), attachments=[])) == 50035
    assert await code(sent.edit(view=hand("JH", "JH"))) == 50035
    assert await code(sent.edit(view=hand("J" * 81))) == 50035
    assert await code(sent.edit(view=hand(text="x" * 4001))) == 50035
    assert await code(sent.edit(view=hand("JH", emoji="<:gone:123456789012345678>"))) == 50035
    assert await code(sent.edit(view=hand("JH", emoji="🂡"))) == 50035
    crowd = {"flags": 1 << 15, "components": [{"type": 17, "components": [{"type": 14}] * 40}]}
    post = Route("POST", f"/channels/{channel.id}/messages")
    assert await code(client.http.request(post, json=crowd)) == 50035
    command = {"name": "belote", "description": "x", "name_localizations": {"fr": "Belote"}}
    sync = client.http.bulk_upsert_global_commands(client.application_id, [command])
    assert await code(sync) == 50035
    await code(client.fetch_user(1))
    assert len(loopback.violations) == 10
    assert loopback.violations[-1] == "GET /users/1: unknown route"


async def test_an_emoji_works_until_it_is_rejected(loopback, client, channel):
    emoji = await client.create_application_emoji(name="spade", image=PNG)
    assert await client.fetch_application_emojis() == [emoji]
    sent = await channel.send(view=hand("JS", emoji=emoji), file=picture())
    loopback.faults.reject_emoji("spade")
    assert await code(sent.edit(view=hand("JS", emoji=emoji))) == 50035
    loopback.faults.reject_emoji(on="upload")
    assert await code(client.create_application_emoji(name="club", image=PNG)) == 50035
    assert not loopback.violations


async def test_allowed_mentions_decide_who_is_pinged(guild, anne, channel):
    text = f"<@{anne.id}> <@42> @everyone"
    await channel.send(text)
    only_anne = discord.AllowedMentions(everyone=False, users=[anne], roles=False)
    await channel.send(text, allowed_mentions=only_anne)
    quiet = await channel.send(text, allowed_mentions=discord.AllowedMentions.none())
    await quiet.edit(content=text, allowed_mentions=only_anne)
    pings = [message.pings for message in guild.channel.messages]
    assert pings == [{anne.id, 42, "@everyone"}, {anne.id}, set()]


async def test_permissions_and_closed_threads_are_enforced(loopback, guild, channel):
    loopback.limits.enabled = False
    sent = await channel.send("table")
    thread = await sent.create_thread(name="Table")
    inside = await thread.send("deal")
    [place] = guild.channel.threads
    place.archive()
    assert await code(inside.edit(content="x")) == 50083
    await thread.send("this reopens it")
    assert not place.archived
    place.lock()
    assert await code(thread.send("x")) == 160005
    assert await code(channel.create_thread(name="private by default")) == 50013
    guild.channel.deny("attach_files")
    assert await code(channel.send(file=picture())) == 50013
    guild.channel.messages[0].delete()
    assert await code(sent.edit(content="x")) == 10008
    guild.channel.deny("view_channel")
    assert await code(channel.send("x")) == 50001
    guild.channel.delete()
    assert await code(thread.send("x")) == 10003


async def test_each_limit_answers_with_headers_and_a_429(loopback, client, guild, anne, channel):
    sent = await channel.send("table")
    _, got = await deal(client, anne, "JH")
    limits = loopback.limits
    limits.edit = limits.token = (2, 60)
    table = f"/channels/{channel.id}/messages/{sent.id}"
    original = f"/webhooks/{client.application_id}/{got.token}/messages/@original"
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {loopback.token}"}) as http:

        async def edit(path):
            async with http.patch(loopback.api_url + path, json={}) as reply:
                left = reply.headers.get("X-RateLimit-Remaining")
                return reply.status, left, await reply.json()

        assert [(await edit(table))[:2] for _ in range(3)] == [(200, "1"), (200, "0"), (429, "0")]
        limits.edit, limits.old_edit = (99, 60), (1, 60)
        guild.channel.messages[0].age(3601)
        assert [(await edit(table))[2].get("code") for _ in range(2)] == [None, 30046]
        limits.overall = (0, 60)
        assert (await edit(table))[2]["global"]
        assert [(await edit(original))[0] for _ in range(3)] == [200, 200, 429]


async def test_faults_strike_before_or_after_the_effect(loopback, guild, channel):
    loopback.limits.enabled = False
    loopback.faults.add(CHANNEL_SEND, status=429, after=True, times=2, retry_after=0.01)
    sent = await channel.send("once, thanks to its nonce")
    [message] = guild.channel.messages
    assert loopback.statuses[429] == 2

    for after, text in [(False, message.text), (True, "edited")]:
        loopback.faults.add(CHANNEL_EDIT, drop=True, after=after)
        with pytest.raises(aiohttp.ClientConnectionError):
            await sent.edit(content="edited")
        assert message.text == text

    loopback.faults.add(CHANNEL_EDIT, hang=True)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(sent.edit(content="never"), 0.05)
    loopback.faults.clear()

    slow = loopback.faults.add(CHANNEL_EDIT, delay=60)
    editing = asyncio.create_task(sent.edit(content="late"))
    await asyncio.sleep(0.05)
    assert message.text == "edited"
    slow.stop()
    assert (await editing).content == "late"

    flaky = loopback.faults.add(CHANNEL_EDIT, status=503, rate=0.5, seed=1)
    edits = [sent.edit(content="x") for _ in range(10)]
    results = await asyncio.gather(*edits, return_exceptions=True)
    assert sum(isinstance(r, discord.DiscordServerError) for r in results) == flaky.hits == 6


async def test_a_scripted_person_plays_out_their_hand_and_clicks_again(loopback, client, anne):
    cards = ["JH", "9H", "AS"]
    await deal(client, anne, *cards)
    loopback.deadline = 0.5

    async def referee():
        await client.next()
        while cards:
            got = await client.next()
            cards.remove(got.data["custom_id"][2:])
            await got.response.edit_message(view=hand(*cards), attachments=[picture()])

    player = Player(anne, think=0.01, seed=3)
    played, _ = await asyncio.gather(player.play(moves=3, within=5), referee())
    assert sorted(played) == ["9H", "AS", "JH"]
    assert [bool(click.ack_delay) for click in player.clicks] == [False, True, True, True]
    with pytest.raises(TimeoutError, match="Anne ran out of time"):
        await player.play(moves=1, within=0.01)


@pytest.mark.parametrize("refusal", [400001, 20009])
async def test_uploads_can_be_refused_while_text_goes_through(loopback, channel, refusal):
    loopback.faults.refuse_uploads(refusal)
    sent = await channel.send("text")
    assert await code(channel.send(file=picture())) == refusal
    assert await code(sent.edit(attachments=[picture()])) == refusal


async def test_a_token_uploads_only_with_attach_files(client, guild, anne):
    _, got = await deal(client, anne, "JH")
    guild.channel.deny("attach_files")
    assert await code(got.edit_original_response(view=hand(), attachments=[picture()])) == 50013
    assert await code(got.followup.send(file=picture(), ephemeral=True)) == 50013
    await got.followup.send("text", ephemeral=True)


async def test_a_private_thread_and_a_voice_chat_take_more_than_sending(client, guild):
    thread, voice = guild.channel.add_thread(private=True), guild.add_channel(kind=VOICE)
    voice.deny("connect")
    inside, aloud = (client.get_partial_messageable(one.id) for one in (thread, voice))
    assert [await code(one.send("x")) for one in (inside, aloud)] == [50001, 50001]
    thread.add_bot()
    voice.allow("connect")
    await inside.send("x")
    await aloud.send("x")
    assert await code(client.http.edit_channel(thread.id, archived=True)) == 50013
    thread.remove_bot()
    assert await code(inside.send("x")) == 50001


async def test_a_thread_has_the_type_that_its_channel_holds(client, guild):
    def start(kind, thread_type):
        return client.http.start_thread_without_message(
            guild.add_channel(kind=kind).id, name="x", auto_archive_duration=60, type=thread_type
        )

    assert (await start(ANNOUNCEMENTS, 10))["type"] == 10
    wrong = [(ANNOUNCEMENTS, 11), (TEXT, 10), (VOICE, 11), (FORUM, 11)]
    assert [await code(start(*one)) for one in wrong] == [50035, 50035, 50024, 50024]


async def test_a_server_without_the_bot_has_only_tokens(loopback, client):
    guild = loopback.add_guild(bot=False)
    message, _ = await deal(client, guild.add_person("Bob"), "JH")
    assert message.moves
    assert client.get_guild(guild.id) is None
    assert await code(client.get_partial_messageable(guild.channel.id).send("x")) == 50001


async def test_a_command_mention_must_name_a_command_and_be_in_text(loopback, channel):
    start = f"</belote start:{loopback.commands[0]['id']}>"
    await channel.send(start)
    assert not loopback.violations
    await channel.send(start.replace("start", "jouer"))
    await channel.send(view=hand(start), file=picture())
    assert len(loopback.violations) == 2
