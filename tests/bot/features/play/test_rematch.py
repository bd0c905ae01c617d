import pytest


@pytest.fixture
async def played(world):
    """Ada and Cleo against Ben, at a table that has ended."""
    people = await world.deal(3, target=101, rules="casual", level="easy")
    await people[0].slash("stop")
    return people, world.table


async def test_it_is_one_lobby_with_the_same_options_that_says_who_is_missing(world, played):
    (ada, ben, cleo), old = played
    await ben.press(old, "Rematch")
    assert "Casual · to 101" in world.table.text
    assert "Still waiting for Ada and Cleo" in world.table.text
    assert "North (held for Cleo)" in world.table.alt

    await ada.press(ada.hand, "Rematch")
    await world.restart()
    assert "Still waiting for Cleo." in ada.hand.text
    await cleo.press(world.table, "My old seat")

    assert len(world.public()) == 2
    assert "North (Cleo), East (Ben), South (Ada), West (free)" in world.table.alt
    assert "My old seat" not in world.table.labels


async def test_an_onlooker_who_presses_first_opens_nothing_and_can_sit_later(world, played):
    (ada, *others), old = played
    eve = await world.person("Eve")
    await eve.press(old, "Rematch")
    assert "Only someone who played" in eve.last.text
    assert world.sql("SELECT count(*) FROM tables") == [(1,)]

    for person in (ada, eve, *others):
        await person.press(old, "Rematch")
    assert "North (Cleo), East (Ben), South (Ada), West (Eve)" in world.table.alt
    assert "Ada is the host" in world.table.text


async def test_a_player_whose_seat_was_freed_gets_it_back_if_it_is_still_free(world, played):
    (ada, _, cleo), old = played
    await ada.press(old, "Rematch")
    await ada.press(world.table, "Free the seats")
    await cleo.press(old, "Rematch")
    assert "North (Cleo), East (free)" in world.table.alt


async def test_an_onlooker_cannot_take_the_rematch_from_its_players(world, played):
    (ada, ben, cleo), old = played
    await cleo.press(old, "Rematch")
    await (await world.person("Eve")).press(old, "Rematch")
    await cleo.press(world.table, "Leave")
    assert "held" not in world.table.alt

    await ada.press(old, "Rematch")
    await ada.press(ada.last, "Open a thread")
    await ben.press(old, "Rematch")

    [thread] = world.channel.threads
    assert "North (held for Cleo), East (Ben), South (Ada)" in world.public(thread)[0].alt


async def test_a_held_seat_goes_to_a_newcomer_only_once_the_host_frees_it(world, played):
    (ada, *_), old = played
    eve = await world.person("Eve")
    await ada.press(old, "Rematch")
    [partner] = (one for one in world.table.buttons if one["label"] == "Partner")
    assert partner["disabled"]
    await eve.forge(world.table, partner["custom_id"])
    assert "held" in eve.last.text

    await ada.press(world.table, "Free the seats")
    await world.restart()
    await eve.press(world.table, "Partner")
    assert "North (Eve), East (free)" in world.table.alt


async def test_three_people_who_are_offered_a_thread_get_one(world, played):
    people, old = played
    await (await world.person("Eve")).slash("start")
    for person in people:
        await person.press(old, "Rematch")
    for person in people:
        await person.press(person.last, "Open a thread")

    [thread] = world.channel.threads
    [lobby] = world.public(thread)
    assert "North (Cleo), East (Ben), South (Ada)" in lobby.alt
    assert all(f"<#{thread.id}>" in person.last.text for person in people)


async def test_someone_who_comes_after_the_deal_is_told_so(world, played):
    (ada, ben, _), old = played
    await ada.press(old, "Rematch")
    await ada.press(world.table, "Deal")
    await ben.press(old, "Rematch")
    assert "already been dealt without you" in ben.last.text

    await ada.press(old, "Rematch")
    assert ada.last.moves
    assert world.sql("SELECT count(*) FROM tables") == [(2,)]


async def test_an_older_button_leads_to_the_groups_newest_rematch(world, played):
    (ada, ben, _), old = played
    for person in (ada, ben):
        await person.press(old, "Rematch")
    await ada.press(world.table, "Deal")
    await ada.slash("stop")
    await ada.press(world.table, "Rematch")

    await ben.press(old, "Rematch")

    assert "North (free), East (Ben), South (Ada)" in world.table.alt


async def test_an_onlooker_never_gets_the_deal_from_a_quiet_host(world, played):
    (ada, ben, _), old = played
    eve = await world.person("Eve")
    await ben.press(old, "Rematch")
    await eve.press(old, "Rematch")
    await world.wait(180)
    assert "gone quiet" not in world.table.text

    await ada.press(old, "Rematch")
    await world.wait(180)
    assert "Deal" in ada.last.labels and "Deal" not in eve.last.labels
    await eve.press(world.table, "Deal")
    assert world.sql("SELECT stage, host FROM tables WHERE id = 2") == [("lobby", ben.id)]
