"""The table's message, channel or server is changed under it."""

from functools import partial

import pytest

from bot import clock
from bot.delivery.live_message import BURIED_BY
from bot.table.pacing import AutoStep
from tests.bot.faults.venue import answer, first_move, say
from tests.loopback.audit import query
from tests.loopback.faults import CHANNEL_SEND
from tests.loopback.party import button


def refused(venue):
    """Count the replies that Discord holds against the host."""
    return sum(venue.loopback.statuses[status] for status in (401, 403, 429))


async def resume(venue, party, channel):
    """Have everyone ask for their hand in a channel."""
    party.channel = channel
    for person in party.people:
        await person.slash("belote hand", channel).reply()
    await venue.goes_on(party)


async def test_a_deleted_table_is_posted_again_at_once(venue):
    party = await venue.deal()
    party.table.delete()
    await venue.until(lambda: party.table)
    await venue.goes_on(party)
    assert len(venue.channel.messages) == 1


async def test_a_table_that_chat_has_buried_comes_back_though_nobody_moves(venue):
    party = await venue.deal()
    old = party.table
    for _ in range(BURIED_BY):
        party.host.say("Alors ?")
    await venue.until(lambda: old.deleted)
    assert venue.channel.messages[-1] is party.table
    await venue.goes_on(party)


async def test_a_table_is_posted_afresh_before_it_is_an_hour_old(venue, monkeypatch):
    party = await venue.deal()
    old, now = party.table, clock.monotonic
    monkeypatch.setattr(clock, "monotonic", lambda: now() + 49 * 60)
    person = party.to_move
    person.click(person.hand, first_move(person))
    await venue.until(lambda: old.deleted)
    assert venue.channel.messages == [party.table]
    monkeypatch.setattr(venue.audit, "check", lambda: None)  # It reads the true time.


async def test_an_archived_thread_is_reopened_by_the_next_move(venue):
    thread = venue.channel.add_thread()
    party = await venue.deal(channel=thread)
    thread.archive()
    await venue.goes_on(party)
    assert not thread.archived
    assert len(thread.messages) == 1


@pytest.mark.parametrize("place", ["channel", "thread"])
async def test_a_match_outlives_its_deleted_channel(venue, place):
    doomed = venue.channel.add_thread() if place == "thread" else venue.guild.add_channel()
    party = await venue.deal(channel=doomed)
    await venue.move(party)
    doomed.delete()
    await venue.until(lambda: venue.stage(party) == "aside")
    await resume(venue, party, venue.channel)
    assert refused(venue) == 0


async def test_a_match_in_a_locked_thread_is_put_aside_and_resumed_elsewhere(venue):
    thread = venue.channel.add_thread()
    party = await venue.deal(channel=thread)
    thread.lock()
    party.to_move.click(party.to_move.hand, first_move(party.to_move))
    await venue.until(lambda: say("match-aside") in party.host.hand.text)
    assert say("obstacle-locked") in party.host.hand.text
    assert await answer(party.host.slash("belote hand")) == say("refuse-locked")
    await resume(venue, party, venue.channel)
    assert refused(venue) == 1


@pytest.mark.parametrize("permission", ["view_channel", "send_messages"])
async def test_a_permission_missing_at_the_start_is_named(venue, permission):
    venue.channel.deny(permission)
    party = venue.party(1)
    assert not await party.seat()
    assert say(f"permission-{permission.replace('_', '-')}") in party.refusal
    assert query(venue.db, "SELECT * FROM tables") == []
    assert refused(venue) == 0


async def test_a_table_and_its_thread_open_without_attach_files(venue):
    venue.channel.deny("attach_files")
    await venue.move(await venue.deal())
    late = venue.guild.add_person("Bruno")
    offer = await late.slash("belote start").reply()
    late.click(offer, button(offer, "thread"))
    await venue.until(lambda: button(offer, "deal"))
    assert refused(venue) == 0


async def test_a_match_whose_private_thread_drops_the_bot_says_why_each_time(venue):
    thread = venue.channel.add_thread(private=True)
    thread.add_bot()
    party = await venue.deal(channel=thread)
    hand = party.host.hand
    thread.remove_bot()
    party.to_move.click(party.to_move.hand, first_move(party.to_move))
    await venue.until(lambda: say("obstacle-no-access") in hand.text)
    party.host.click(hand, say("button-resume"))
    await venue.until(lambda: refused(venue) == 2 and say("obstacle-no-access") in hand.text)
    thread.add_bot()
    await venue.quiet()
    await resume_together(venue, party)
    await venue.goes_on(party)


async def resume_together(venue, party):
    """The match is rated, so the host's Resume calls the others, who answer."""
    party.host.click(party.host.hand, say("button-resume"))
    await venue.until(lambda: "needs both teams" in party.host.hand.text)
    await venue.quiet()
    for person in party.people[1:]:
        person.click(person.hand, f"belote:refresh:{party.table_id}.")
        await venue.until(partial(is_back, venue.table(party), person))
    await venue.quiet()


def is_back(table, person):
    back = table.state.present if table.state.stage == "playing" else table.state.gathering.seen_at
    return table.state.seat_of(person.id) in back


async def test_a_lobby_that_loses_its_channel_says_why_it_closed(venue):
    party = venue.party(1)
    await party.seat()
    [hand] = party.host.ephemerals
    venue.channel.deny("send_messages")
    party.table.delete()
    await venue.until(lambda: say("lobby-closed") in hand.text)
    assert say("obstacle-no-permission") in hand.text


async def test_a_permission_lost_later_puts_the_match_aside_and_is_named(venue):
    party, permission = await venue.deal(), "view_channel"
    hand = party.host.hand
    venue.channel.deny(permission)
    party.to_move.click(party.to_move.hand, first_move(party.to_move))
    await venue.until(lambda: say("match-aside") in hand.text)
    assert say("obstacle-no-access") in hand.text
    named = await answer(party.host.click(hand, say("button-resume")))
    assert say(f"permission-{permission.replace('_', '-')}") in named
    venue.channel.allow(permission)
    await resume_together(venue, party)
    await venue.goes_on(party)
    assert (refused(venue), len(venue.channel.messages)) == (1, 1)
    assert say("obstacle-no-access") not in hand.text


async def test_a_thread_whose_table_cannot_be_posted_is_archived(venue):
    await venue.party(1).seat()
    late = venue.guild.add_person("Bruno")
    offer = await late.slash("belote start").reply()
    venue.faults.add(CHANNEL_SEND, status=503)
    assert await answer(late.click(offer, button(offer, "thread"))) == say("refuse-discord")
    assert [thread.archived for thread in venue.channel.threads] == [True]
    late.click(offer, button(offer, "thread"))
    await venue.until(lambda: button(offer, "deal"))


async def test_the_computer_takes_the_seat_of_a_player_who_left_the_server(venue):
    party = await venue.deal(2)
    table, gone = venue.table(party), party.to_move
    seat = table.state.seat_of(gone.id)
    gone.leave()
    party.people.remove(gone)
    for _ in range(20):
        await venue.quiet()
        if seat not in table.state.present:
            break
        if party.to_move:
            party.to_move.click(party.to_move.hand, first_move(party.to_move))
            position = table.state.position
            await venue.until(lambda position=position: table.state.position != position)
        else:
            await table.perform(AutoStep.NUDGE, table.state)
            await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    assert seat not in table.state.present
    await venue.move(party)


@pytest.mark.parametrize("while_down", [False, True])
async def test_the_tables_of_a_server_that_removed_the_bot_go_quiet(venue, while_down):
    party, lobby = await venue.deal(), venue.party(1, venue.guild.add_channel())
    await lobby.seat()
    elsewhere = await venue.deal(channel=venue.loopback.add_guild().channel)
    if while_down:
        await venue.stop()
    venue.guild.remove_bot()
    if while_down:
        await venue.start()
    await venue.until(lambda: (venue.stage(party), venue.stage(lobby)) == ("aside", "closed"))
    await venue.goes_on(elsewhere)
    assert refused(venue) == 0
