"""A click on a hand is answered by its frame, and an unchanged picture is not sent again."""

import asyncio
from dataclasses import replace

import pytest

from bot.delivery import edits
from bot.runtime.pool import Painters
from bot.runtime.studio import Studio
from tests.bot.faults.venue import first_move
from tests.loopback.audit import query
from tests.loopback.faults import CALLBACK, TOKEN_EDIT
from tests.loopback.party import button
from tests.loopback.routes.webhooks import DEFER_UPDATE, UPDATE


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A busy machine must not decide which way a click is answered."""
    monkeypatch.setattr(edits, "_FRAME_READY_SECONDS", 20)
    monkeypatch.setattr(edits, "_FRAME_SENT_SECONDS", 20)


async def test_a_move_takes_one_request_for_its_own_hand(venue):
    party = await venue.deal()
    mover, edited = party.to_move, venue.faults.add(TOKEN_EDIT, rate=1)
    before = mover.hand.attachments[0].id
    click = await venue.move(party)
    assert (click.response_type, edited.hits) == (UPDATE, 3)
    assert mover.hand.attachments[0].id != before


async def test_a_frame_that_is_late_lets_the_click_be_acknowledged_without_it(venue, monkeypatch):
    party, drawn, run = await venue.deal(), asyncio.Event(), Studio.run

    async def run_later(*arguments):
        await drawn.wait()
        return await run(*arguments)

    monkeypatch.setattr(Studio, "run", run_later)
    monkeypatch.setattr(edits, "_FRAME_READY_SECONDS", 0.01)
    mover = party.to_move
    click = mover.click(mover.hand, first_move(mover))
    assert await click.acknowledged()
    assert click.response_type == DEFER_UPDATE and mover.hand.moves
    drawn.set()
    await venue.until(lambda: not mover.hand.moves)
    await venue.goes_on(party)


@pytest.mark.parametrize("fault", [{"hang": True}, {"drop": True}, {"status": 500}])
async def test_an_upload_that_fails_or_crawls_costs_no_click(venue, monkeypatch, fault):
    party = await venue.deal()
    monkeypatch.setattr(edits, "_FRAME_SENT_SECONDS", 0.2)
    struck = venue.faults.add(CALLBACK, uploads=True, **fault)
    click = await venue.move(party)
    assert (struck.hits, click.response_type) == (1, DEFER_UPDATE)
    assert click.person.hand.attachments


async def test_two_taps_are_both_answered_without_a_wait(venue):
    party = await venue.deal()
    mover = party.to_move
    clicks = [mover.click(mover.hand, first_move(mover)) for _ in range(2)]
    assert [await click.acknowledged() for click in clicks] == [True, True]
    assert max(click.ack_delay for click in clicks) < edits._FRAME_READY_SECONDS / 2
    await venue.settled(party)
    assert len(venue.moves(party)) == 1


async def test_a_token_is_stored_only_once_it_works(venue, monkeypatch):
    party = await venue.deal()
    monkeypatch.setattr("bot.delivery.live_hand._SAVE_EVERY", edits.TOKEN_LIFE * 0)
    mover, held = party.to_move, venue.faults.add(CALLBACK, delay=60)
    click = mover.click(mover.hand, first_move(mover))
    await venue.until(lambda: held.hits and party.to_move is not None and venue.moves(party))
    assert (click.token,) not in query(venue.db, "SELECT token FROM hands")
    held.stop()
    await venue.until(lambda: (click.token,) in query(venue.db, "SELECT token FROM hands"))


async def pick(venue, person):
    """Tap a suit, or put its values away, which changes the buttons alone."""
    before = person.hand.current
    person.click(person.hand, button(person.hand, "pick"))
    await venue.until(lambda: person.hand.current is not before)
    await venue.quiet()


async def test_a_tap_that_changes_only_buttons_uploads_nothing(venue):
    party = await venue.deal(rules="coinche")
    await venue.move(party)
    mover, uploads = party.to_move, venue.faults.add(uploads=True, rate=1)
    picture, controls = mover.hand.attachments, len(mover.hand.controls)
    await pick(venue, mover)
    assert len(mover.hand.controls) > controls
    assert (mover.hand.attachments, uploads.hits) == (picture, 0)


async def test_a_kept_picture_that_has_gone_is_uploaded_again(venue):
    party = await venue.deal(rules="coinche")
    await venue.move(party)
    hand = party.to_move.hand
    hand.current = replace(hand.current, attachments=[])
    await pick(venue, party.to_move)
    assert len(hand.attachments) == 1
    assert len(venue.loopback.violations) == 2, "as the click's answer, and then as an edit"
    venue.loopback.violations.clear()


@pytest.mark.parametrize(
    ("allowed", "delay", "lasting"),
    [(True, 0.01, True), (False, 1, True), (True, 1, False), (True, 1, True)],
)
async def test_a_second_process_draws_only_if_there_is_lasting_need_and_room(
    venue, monkeypatch, allowed, delay, lasting
):
    party, started = await venue.deal(), []
    venue.app.services[Studio].allowed = allowed
    monkeypatch.setattr(Studio, "start", lambda studio: started.append(studio))
    monkeypatch.setattr(Painters, "delay", delay)
    monkeypatch.setattr("bot.runtime.pool._BUSY_FOR_SECONDS", 0 if lasting else 600)
    await venue.move(party)
    assert bool(started) == (allowed and delay == 1 and lasting)
