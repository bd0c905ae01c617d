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
