async def test_a_guest_who_presses_deal_too_late_is_told_so(world):
    _, ben = await world.deal(2)
    await ben.forge(world.table, "belote:deal:1.")
    assert ben.last.text == "The cards have already been dealt."


async def test_so_is_one_who_has_since_become_the_host(world):
    ada, ben = await world.deal(2)
    await ada.slash("leave")
    await ben.forge(world.table, "belote:deal:1.")
    assert ben.last.text == "The cards have already been dealt."
