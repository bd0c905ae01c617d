import pytest


@pytest.mark.parametrize(
    ("count", "every_picture"), [(1, True), (2, False), (3, False), (4, False)]
)
async def test_people_and_computers_play_a_whole_match_to_501(world, count):
    people = await world.deal(count)
    await world.play(people)

    assert "🏆" in world.table.text
    assert "Rematch" in world.table.labels
    assert all("🏆" in person.hand.text for person in people)
    assert len(world.public()) == 1


async def test_the_score_sheet_leaves_out_the_deals_that_were_passed(world):
    people = await world.deal(4, target=101)
    for _ in range(8):
        await world.to_move(people).play("pass")
    await world.play(people)
    sheet = world.table.text.partition("Score sheet")[2]
    assert sheet and " 0–0" not in sheet
