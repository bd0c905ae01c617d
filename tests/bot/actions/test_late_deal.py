async def test_a_guest_who_presses_deal_too_late_is_told_so(world):
    _, ben = await world.deal(2)
    await ben.forge(world.table, "belote:deal:1.")
    assert ben.last.text == "The cards have already been dealt."
