"""Simultaneous, repeated, stale and forged clicks."""

import asyncio

import pytest

from bot.runtime.table import Table
from bot.table.pacing import AutoStep, Timing
from tests.bot.faults.venue import answer, first_move, say
from tests.loopback.audit import query
from tests.loopback.party import button


async def test_of_several_clicks_at_once_one_is_played_and_the_other_moves_are_refused(venue):
    party = await venue.deal()
    person = party.to_move
    clicks = [person.click(person.hand, one) for one in [*person.hand.moves.values()] * 3]
    await venue.until(lambda: sum(bool(click.replies) for click in clicks) >= len(clicks) - 3)
    await venue.settled(party)
    assert sum(bool(click.replies) for click in clicks) == len(clicks) - 3
    assert {one.text for click in clicks for one in click.replies} == {say("refuse-stale")}
    assert len(venue.moves(party)) == 1
    await venue.goes_on(party)


async def test_a_click_on_an_old_frame_changes_nothing(venue):
    party = await venue.deal()
    person = party.to_move
    old = person.hand.current
    control = next(one for move, one in person.hand.moves.items() if move != "pass")
    await venue.move(party)
    assert await answer(person.click(old, control)) == say("refuse-stale")
    assert len(venue.moves(party)) == 1


async def test_forged_clicks_change_nothing_and_show_no_card(venue):
    party = await venue.deal()
    mover, table = party.to_move, party.table_id
    other = next(person for person in party.people if person is not mover)
    stranger, foreigner = (
        guild.add_person("Eve") for guild in (venue.guild, venue.loopback.add_guild())
    )
    own_help = await stranger.slash("belote help").reply()
    foreign_help = await foreigner.slash("belote help").reply()
    legal = first_move(mover).custom_id
    forgeries = [
        (other, other.hand, legal, "refuse-out-of-turn"),
        (stranger, own_help, legal, "refuse-stranger"),
        (stranger, party.table, f"belote:hand:{table}.", "refuse-stranger"),
        (foreigner, foreign_help, legal, "refuse-no-such-table"),
        (mover, party.table, legal, "refuse-unknown-button"),
        (mover, party.table, f"belote:refresh:{table}.", "refuse-unknown-button"),
        (mover, party.table, "belote:thread:easy:classic:501:0:0:0.", "refuse-unknown-button"),
        (mover, party.table, f"belote:download:{table}.", "refuse-not-over"),
        (mover, mover.hand, f"belote:move:{table}:1:0:JH", "breach-bid-expected"),
        (mover, mover.hand, f"belote:move:{table}:1:0:ZZ", "refuse-unknown-button"),
        (mover, mover.hand, f"belote:move:{table}:1:5:pass", "refuse-stale"),
        (mover, mover.hand, f"belote:move:{2**64}:1:0:pass", "refuse-unknown-button"),
        (mover, mover.hand, "belote:move:999:1:0:pass", "refuse-no-such-table"),
        (mover, mover.hand, "belote:move", "refuse-unknown-button"),
        (mover, mover.hand, "'; DROP TABLE moves; --", "refuse-unknown-button"),
    ]
    for person, message, custom_id, key in forgeries:
        assert await answer(person.forge(message, custom_id)) == say(key, game="turned-card"), (
            custom_id
        )
    assert venue.moves(party) == []
    await venue.goes_on(party)


async def test_a_click_that_beats_the_thinking_stand_in_is_the_only_move(venue):
    party = await venue.deal()
    table = venue.table(party)
    at_the_deadline = table.state
    await venue.move(party)
    await table.perform(AutoStep.COMPUTER_MOVE, at_the_deadline)
    assert [author for _, author in venue.moves(party)] == ["person"]


async def test_a_click_that_the_clock_beats_is_refused(venue):
    party = await venue.deal()
    person, table = party.to_move, venue.table(party)
    hand, control = person.hand, first_move(person)
    held = venue.faults.add("PATCH /webhooks/*", delay=60, rate=1)
    await table.perform(AutoStep.COMPUTER_MOVE, table.state)
    click = person.click(hand, control)
    held.stop()
    assert await answer(click) == say("refuse-stale")
    assert [author for _, author in venue.moves(party)] == ["stand-in"]
    await venue.goes_on(party)


async def test_clicks_racing_a_real_clock_never_double_a_move(venue, monkeypatch):
    party = await venue.deal()
    monkeypatch.setattr(Table, "timing", Timing(pace=0, clock=0.04))
    for player in party.players:
        player.think = 0.03
    playing = asyncio.create_task(party.play())
    await venue.until(lambda: len(venue.moves(party)) >= 12 or venue.stage(party) != "playing")
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    venue.audit.check()
    assert venue.moves(party)


async def test_two_people_for_one_seat_get_a_seat_and_a_refusal(venue):
    party = venue.party(1)
    await party.seat()
    rivals = [venue.guild.add_person(name) for name in ("Bruno", "Chloé")]
    clicks = [one.click(party.table, button(party.table, "partner")) for one in rivals]
    texts = [await answer(click) for click in clicks]
    assert texts.count(say("refuse-side-full")) == 1
    assert query(venue.db, "SELECT count(*) FROM sitters") == [(2,)]


async def test_two_starts_at_once_make_one_table_and_one_offer_of_a_thread(venue):
    starts = [venue.guild.add_person(name).slash("belote start") for name in ("Anne", "Bruno")]
    texts = [await answer(start) for start in starts]
    assert texts.count(say("thread-offer")) == 1
    assert len(venue.channel.messages) == 1


async def test_a_double_click_on_the_offer_opens_one_thread(venue):
    await venue.party(1).seat()
    late = venue.guild.add_person("Bruno")
    offer = await late.slash("belote start").reply()
    clicks = [late.click(offer, button(offer, "thread")) for _ in range(2)]
    await venue.until(lambda: button(offer, "deal") and any(click.replies for click in clicks))
    (thread,) = venue.channel.threads
    assert len(thread.messages) == 1


async def test_a_double_click_on_resume_opens_one_thread(venue):
    party = await venue.deal(1)
    await answer(party.host.slash("belote leave"))
    await venue.party(1).seat()
    await venue.quiet()
    for command in [party.host.slash("belote hand") for _ in range(2)]:
        await venue.until(lambda command=command: command.messages and not command.original.loading)
    (thread,) = venue.channel.threads
    await venue.until(lambda: thread.messages)
    assert venue.stage(party) == "playing"


async def test_people_who_press_rematch_together_sit_at_one_table(venue):
    party = await venue.deal()
    question = await party.host.slash("belote stop").reply()
    party.host.click(question, question.controls[0])
    await venue.until(lambda: party.over)
    clicks = [one.click(one.hand, button(one.hand, "rematch")) for one in party.people]
    assert say("thread-offer") not in [await answer(click) for click in clicks]
    assert query(venue.db, "SELECT count(*) FROM sitters WHERE table_id = 2") == [(4,)]


@pytest.mark.parametrize("people", [1, 2])
async def test_dailies_asked_for_at_once_make_one_attempt_each(venue, people):
    askers = [venue.guild.add_person(f"Anne {number}") for number in range(people)]
    commands = [person.slash("belote daily") for person in askers for _ in range(2)]
    await venue.until(lambda: all(one.original and not one.original.loading for one in commands))
    await venue.until(lambda: all(len(person.ephemerals) == 1 for person in askers))
    await venue.until(lambda: all(person.ephemerals[0].moves for person in askers))
    attempts = query(venue.db, "SELECT host, seed FROM tables WHERE kind = 'daily' ORDER BY host")
    assert [host for host, _ in attempts] == [person.id for person in askers]
    assert len({seed for _, seed in attempts}) == 1
