"""Places that are not a plain text channel of a server that has the bot."""

import pytest

from bot.delivery.venues import invite_link
from bot.features.privacy.departures import Departures
from tests.bot.faults.venue import answer, say
from tests.loopback.audit import query
from tests.loopback.faults import CALLBACK
from tests.loopback.party import button
from tests.loopback.places import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS, FORUM, VOICE


async def test_the_command_is_offered_by_its_contexts(venue):
    [belote] = venue.loopback.commands
    assert (belote["contexts"], belote["integration_types"]) == ([0, 1], [0])
    assert "dm_permission" not in belote


async def test_a_server_with_only_the_commands_gets_the_invite_link_and_never_departs(venue):
    guild = venue.loopback.add_guild(bot=False)
    anne = guild.add_person("Anne", permissions=["manage_guild"])
    refusal = say("refuse-no-bot", link=invite_link(venue.loopback.application_id))
    for command in ("settings", "check", "tournament list", "moderate"):
        assert await answer(anne.slash(f"belote {command}")) == refusal
    await venue.app.services[Departures].check()
    assert query(venue.db, "SELECT * FROM departures") == []

    guild.add_bot()
    await venue.goes_on(await venue.deal(channel=guild.channel))


async def test_a_person_can_be_forgotten_where_the_bot_is_no_member(venue):
    anne = venue.loopback.add_guild(bot=False).add_person("Anne")
    question = await anne.slash("belote forget").reply()
    [erase] = [one for one in question.controls if one.custom_id.startswith("belote:erase")]
    click = anne.click(question, erase)
    await venue.until(lambda: not question.controls)
    assert question.text == say("forget-done")
    assert not click.replies


async def test_a_private_thread_is_refused_until_the_bot_is_added(venue):
    thread = venue.channel.add_thread(private=True)
    party = venue.party(1, thread)
    assert not await party.seat()
    assert party.refusal == say("refuse-private-thread", bot=f"<@{venue.loopback.application_id}>")
    thread.add_bot()
    await venue.goes_on(await venue.deal(channel=thread))
    assert venue.loopback.statuses[403] == 0


async def test_a_match_is_not_resumed_in_a_private_thread_that_lacks_the_bot(venue):
    doomed = venue.guild.add_channel()
    party = await venue.deal(channel=doomed)
    doomed.delete()
    await venue.until(lambda: venue.stage(party) == "aside")
    told = await answer(party.host.slash("belote hand", venue.channel.add_thread(private=True)))
    assert "not in this private thread" in told
    assert venue.stage(party) == "aside"


async def test_a_voice_chat_needs_connect_and_holds_one_table(venue):
    voice = venue.guild.add_channel(kind=VOICE)
    voice.deny("connect")
    party = venue.party(1, voice)
    assert not await party.seat()
    assert say("permission-connect") in party.refusal
    voice.allow("connect")
    await venue.goes_on(await venue.deal(channel=voice))
    assert await answer(party.host.slash("belote start")) == say("refuse-one-table")


async def test_a_forum_post_holds_one_table(venue):
    post = venue.guild.add_channel(kind=FORUM).add_thread()
    assert await venue.party(1, post).seat()
    assert await answer(venue.party(1, post).host.slash("belote start")) == say("refuse-one-table")


async def test_an_announcement_channel_gets_its_own_type_of_thread(venue):
    news = venue.guild.add_channel(kind=ANNOUNCEMENTS)
    await venue.party(1, news).seat()
    late = venue.party(1, news).host
    offer = await late.slash("belote start").reply()
    late.click(offer, button(offer, "thread"))
    await venue.until(lambda: button(offer, "deal"))
    assert [thread.type for thread in news.threads] == [ANNOUNCEMENT_THREAD]


@pytest.mark.parametrize(
    ("code", "key"), [(160006, "refuse-many-threads"), (200000, "refuse-no-thread")]
)
async def test_a_refused_thread_is_explained(venue, code, key):
    await venue.party(1).seat()
    late = venue.party(1).host
    offer = await late.slash("belote start").reply()
    venue.faults.add("POST /channels/*/threads", code=code)
    assert await answer(late.click(offer, button(offer, "thread"))) == say(key)


async def test_the_loser_of_a_race_for_the_channel_shows_nothing_in_public(venue):
    first, second = (venue.guild.add_person(name) for name in ("Anne", "Bruno"))
    slow = venue.faults.add(CALLBACK, delay=60)
    winning = first.slash("belote start")
    await venue.until(lambda: slow.hits)
    losing = second.slash("belote start")
    assert await answer(losing) == say("thread-offer")
    assert losing.original.owner is second
    slow.stop()
    await venue.until(lambda: any(button(one, "deal") for one in winning.replies if one.owner))
    assert len(venue.channel.messages) == 1
