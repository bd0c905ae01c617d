"""Groups, and servers without the bot, where someone has the app on their own account."""

from datetime import timedelta

import pytest

from bot import clock
from bot.runtime.pool import Urgency
from bot.table.pacing import AutoStep
from tests.bot.faults.venue import answer, say
from tests.loopback.audit import query
from tests.loopback.party import button


@pytest.fixture
async def loopback(loopback):
    """User Install is ticked in the portal, and Discord never has to refuse the bot anything."""
    loopback.application["integration_types_config"]["1"] = {}
    yield loopback
    assert not loopback.refusals


def group(venue):
    return venue.loopback.add_conversation()


def server_without_the_bot(venue):
    return venue.loopback.add_guild(bot=False, commands=False).channel


async def test_the_command_is_offered_everywhere(venue):
    [belote] = venue.loopback.commands
    assert (belote["contexts"], belote["integration_types"]) == ([0, 1, 2], [0, 1])
    anne = venue.guild.add_person("Anne")
    assert "integration_type=1" in await answer(anne.slash("belote help"))


@pytest.mark.parametrize("place", [group, server_without_the_bot])
async def test_friends_without_the_app_play_an_unrated_match_through_a_restart(venue, place):
    party = await venue.deal(channel=place(venue))
    with pytest.raises(LookupError):
        party.people[1].slash("belote hand")
    await venue.stop()
    await venue.start()
    await venue.goes_on(party)
    table = venue.table(party)
    await table.perform(AutoStep.NUDGE, table.state)
    await venue.quiet()
    assert party.channel.messages == [party.table]
    assert query(venue.db, "SELECT guild_id, rated FROM tables") == [(0, 0)]

    friend = party.people[1]
    assert await answer(friend.click(party.table, button(party.table, "leave"))) == say(
        "left-match"
    )


async def test_a_request_for_a_seat_reaches_the_host_in_their_hand(venue):
    party = await venue.deal(3, group(venue), level="easy")
    host, zoe = party.host, party.channel.add_person("Zoé")
    asking = await zoe.click(party.table, button(party.table, "join")).reply()
    await venue.until(lambda: button(host.hand, "admit") and button(party.table, "admit"))
    assert not button(party.people[1].hand, "admit")
    host.click(host.hand, button(host.hand, "admit"))
    await venue.until(lambda: asking.text == say("join-waiting"))
    await venue.until(lambda: not button(host.hand, "admit") and not button(party.table, "admit"))
    assert party.channel.messages == [party.table]


async def test_a_request_fits_beside_the_fullest_hand(venue):
    party = await venue.deal(1, group(venue), level="easy", rules="coinche", tutor=True)
    host, zoe = party.host, party.channel.add_person("Zoé")
    seats = await zoe.click(party.table, button(party.table, "join")).reply()
    zoe.click(seats, button(seats, "ask-seat"))
    await venue.until(lambda: button(host.hand, "admit"))
    host.click(host.hand, button(host.hand, "pick"))
    await venue.until(lambda: host.hand.control("160"))


async def test_a_friends_click_wakes_the_table_even_if_it_is_refused(venue, monkeypatch):
    party = await venue.deal(channel=group(venue))
    [post] = party.channel.messages
    now = clock.now
    monkeypatch.setattr(clock, "now", lambda: now() + timedelta(minutes=14, seconds=20))
    venue.app.screens.of(venue.table(party)).public._live.touch(Urgency.HAND)
    await venue.until(lambda: post.text == say("table-resting"))
    venue.loopback.expire_tokens()
    stranger = party.channel.add_person("Zoé")
    assert await answer(stranger.click(post, button(post, "hand"))) == say("refuse-stranger")
    await venue.until(lambda: post.attachments)
    await venue.quiet()


async def test_without_use_external_apps_the_table_is_private_and_says_why(venue):
    channel = server_without_the_bot(venue)
    party = venue.party(1, channel, level="easy")
    channel.deny("use_external_apps", person=party.host)
    start = party.host.slash("belote start", level="easy")
    await venue.until(lambda: len(start.replies) == 2)
    table, hand = start.replies
    await venue.until(lambda: say("table-hidden") in table.text)
    party.host.click(table, button(table, "deal"))
    await venue.until(lambda: hand.moves and button(table, "log"))
    assert not table.moves
    assert not button(table, "join")
    assert channel.messages == []

    # What nobody can see keeps nobody else from playing there.
    await venue.goes_on(await venue.deal(channel=channel))


async def test_without_attach_files_no_picture_is_tried(venue):
    channel = server_without_the_bot(venue)
    channel.deny("attach_files")
    party = await venue.deal(channel=channel)
    await venue.move(party)
    assert not party.table.attachments
    assert venue.loopback.statuses[403] == 0


async def test_a_match_stays_out_of_a_server_that_adds_the_bot_meanwhile(venue):
    channel = server_without_the_bot(venue)
    party = await venue.deal(channel=channel)
    host = party.host
    assert "added to this server" in await answer(host.slash("belote settings"))
    channel.guild.add_bot()
    await venue.until(lambda: venue.client.get_guild(channel.guild.id))
    hand = await host.slash("belote hand").reply()
    assert button(hand, "refresh")
    await venue.goes_on(party)
    assert await answer(host.slash("belote stop")) == say("stopped")
    await venue.until(lambda: button(party.table, "rematch"))
    for table in ("tables", "standings", "careers"):
        assert query(venue.db, f"SELECT * FROM {table} WHERE guild_id != 0") == []

    await host.click(party.table, button(party.table, "rematch")).reply()
    assert query(venue.db, "SELECT guild_id FROM tables") == [(0,), (channel.guild.id,)]


async def test_a_servers_match_does_not_go_on_once_the_bot_is_removed(venue):
    party = await venue.deal()
    party.host.installed = True
    hand = await party.host.slash("belote hand").reply()
    await venue.quiet()
    venue.guild.remove_bot()
    await venue.until(lambda: venue.stage(party) == "aside")
    await venue.quiet()
    told = await answer(party.host.forge(hand, f"belote:refresh:{party.table_id}."))
    assert "added to this server" in told
    assert venue.stage(party) == "aside"
