import pytest


def questions(world):
    return [screen for screen in world.public() if "Accept" in screen.labels]


async def ask(world, person, partner="Ada"):
    await person.press(world.table, "Take a seat")
    await person.press(person.last, f"Play with {partner}")


@pytest.fixture
async def asked(world):
    """Eve has asked to partner Ada, who plays alone."""
    [ada], eve = await world.deal(1, target=101), await world.person("Eve")
    await ask(world, eve)
    return ada, eve


async def test_an_onlooker_comes_in_at_the_next_deal_if_the_host_agrees(world):
    [ada], eve = await world.deal(1), await world.person("Eve")
    await ask(world, eve)
    [question] = questions(world)
    assert question.stored.mention_user_ids == [ada.id]
    assert not eve.last.buttons

    await eve.press(question, "Accept")
    assert "Only the host" in eve.last.text
    await ada.press(question, "Accept")
    assert "Eve was given a seat" in question.text
    assert not question.buttons
    assert not eve.hand.alt

    await world.play([ada], until=lambda: eve.hand.alt)
    assert "deal 2" in eve.hand.alt
    assert "Ada and Eve" in world.table.alt


async def test_a_declined_onlooker_stays_out_and_cannot_pester(world, asked):
    ada, eve = asked
    await ada.press(questions(world)[0], "Decline")
    assert "said no" in eve.last.text
    assert not questions(world)

    await eve.press(world.table, "Take a seat")
    assert "already asked" in eve.last.text


async def test_a_request_outlives_a_restart(world, asked):
    ada, eve = asked
    await world.restart()
    [question] = questions(world)
    await ada.press(question, "Accept")
    assert "You’re in" in eve.last.text
    assert not questions(world)


async def test_a_request_that_is_overtaken_goes_and_its_asker_is_told(world, asked):
    (ada, eve), fay = asked, await world.person("Fay")
    await ask(world, fay)
    await ada.press(questions(world)[1], "Accept")

    assert not questions(world)
    assert "no longer available" in eve.last.text
    assert len(eve.last.buttons) == 2


async def test_a_request_goes_when_the_match_ends(world, asked):
    ada, eve = asked
    await ada.slash("stop")
    assert not questions(world)
    assert "over" in eve.last.text
    assert world.sql("SELECT * FROM seat_requests") == world.sql("SELECT * FROM notices") == []


async def test_a_promised_seat_that_never_came_is_kept_for_the_rematch(world, asked):
    ada, eve = asked
    await ada.press(questions(world)[0], "Accept")
    await ada.slash("stop")
    assert "takes over" not in world.table.text
    assert "ended before your first deal" in eve.last.text

    await eve.press(eve.last, "Rematch")
    assert "North (Eve)" in world.table.alt


async def test_a_question_that_discord_drops_is_put_again(world):
    await world.deal(1)
    eve = await world.person("Eve")
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await ask(world, eve)
    await world.wait(5)
    assert len(questions(world)) == 1
    assert "has been asked" in eve.last.text


async def test_an_onlooker_whose_table_has_emptied_is_told_and_can_give_the_seat_up(world, asked):
    ada, eve = asked
    await ada.press(questions(world)[0], "Accept")
    await ada.slash("leave")

    await eve.press(eve.hand, "Refresh")
    assert "players have left" in eve.last.text
    await eve.slash("leave")
    assert world.sql("SELECT name FROM sitters") == [("Ada",)]
