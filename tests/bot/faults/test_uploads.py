"""Discord refuses files, and the game goes on."""

import pytest

from tests.bot.faults.venue import answer, say
from tests.loopback.party import button


def in_words(messages, reason):
    return all(say(f"no-pictures-{reason}") in one.text and not one.attachments for one in messages)


@pytest.mark.parametrize(("code", "reason"), [(400001, "limited"), (20009, "filtered")])
async def test_refused_uploads_are_not_tried_again_at_every_move(venue, caplog, code, reason):
    party = await venue.deal()
    messages = [party.table, *(one.hand for one in party.people)]
    fault = venue.faults.refuse_uploads(code)
    await venue.move(party)
    tried = fault.hits
    await venue.move(party)
    assert in_words(messages, reason)
    assert fault.hits == tried
    assert caplog.text.count("no pictures for a while") == 1


async def test_attach_files_is_lost_in_mid_match_and_given_back(venue):
    party = await venue.deal()
    messages = [party.table, *(one.hand for one in party.people)]
    venue.channel.deny("attach_files")
    await venue.move(party)
    assert in_words(messages, "forbidden")
    assert venue.loopback.codes[50013] == 0

    venue.channel.allow("attach_files")
    await venue.move(party)
    assert all(one.attachments for one in messages)


async def test_attach_files_is_lost_with_no_click_to_tell_of_it(venue):
    party = await venue.deal()
    venue.channel.deny("attach_files")
    party.table.delete()
    await venue.until(lambda: venue.channel.messages)
    assert in_words(venue.channel.messages, "forbidden")
    assert (venue.stage(party), venue.loopback.codes[50013]) == ("playing", 1)


async def test_a_download_names_the_permission_that_it_lacks(venue):
    party = await venue.deal(1, target=101)
    await party.play()
    venue.channel.deny("attach_files")
    hand = party.host.hand
    told = await answer(party.host.click(hand, button(hand, "download")))
    assert told == say("refuse-download-forbidden")


REJECTIONS = [
    {"invalid": "attachments.0"},
    {"invalid": "components.0.items.0.media.url"},
    {"code": 40005},
    {"status": 413},
    {"code": 50046},
]


@pytest.mark.parametrize("fault", REJECTIONS, ids=str)
async def test_a_rejected_picture_turns_hands_and_the_table_to_text(venue, fault):
    party = await venue.deal()
    venue.faults.add(uploads=True, rate=1, **fault)
    for _ in range(2):
        await venue.move(party)
    assert in_words([party.table, *(one.hand for one in party.people)], "rejected")


@pytest.mark.parametrize("fault", REJECTIONS[::2], ids=str)
async def test_a_rejected_picture_turns_a_table_outside_servers_to_text(venue, fault):
    venue.loopback.application["integration_types_config"]["1"] = {}
    await venue.stop()
    await venue.start()
    party = await venue.deal(channel=venue.loopback.add_conversation())
    venue.faults.add("PATCH /webhooks/*", uploads=True, rate=1, **fault)
    for _ in range(2):
        await venue.move(party)
    assert in_words([party.table, *(one.hand for one in party.people)], "rejected")


async def test_a_new_post_and_a_private_answer_go_without_a_rejected_picture(venue):
    party = await venue.deal()
    venue.faults.add(uploads=True, rate=1, invalid="attachments.0")
    party.table.delete()
    await venue.until(lambda: venue.channel.messages)
    elsewhere = venue.guild.add_channel("elsewhere")
    rules = await party.host.slash("belote rules", elsewhere).reply()
    assert in_words([*venue.channel.messages, rules], "rejected")


async def test_a_bad_field_that_is_no_file_is_not_blamed_on_the_picture(venue, caplog):
    party = await venue.deal()
    venue.faults.add("PATCH /channels/*", invalid="components.1.content")
    await venue.move(party)
    assert party.table.attachments
    assert "In components.1.content" in caplog.text and "no pictures" not in caplog.text


async def test_a_rejected_download_says_so(venue):
    party = await venue.deal(1, target=101)
    await party.play()
    venue.faults.add(uploads=True, rate=1, invalid="components.1.file.url")
    hand = party.host.hand
    told = await answer(party.host.click(hand, button(hand, "download")))
    assert told == say("refuse-download-rejected")
