import pytest

pytestmark = pytest.mark.parametrize("pace", [1])


async def test_computers_move_one_at_a_time_and_a_trick_and_the_count_stay_to_be_seen(world):
    [ada] = await world.deal(1)
    while "Next deal" not in ada.hand.labels:
        moves = ada.hand.moves
        await (ada.play(next(iter(moves))) if moves else world.wait(1))

    moves = world.sql("SELECT at, author, move FROM moves ORDER BY deal, number")
    cards = [(at, author, move[1]) for at, author, move in moves if len(move) == 2]
    for number in range(1, len(cards)):
        (before, _, suit), (at, author, _) = cards[number - 1], cards[number]
        followed = number % 4 > 1 and suit == cards[number - number % 4][2]
        pause = 2 if number % 4 == 0 else 0.2 if number > 28 else 0.7 if followed else 1
        if author != "person":
            assert at - before == pytest.approx(pause, abs=0.01)

    assert "for the last trick" in ada.hand.alt
    await world.wait(60)
    assert "for the last trick" in world.table.text
    await ada.press(ada.hand, "Next deal")
    await world.wait(1)
    assert "deal 2" in world.table.alt


async def test_computers_carry_on_by_themselves_after_a_restart(world):
    [ada] = await world.deal(1)
    while not ada.hand.moves:
        await world.wait(1)
    await ada.play(next(iter(ada.hand.moves)))
    made = len(world.sql("SELECT 1 FROM moves"))
    if ada.hand.moves:
        await ada.play()
        made += 1

    await world.restart()
    assert len(world.sql("SELECT 1 FROM moves")) == made
    await world.wait(10)
    assert len(world.sql("SELECT 1 FROM moves")) > made
    assert ada.hand.moves
