"""Discord fails a call, or drops the gateway."""

import asyncio
import os
import signal

import pytest

from bot.client import connection
from bot.delivery import sender
from bot.runtime import studio
from bot.runtime.outages import Outages
from bot.table.pacing import AutoStep
from tests.bot.faults.venue import first_move, say
from tests.loopback.faults import CALLBACK, CHANNEL_EDIT, CHANNEL_SEND, FOLLOW_UP, TOKEN_EDIT
from tests.loopback.party import button


async def test_a_click_that_discord_has_forgotten_counts_and_is_shown_with_the_token_before(
    venue, caplog
):
    party = await venue.deal()
    person = party.to_move
    venue.faults.add(CALLBACK, code=10062, times=2)
    person.click(person.hand, first_move(person))
    await venue.until(lambda: "10062" in caplog.text and not person.hand.moves)
    assert venue.moves(party) == [("pass", "person")]
    await venue.goes_on(party)


@pytest.mark.parametrize("after", [False, True], ids=["unheard", "its reply lost"])
async def test_a_click_is_played_once_though_its_acknowledgement_is_cut_off(venue, after):
    party = await venue.deal()
    venue.faults.add(CALLBACK, drop=True, after=after)
    await venue.move(party)
    assert len(venue.moves(party)) == 1


async def test_a_command_is_answered_though_its_acknowledgement_was_not_heard_back(venue):
    venue.faults.add(CALLBACK, drop=True, after=True)
    assert await venue.party(1).seat()
    assert len(venue.channel.messages) == 1


@pytest.mark.parametrize("code", [50027, 10015])
async def test_a_dead_token_is_tried_once_and_a_click_brings_the_hand_back(venue, code):
    party = await venue.deal()
    mover = party.to_move
    state = venue.table(party).state
    last = next(
        one for one in party.people if state.seat_of(one.id) is state.match.view(None).dealer
    )
    venue.loopback.expire_tokens(last, code=code)
    for _ in range(2):
        assert party.to_move is not last
        await venue.move(party)
    assert venue.loopback.codes[code] == 1
    assert last.hand.alt_texts[0].count("passes") == 0 < mover.hand.alt_texts[0].count("passes")
    last.click(last.hand, button(last.hand, "refresh"))
    await venue.until(lambda: "passes" in last.hand.alt_texts[0])


async def test_a_token_that_dies_in_mid_edit_leaves_the_fresh_one_working(venue):
    party = await venue.deal()
    offered, table = first_move(party.to_move), venue.table(party)
    dying = venue.faults.add(TOKEN_EDIT, delay=60, code=50027, times=4)
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    await venue.until(lambda: dying.hits == 4)
    for one in party.people:
        address = venue.app.screens.of(table)._hands[one.id].address
        one.click(one.hand, button(one.hand, "refresh"))
        await venue.until(
            lambda one=one, a=address: venue.app.screens.of(table)._hands[one.id].address is not a
        )
    dying.stop()
    await venue.until(lambda: party.to_move and first_move(party.to_move) != offered)
    await venue.goes_on(party)


async def test_an_edit_that_has_been_clicked_on_does_not_hold_up_the_next(venue):
    party = await venue.deal()
    first = party.to_move
    slow = venue.faults.add(TOKEN_EDIT, delay=60, after=True, times=4)
    first.click(first.hand, first_move(first))
    await venue.until(lambda: slow.hits == 4 and party.to_move not in (None, first))
    second = party.to_move
    second.click(second.hand, first_move(second))
    await venue.until(lambda: not second.hand.moves)
    assert venue.loopback.statuses["dropped"] == 0
    slow.stop()
    await venue.goes_on(party)


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 429},
        {"status": 429, "scope": "global"},
        {"status": 502},
        {"status": 503, "after": True},
        {"drop": True, "times": 3},
        {"drop": True, "after": True, "times": 3},
    ],
    ids=str,
)
async def test_every_message_catches_up_after_failed_edits(venue, fault):
    party = await venue.deal()
    faults = [venue.faults.add(route, **fault) for route in (TOKEN_EDIT, CHANNEL_EDIT)]
    await venue.move(party)
    assert all(one.hits for one in faults)
    for message in (party.table, *(person.hand for person in party.people)):
        assert "passes" in message.alt_texts[0]


async def test_a_request_that_hangs_is_given_up_and_sent_again(venue, monkeypatch):
    party = await venue.deal()
    table = venue.table(party)
    monkeypatch.setattr(connection, "REQUEST_SECONDS", 0.4)
    faults = [venue.faults.add(route, hang=True) for route in (TOKEN_EDIT, CHANNEL_EDIT)]
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    await venue.settled(party)
    assert all(one.hits for one in faults)
    for message in (party.table, *(person.hand for person in party.people)):
        assert message.alt_texts != message.versions[1].alt_texts


async def resend_now(venue):
    for latest in list(venue.app.services[sender.Sender]._latest.values()):
        if latest._timer:
            await latest._resend()


async def test_an_edit_that_lands_after_it_was_given_up_is_put_right(venue, monkeypatch):
    party = await venue.deal()
    table, before = venue.table(party), party.table.alt_texts
    monkeypatch.setattr(sender, "_RESEND_SECONDS", 1.5)
    with monkeypatch.context() as patch:
        patch.setattr(connection, "REQUEST_SECONDS", 0.4)
        late = venue.faults.add(CHANNEL_EDIT, delay=60)
        await table.perform(AutoStep.COMPUTER_MOVE, table.state)
        await venue.until(lambda: late.hits)
    await venue.until(lambda: party.table.alt_texts != before)
    older = party.table.alt_texts
    await venue.move(party)
    newer, edits = party.table.alt_texts, party.table.edits
    late.stop()
    await venue.until(lambda: party.table.edits >= edits + 2)
    assert [one.alt_texts for one in party.table.versions[-2:]] == [older, newer]
    assert older != newer


@pytest.mark.parametrize("fault", [{"status": 502}, {"drop": True}, {"status": 429}], ids=str)
async def test_only_a_hand_whose_edit_got_no_answer_is_sent_once_more(venue, monkeypatch, fault):
    party = await venue.deal()
    monkeypatch.setattr(sender, "_RESEND_SECONDS", 3600)
    venue.faults.add(TOKEN_EDIT, **fault)
    await venue.move(party)
    await venue.move(party)
    shown = {one.hand: (one.hand.edits, one.hand.alt_texts) for one in party.people}
    await resend_now(venue)
    more = sorted(hand.edits - edits for hand, (edits, _) in shown.items())
    assert more == [0, 0, 0, fault != {"status": 429}]
    assert all(hand.alt_texts == texts for hand, (_, texts) in shown.items())


async def test_a_placeholder_that_was_filled_twice_gets_its_latest_frame(venue, monkeypatch):
    monkeypatch.setattr(sender, "_RESEND_SECONDS", 3600)
    venue.faults.add(TOKEN_EDIT, drop=True)
    party = await venue.deal()
    edits, shown = party.table.edits, party.table.alt_texts
    await resend_now(venue)
    assert (party.table.edits, party.table.alt_texts) == (edits + 1, shown)


async def test_a_table_that_could_not_be_shown_is_not_shown_later(venue, monkeypatch):
    monkeypatch.setattr(sender, "_RESEND_SECONDS", 3600)
    venue.faults.add(TOKEN_EDIT, drop=True, times=2)
    assert not await venue.party(1).seat()
    await venue.until(lambda: venue.channel.messages == [])
    await resend_now(venue)
    assert venue.channel.messages == []


async def test_a_repeated_edit_that_is_clicked_on_never_lands_after_the_next(venue):
    party = await venue.deal()
    first = party.to_move
    # The mover's own frame is the answer to their click, so three hands are edited.
    lost = venue.faults.add(TOKEN_EDIT, drop=True, after=True, times=3)
    first.click(first.hand, first_move(first))
    slow = venue.faults.add(TOKEN_EDIT, delay=0.3, times=6)
    await venue.until(lambda: lost.hits == 3 and slow.hits == 6)
    second = party.to_move
    second.click(second.hand, first_move(second))
    await asyncio.sleep(0.6)
    await venue.settled(party)
    assert not second.hand.moves


async def test_a_match_is_finished_over_a_bad_connection(venue):
    party = await venue.deal(2, target=101)
    for seed, after in enumerate((False, True)):
        for route in (TOKEN_EDIT, CHANNEL_EDIT):
            venue.faults.add(route, drop=True, after=after, rate=0.2, seed=seed)
    venue.faults.add(delay=0.02, rate=0.2)
    await party.play()
    await venue.until(lambda: button(party.table, "rematch"))
    assert venue.loopback.statuses["dropped"] > 10


async def test_a_post_whose_reply_is_lost_is_not_doubled(venue):
    party = await venue.deal()
    lost = venue.faults.add(CHANNEL_SEND, drop=True, after=True, times=3)
    party.table.delete()
    await venue.until(lambda: lost.hits == 3)
    await venue.goes_on(party)
    assert len(venue.channel.messages) == 1


async def test_a_table_that_could_not_be_shown_frees_its_channel(venue):
    party = venue.party(1)
    venue.faults.add(TOKEN_EDIT, drop=True, times=2)
    assert not await party.seat()
    assert party.refusal == say("refuse-discord")
    await venue.until(lambda: venue.channel.messages == [])
    assert await party.seat()


async def test_a_hand_that_was_not_delivered_can_be_asked_for(venue):
    party = venue.party(1)
    venue.faults.add(FOLLOW_UP, drop=True)
    assert not await party.seat()
    assert party.refusal == say("refuse-discord")
    assert button(await party.host.slash("belote hand").reply(), "deal")


async def test_a_rejected_emoji_gives_way_to_plain_signs_in_that_message_only(venue):
    party = await venue.deal()
    assert any(control.emoji for control in party.host.hand.controls)
    venue.faults.reject_emoji()
    await venue.goes_on(party)
    suited = [one for one in party.host.hand.controls if len(one.move or "") in (1, 2)]
    assert suited
    assert all(not one.emoji and set(one.label) & set("♠♥♦♣") for one in suited)
    venue.faults.clear()
    await venue.move(party)
    suited = [one for one in party.host.hand.controls if len(one.move or "") in (1, 2)]
    assert suited and all(one.emoji for one in suited)


async def test_the_game_is_played_without_emojis_that_cannot_be_uploaded(venue, caplog):
    await venue.stop()
    venue.loopback.emojis.clear()
    venue.faults.reject_emoji(on="upload")
    await venue.start()
    await venue.until(lambda: "plain signs" in caplog.text)
    await venue.goes_on(await venue.deal())


@pytest.mark.parametrize("cut", ["drop", "reconnect"])
async def test_a_click_made_while_the_gateway_is_down_is_played_once(venue, cut):
    party = await venue.deal()
    getattr(venue.loopback.gateway, cut)()
    await venue.move(party)
    assert (len(venue.moves(party)), venue.loopback.gateway.resumes) == (1, 1)


async def test_a_session_that_cannot_be_resumed_costs_nobody_their_turn(venue, monkeypatch):
    party = await venue.deal()
    table, gateway, allowed = venue.table(party), venue.loopback.gateway, asyncio.Event()
    monkeypatch.setattr(venue.app.services[Outages]._shards, "_harmless", 0)
    monkeypatch.setattr(venue.client, "before_identify_hook", lambda *_, **__: allowed.wait())
    gateway.invalidate()
    await venue.until(
        lambda: venue.app.services[Outages].interrupted(venue.guild.id, table.state.transient.since)
    )
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    allowed.set()
    await venue.until(
        lambda: gateway.identifies == 2 and not venue.app.services[Outages]._shards._began
    )
    # This wait began during the outage, so it is started afresh once more.
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    assert venue.moves(party) == []
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    assert [author for _, author in venue.moves(party)] == ["stand-in"]
    await venue.goes_on(party)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
async def test_a_hung_drawing_process_costs_nobody_their_turn(venue, monkeypatch):
    party = await venue.deal()
    table, drawing = venue.table(party), venue.app.services[studio.Studio]
    await drawing.open()
    os.kill(await drawing.run(os.getpid), signal.SIGSTOP)
    monkeypatch.setattr(studio, "_JOB_SECONDS", 0.5)
    monkeypatch.setattr(studio, "_FIRST_PAUSE_SECONDS", 600)
    await venue.move(party)
    assert party.to_move.hand.attachments
    # This turn began while no hand could be drawn, so its clock starts afresh, once.
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    assert [author for _, author in venue.moves(party)] == ["person"]
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    assert [author for _, author in venue.moves(party)] == ["person", "stand-in"]
