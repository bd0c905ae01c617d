"""`/belote check` against a Discord that fails in each way."""

import re

import pytest

from bot.delivery.sender import Sender
from bot.features.check import steps as check_steps
from bot.features.check.report import CheckStep
from tests.bot.faults.venue import answer, say
from tests.loopback.faults import CHANNEL_EDIT, CHANNEL_SEND, FOLLOW_UP, TOKEN_EDIT
from tests.loopback.party import button
from tests.loopback.places import VOICE

THREADS = "POST /channels/*/threads"


@pytest.fixture
async def anne(venue, monkeypatch):
    monkeypatch.setattr(check_steps, "SLOW_SECONDS", 30)
    await venue.quiet()
    return venue.guild.add_person("Anne", permissions=["manage_guild"])


def reports(person):
    return [one for one in person.ephemerals if say("check-step-private") in one.text]


async def sample(venue, person):
    return await venue.until(lambda: next((m for m in person.ephemerals if m.controls), None))


async def begin(venue, person, channel=None):
    person.slash("belote check", channel)
    return await sample(venue, person)


async def ended(venue, person):
    """Wait for the report, and return it with each step's mark."""
    [report] = await venue.until(lambda: reports(person))
    found = (
        re.search(rf"(?m)^(\S+) {say(f'check-step-{step}')}", report.text) for step in CheckStep
    )
    return report.text, " ".join(one[1] for one in found)


async def finish(venue, person, hand):
    person.click(hand, button(hand, "check"))
    return await ended(venue, person)


async def run(venue, person, channel=None):
    return await finish(venue, person, await begin(venue, person, channel))


async def test_each_call_is_made_and_timed_and_nothing_is_left(venue, anne):
    hand = await begin(venue, anne)
    assert hand.attachments[0].is_picture
    assert [bool(one.emoji) for one in hand.controls] == [True] * 4
    text, marks = await finish(venue, anne, hand)

    assert marks == "✅ ✅ ✅ ✅ ✅ ✅ ✅"
    assert len(re.findall(r"· \d+\sms", text)) == len(CheckStep)
    assert say("check-summary-passed") in text
    assert sum(bool(version.attachments) for version in hand.versions) == 3 + check_steps.BURST
    public = [one for one in anne.seen if one.attachments and not one.message.owner]
    assert len(public) == 1 + check_steps.BURST
    [thread] = venue.channel.threads
    assert (thread.archived, len(thread.messages)) == (True, 1)
    assert (venue.channel.messages, hand.controls, hand.attachments) == ([], [], [])


@pytest.mark.parametrize("pace", [1.1])
async def test_at_the_games_pace_it_keeps_within_the_rate_limits(venue, anne):
    hand = await begin(venue, anne)
    assert (await finish(venue, anne, hand))[1] == "✅ ✅ ✅ ✅ ✅ ✅ ✅"
    assert venue.loopback.statuses[429] == 0


async def test_only_a_manager_may_check(venue):
    assert await answer(venue.guild.add_person("Bruno").slash("belote check")) == say(
        "refuse-check"
    )


async def test_a_match_in_the_channel_is_undisturbed(venue, anne):
    party = await venue.deal()
    table = party.table
    await run(venue, anne)
    assert venue.channel.messages == [table]
    await venue.goes_on(party)


@pytest.mark.parametrize(
    ("code", "key"),
    [
        (400001, "check-uploads-limited"),
        (20009, "check-upload-filtered"),
        (40005, "check-upload-rejected"),
    ],
)
async def test_a_refused_picture_is_explained_and_the_rest_is_tried_in_text(venue, anne, code, key):
    refusing = venue.faults.refuse_uploads(code)
    text, marks = await run(venue, anne)
    assert (marks, refusing.hits) == ("⚠️ ✅ ✅ ✅ ✅ ✅ ✅", 1)
    assert say(key) in text
    assert say("check-summary-impaired") in text


@pytest.mark.parametrize(
    ("permission", "marks"),
    [
        ("attach_files", "⚠️ ✅ ✅ ✅ ✅ ✅ ✅"),
        ("view_channel", "✅ ✅ ✅ ✅ ❌ ❔ ⚠️"),
        ("create_public_threads", "✅ ✅ ✅ ✅ ✅ ✅ ⚠️"),
        ("send_messages_in_threads", "✅ ✅ ✅ ✅ ✅ ✅ ⚠️"),
    ],
)
async def test_a_missing_permission_is_named(venue, anne, permission, marks):
    venue.channel.deny(permission)
    text, found = await run(venue, anne)
    assert found == marks
    assert f"**{say('permission-' + permission.replace('_', '-'))}**" in text
    assert venue.loopback.statuses[403] == 0


@pytest.mark.parametrize(
    ("call", "fault", "marks", "advice"),
    [
        (TOKEN_EDIT, {"code": 10008}, "✅ ✅ ❌ ❔ ✅ ✅ ✅", "error 10008"),
        (CHANNEL_SEND, {"code": 200000}, "✅ ✅ ✅ ✅ ❌ ❔ ⚠️", "AutoMod"),
        (CHANNEL_SEND, {"code": 50001}, "✅ ✅ ✅ ✅ ❌ ❔ ⚠️", "no access"),
        (CHANNEL_SEND, {"code": 50013}, "✅ ✅ ✅ ✅ ❌ ❔ ⚠️", "timed out"),
        (CHANNEL_EDIT, {"code": 10008}, "✅ ✅ ✅ ✅ ✅ ❌ ✅", "was deleted"),
        (CHANNEL_EDIT, {"status": 503}, "✅ ✅ ✅ ✅ ✅ ❌ ✅", "status 503"),
        (CHANNEL_EDIT, {"drop": True}, "✅ ✅ ✅ ✅ ✅ ❌ ✅", "didn’t answer"),
        (THREADS, {"code": 160006}, "✅ ✅ ✅ ✅ ✅ ✅ ⚠️", "active threads"),
        ("GET /channels/*", {"status": 503}, "✅ ✅ ✅ ✅ ✅ ✅ ⚠️", "couldn’t archive"),
    ],
)
async def test_a_failed_call_has_its_line_and_its_advice(
    venue, anne, caplog, call, fault, marks, advice
):
    hand = await begin(venue, anne)
    venue.faults.add(call, rate=1, **fault)
    text, found = await finish(venue, anne, hand)
    assert found == marks
    assert advice in text
    assert (say("check-summary-failed") in text) == ("❌" in marks)
    assert "WARNING" in caplog.text
    await venue.until(lambda: not any(one.controls for one in anne.sees()))


async def test_a_burst_that_fails_half_way_is_a_failure(venue, anne):
    hand = await begin(venue, anne)
    venue.faults.add(TOKEN_EDIT, code=50035, times=1, rate=0.2, seed=6)
    assert (await finish(venue, anne, hand))[1] == "✅ ✅ ✅ ❌ ✅ ✅ ✅"


async def test_a_hand_that_cannot_be_sent_is_reported_in_the_commands_answer(venue, anne):
    venue.faults.add(FOLLOW_UP, code=10015, rate=1)
    anne.slash("belote check")
    assert (await ended(venue, anne))[1] == "❌ ❔ ❔ ❔ ✅ ✅ ✅"


async def test_no_click_is_awaited_if_the_buttons_cannot_be_added(venue, anne):
    venue.faults.add("PATCH /webhooks/*/messages/[0-9]*", code=10008, rate=1)
    anne.slash("belote check")
    assert (await ended(venue, anne))[1] == "✅ ❌ ❔ ❌ ✅ ✅ ✅"


@pytest.mark.parametrize("key", ["check-emojis-rejected", "check-emojis-missing"])
async def test_buttons_without_their_emojis_are_noticed(venue, anne, key):
    if key == "check-emojis-rejected":
        venue.faults.reject_emoji("*spades*")
    else:
        venue.app.services[Sender].emojis.clear()
    text, marks = await run(venue, anne)
    assert marks == "✅ ⚠️ ✅ ✅ ✅ ✅ ✅"
    assert say(key) in text


async def test_slow_calls_are_advised_on_once(venue, anne, monkeypatch):
    monkeypatch.setattr(check_steps, "SLOW_SECONDS", 0)
    text, marks = await run(venue, anne)
    assert marks == "⚠️ ⚠️ ⚠️ ⚠️ ⚠️ ⚠️ ⚠️"
    assert text.count(say("check-slow")) == 1


async def test_a_voice_chat_and_a_private_thread_are_explained(venue, anne):
    text, marks = await run(venue, anne, venue.guild.add_channel(kind=VOICE))
    assert (marks, say("check-no-threads") in text) == ("✅ ✅ ✅ ✅ ✅ ✅ ⚠️", True)
    anne.dismiss(reports(anne)[0])
    text, marks = await run(venue, anne, venue.channel.add_thread(private=True))
    assert (marks, "not in this private thread" in text) == ("✅ ✅ ✅ ✅ ❌ ❔ ✅", True)


async def test_without_a_click_the_rest_is_tried_and_a_late_one_does_nothing(
    venue, anne, monkeypatch
):
    monkeypatch.setattr(check_steps, "CLICK_SECONDS", 0)
    anne.slash("belote check")
    text, marks = await ended(venue, anne)
    assert marks == "✅ ✅ ❔ ✅ ✅ ✅ ✅"
    assert say("check-no-click", seconds=0) in text
    assert say("check-summary-untried") in text

    stale = next(version for version in anne.seen if button(version, "check"))
    assert await anne.click(stale, button(stale, "check")).acknowledged()
    await answer(anne.slash("belote help"))
    assert (len(reports(anne)), len(venue.channel.threads), len(anne.ephemerals)) == (1, 1, 3)


async def test_a_double_click_checks_once(venue, anne):
    hand = await begin(venue, anne)
    clicks = [anne.click(hand, control) for control in hand.controls[:2]]
    assert (await ended(venue, anne))[1] == "✅ ✅ ✅ ✅ ✅ ✅ ✅"
    assert [(click.response_type, click.replies) for click in clicks] == [(6, [])] * 2
    assert len(venue.channel.threads) == 1


async def test_a_click_after_a_restart_starts_it_again_once(venue, anne):
    old = await begin(venue, anne)
    await venue.stop()
    await venue.start()
    await venue.until(lambda: venue.app.services[Sender].emojis)
    for control in old.controls[:2]:
        anne.click(old, control)
    await venue.until(lambda: old.text == say("check-restarted"))
    assert (await finish(venue, anne, await sample(venue, anne)))[1] == "✅ ✅ ✅ ✅ ✅ ✅ ✅"
    assert len(anne.ephemerals) == 3


async def test_a_sample_table_that_stays_can_be_removed_by_a_manager(venue, anne):
    venue.faults.add("DELETE /channels/*", status=503)
    await run(venue, anne)
    [left] = venue.channel.messages
    await venue.stop()
    await venue.start()
    bruno = venue.guild.add_person("Bruno")
    assert await answer(bruno.click(left, "Remove")) == say("refuse-check")
    anne.click(left, "Remove")
    await venue.until(lambda: left.deleted)
