"""Avatars, from the loopback's CDN to the seats."""

import pytest

from bot.client.connection import AVATAR_BYTES, cdn_address
from bot.delivery.avatars import Avatars
from bot.settings import Settings
from bot.table import presence
from engine.game.seats import Seat
from render.avatars import read_avatar
from render.drawing.cache import faces
from tests.loopback.party import button
from tests.render.test_avatars import image_file

COLOUR, GREY = image_file(), image_file(mode="L")


def worn(venue, party):
    return venue.app.services[Avatars].at(venue.table(party).state)


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ({}, "https://cdn.discordapp.com"),
        ({"api_url": "https://discord.com/api/v10"}, "https://cdn.discordapp.com"),
        ({"api_url": "http://127.0.0.1:81/api/v10"}, "http://127.0.0.1:81"),
        ({"api_url": "http://proxy.test/api", "cdn_url": "http://cdn.test/"}, "http://cdn.test"),
    ],
)
def test_the_cdn_follows_the_api(given, address):
    assert cdn_address(Settings(**given)) == address


async def test_play_goes_on_without_them_and_a_later_frame_has_them(venue):
    cdn, party = venue.loopback.cdn, venue.party(2)
    anne, bruno = party.people
    cdn.give(anne, COLOUR)
    paths = [cdn.give(anne, GREY, guild=venue.guild), cdn.give(bruno, COLOUR, animated=True)]
    faces.clear()
    cdn.open.clear()
    assert await party.deal()
    await party.turn()
    assert not faces.images
    cdn.open.set()
    await venue.move(party)
    assert faces.images
    assert set(worn(venue, party).values()) == {read_avatar(GREY), read_avatar(COLOUR)}
    assert worn(venue, party)[Seat.SOUTH] == read_avatar(GREY)
    assert cdn.asked == paths

    # A new hash is fetched, and one that is taken off goes.
    paths.append(cdn.give(anne, COLOUR, guild=venue.guild))
    bruno.avatars.clear()
    for person in party.people:
        await person.slash("belote forget").reply()
    await venue.quiet()
    assert worn(venue, party) == {Seat.SOUTH: read_avatar(COLOUR)}
    assert cdn.asked == paths

    await venue.table(party).change(lambda state: presence.leave(state, anne.id))
    assert not worn(venue, party)


async def test_bad_ones_are_left_out_and_not_asked_for_again(venue):
    cdn, party = venue.loopback.cdn, venue.party()
    too_long = COLOUR + bytes(AVATAR_BYTES)
    cdn.give(party.people[0], too_long)
    cdn.give(party.people[1], too_long, compressed=True)
    cdn.give(party.people[2], b"not a picture")
    del cdn.files[cdn.give(party.people[3], COLOUR)]
    assert await party.deal()
    await venue.move(party)
    assert not worn(venue, party)
    assert len(cdn.asked) == 4


async def test_forgetting_drops_one_that_has_come_and_one_that_is_on_its_way(venue):
    cdn, party = venue.loopback.cdn, venue.party(2)
    kept, anne = venue.app.services[Avatars], party.host
    for person in party.people:
        cdn.give(person, COLOUR)
    assert await party.seat()
    await venue.quiet()
    cdn.open.clear()
    cdn.give(anne, GREY)
    question = await anne.slash("belote forget").reply()
    anne.click(question, button(question, "erase"))
    await venue.until(lambda: not button(question, "erase"))
    cdn.open.set()
    await venue.quiet()
    assert len(worn(venue, party)) == 1
    assert str(anne.id) not in repr([*kept._urls.items(), *kept._ready, *kept._failed])


async def test_a_cdn_that_hangs_is_given_up_on_and_gets_few_requests_at_once(venue, monkeypatch):
    monkeypatch.setattr("bot.delivery.avatars.MOST_FETCHES", 1)
    cdn, people = venue.loopback.cdn, venue.party(2).people
    cdn.open.clear()
    monkeypatch.setattr("bot.client.connection.REQUEST_SECONDS", 1)
    for person in people:
        cdn.give(person, COLOUR)
    for asked in [person.slash("belote forget") for person in people]:
        await asked.reply()
    await venue.quiet()
    assert len(cdn.asked) == len(venue.app.services[Avatars]._failed) == 1
