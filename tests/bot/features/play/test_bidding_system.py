import pytest

from engine.search import auction_system


@pytest.mark.parametrize(("rules", "whole"), [("contree", False), ("coinche", True)])
async def test_the_rules_teach_as_much_of_the_system_as_the_table_uses(world, rules, whole):
    _, ben = await world.seat(2, rules=rules)
    await ben.press(world.table, "Rules")
    await ben.press(ben.last, "How the computers bid")

    text = ben.last.text
    assert f"**Count** {auction_system.BASE}," in text
    assert f"**Double** from {auction_system.DOUBLE_FROM} " in text
    assert ("**No trumps:**" in text) == ("**Declarations**" in text) == whole
