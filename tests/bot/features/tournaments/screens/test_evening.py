"""A tournament through the client: what its organiser and its members press and read."""

import pytest

from tests.bot.features.moderation.test_panels import take
from tests.bot.features.tournaments.directing import Directed
from tests.bot.shortcuts import finish, quick_hard  # noqa: F401

pytestmark = pytest.mark.usefixtures("quick_hard")


def main(world):
    [screen] = [one for one in world.public() if "### 🏆" in one.text]
    return screen


def pings(world):
    return [one for one in world.public() if one.stored.ping_user_ids]


async def signed_up(world, count=2, **options):
    ada = await world.person("Ada", moderator=True)
    people = [ada] + [await world.person(name) for name in ("Ben", "Cleo", "Dan")[: count - 1]]
    await ada.slash("tournament create", **{"rounds": 1, "deals": 1} | options)
    for person in people:
        await person.press(main(world), "Join")
    return people


async def play_round(world, people):
    for person in people:
        await person.press(main(world), "My table")
    await finish(people[0])


async def test_an_evening_goes_from_join_to_one_podium_and_its_export(world):
    ada, ben = await signed_up(world, name="@everyone **x**")
    assert "You are signed up" in ben.last.text
    await ben.press(main(world), "Start")
    assert "for the organiser" in ben.last.text
    await ada.press(main(world), "Start")
    [ping] = pings(world)
    assert set(ping.stored.ping_user_ids) == {ada.id, ben.id}
    assert "@everyone" not in ping.stored.content and r"\*\*x" in ping.text

    await play_round(world, [ada, ben])
    assert "You have won it!" in ben.hand.text
    await world.restart()
    assert [one.id for one in world.public()] == [main(world).id]
    assert "podium" in main(world).alt
    await ben.press(main(world), "Export")
    assert b"Ada" in world.file(ben.last)
    await ben.press(main(world), "My deals")
    assert "Review" in ben.last.labels
    await ben.press(main(world), "Standings")
    assert "◀" in ben.last.text and "podium" in ben.last.alt


async def test_a_named_partner_accepts_and_both_panels_follow(world):
    ada, ben = await signed_up(world)
    await ada.choose(ada.last, ben.actor)
    assert "invited **Ben**" in ada.last.text
    assert "Name them" not in ben.last.text
    await ben.press(ben.last, "Accept")
    assert "with **Ben**" in ada.last.text and "Ada & Ben" in main(world).text
    await ben.press(ben.last, "Leave")
    assert "Name them" in ada.last.text and "Join" in ben.last.labels


async def test_the_reminder_comes_once_and_goes_when_it_is_cancelled(world):
    ada, ben = await signed_up(world, when="in 30 minutes")
    assert "<t:" in main(world).text
    assert any("time zone is UTC" in one.text for one in ada.sees())
    await ada.press(main(world), "Start")
    assert "ahead of time" in ada.last.text and not pings(world)
    await world.wait(21 * 60)
    [ping] = pings(world)
    await world.restart()
    assert [one.id for one in pings(world)] == [ping.id]
    await ben.press(ping, "My table")
    await ada.press(main(world), "Organise")
    await ada.press(ada.last, "Cancel…")
    await ada.press(ada.last, "Cancel the tournament")
    assert not pings(world)
    for screen in (main(world), ada.last, ben.last):
        assert "cancelled" in screen.text and not screen.labels


async def test_the_organiser_removes_someone_and_ends_a_series(world):
    ada, ben = await signed_up(world, weekly=True)
    await ada.press(main(world), "Organise")
    await ada.choose(ada.last, str(ben.id))
    await ada.press(ada.last, "Remove")
    assert "removed you" in ben.last.text and "Ben" not in main(world).text
    await ada.press(ada.last, "End the series")
    assert "every week" in main(world).text
    await ada.press(ada.last, "End the series")
    assert "every week" not in main(world).text


async def test_a_panel_whose_token_has_died_is_put_right_by_its_click(world):
    ada, ben = await signed_up(world)
    panel = ben.last
    await world.restart(down=15 * 60)
    await ada.press(main(world), "Start")
    await ben.choose(panel, ada.actor)
    assert "has started" in ben.last.text and "table 1" in panel.text


async def test_a_latecomer_watches_then_joins_from_the_list(world):
    ada, _ = await signed_up(world, rounds=2)
    await ada.press(main(world), "Start")
    eve = await world.person("Eve")
    await eve.press(main(world), "Watch")
    await eve.choose(eve.last, "1")
    assert "Refresh" in eve.last.labels
    await eve.slash("tournament list")
    await eve.choose(eve.last, "1")
    await eve.press(eve.last, "Join")
    assert "You play in round 2" in eve.last.text


async def test_someone_who_leaves_the_last_round_can_take_their_seat_back(world):
    ada, ben = await signed_up(world)
    panel = ben.last
    await ada.press(main(world), "Start")
    await ben.press(panel, "Leave")
    assert "Come back" in main(world).labels and "Join" not in main(world).labels
    await ben.press(panel, "Come back")
    assert not {"Join", "Come back"} & set(main(world).labels)
    await ben.press(panel, "My table")
    assert "Waiting for Ada" in ben.hand.text


async def test_a_ping_stops_mentioning_someone_who_is_forgotten(world):
    ada, ben = await signed_up(world)
    await ada.press(main(world), "Start")
    [ping] = pings(world)
    await ben.slash("forget")
    await ben.press(ben.last, ben.last.labels[0])
    assert f"<@{ada.id}>" in ping.text and str(ben.id) not in ping.text
    assert world.public()[-1].id == ping.id


async def test_a_deleted_or_buried_message_comes_back_alone(world):
    [ada] = await signed_up(world, 1)
    await ada.press(main(world), "Start")
    assert ada.last.text == "It takes at least 2 players to start."
    first = main(world).id
    world.env.backend.delete_message(world.channel.id, first)
    await world.env.settle()
    assert main(world).id > first
    for _ in range(10):
        await ada.actor.send(world.channel, "hello")
    assert world.public()[-1].id == main(world).id


async def test_only_a_manager_creates_one_for_the_season(world):
    ben = await world.person("Ben")
    await ben.slash("tournament create", friendly=False)
    assert "Manage Events" in ben.last.text and not world.public()


async def test_private_panels_follow_the_tournament_after_a_restart(world):
    ada, ben = await signed_up(world)
    await ada.press(main(world), "Organise")
    organiser, place = ada.last, ben.last
    assert "Start" in organiser.labels and "Name a partner" in str(place.parts)
    await world.restart()
    await ada.press(main(world), "Start")
    assert organiser.labels == ["Cancel…"]
    assert "My table" in place.labels and "Name a partner" not in str(place.parts)
    await world.wait(2 * 3600)
    assert world.sql("SELECT * FROM tournament_panels") == []


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("label", ["Standings", "My deals", "My table"])
async def test_a_click_that_is_answered_elsewhere_keeps_its_panel_up_to_date(world, label, restart):
    ada, ben = await signed_up(world, rounds=3, deals=4)
    panel = ben.last
    await world.wait(14 * 60)
    await ada.press(main(world), "Start")
    if label != "My table":
        await Directed(world, 1).play()
    if restart:
        await world.restart()
    await ben.press(panel, label)
    # Past the life of the token that brought the panel.
    await world.wait(90)
    assert "Leave" in panel.labels
    await ada.press(main(world), "Organise")
    await ada.act(ada.last, "tournament-ask-cancel")
    await ada.act(ada.last, "tournament-cancel")
    assert "Leave" not in panel.labels and "Round" not in panel.text


async def test_the_reading_panels_follow_the_tournament_after_a_restart(world):
    ada, ben = await signed_up(world, rounds=2)
    await ada.press(main(world), "Start")
    await Directed(world, 1).play()
    panels = []
    for label in ("Standings", "My deals", "Watch"):
        await ben.press(main(world), label)
        panels.append(ben.last)
    standings, rounds, watch = panels
    assert not standings.alt and "Round 1" in rounds.text
    watchable = watch.text
    await world.restart()
    await Directed(world, 1).play()
    assert "podium" in standings.alt and "Round 2" in rounds.text and watch.text != watchable


async def test_the_standings_have_present_names_and_mark_who_withdrew(world):
    ada, ben, cleo = await signed_up(world, 3, rounds=2, format="melee")
    await ada.press(main(world), "Start")
    await Directed(world, 1).play()
    await cleo.press(cleo.last, "Leave")
    world.env.backend.edit_member(world.guild.id, ben.id, {"nick": "Benoît"})
    await Directed(world, 1).play(absent=[cleo.id])
    assert "Benoît" in main(world).text and "Benoît" in main(world).alt
    assert "Cleo 🚪" in main(world).text and "Withdrew before the end" in main(world).text
    assert "Ada 🚪" not in main(world).text

    world.env.backend.edit_member(world.guild.id, ada.id, {"nick": "Adèle"})
    await ada.press(main(world), "Standings")
    assert "Adèle" in ada.last.text and "Adèle" in main(world).text


async def test_a_panel_offers_no_way_in_to_someone_who_is_barred(world):
    ada, ben = await signed_up(world)
    await take(ada, ben, "Bar from ranked play")
    await ben.press(main(world), "Leave")
    assert "barred you" in ben.last.text and "Join" not in ben.last.labels
