"""Time in which calls to Discord fail counts against nobody."""

import pytest

MISSES = "SELECT count(*) FROM moves WHERE author = 'stand-in'"


async def wait(world, seconds):
    for _ in range(seconds // 5):
        await world.wait(5)


@pytest.mark.parametrize("path", ["*", "/webhooks/*"], ids=["every call", "only the hands"])
async def test_no_clock_runs_while_calls_fail_and_it_runs_again_afterwards(world, path):
    people = await world.deal(4)
    await world.wait(85)
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=None)
    await world.to_move(people).play("pass")
    world.env.inject_error("*", path, status=503, times=None)
    await wait(world, 100)
    world.env.backend.faults.clear()
    await wait(world, 85)
    assert world.sql(MISSES) == [(0,)]
    await wait(world, 90)
    assert world.sql(MISSES) == [(1,)]


async def test_a_click_that_could_not_be_acknowledged_is_no_miss(world):
    people = await world.deal(4)
    await world.wait(88)
    world.env.inject_error("*", "*", status=503, times=None)
    await world.to_move(people).play("pass")
    await world.wait(10)
    assert world.sql("SELECT move, author FROM moves") == [("pass", "person")]
    assert world.sql(MISSES) == [(0,)]


async def test_one_failed_edit_gives_no_extra_time(world):
    people = await world.deal(4)
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=4)
    await world.to_move(people).play("pass")
    await world.wait(1)
    await wait(world, 90)
    assert world.sql(MISSES) == [(1,)]


async def test_an_old_failure_does_not_keep_an_idle_lobby_open(world):
    (ada,) = await world.seat(1)
    await world.wait(60)
    world.env.inject_error("POST", "/interactions/*", status=503)
    await ada.act(ada.hand, "deal")
    await world.wait(600)
    assert world.sql("SELECT stage FROM tables") == [("lobby",)]
    await world.wait(600)
    assert world.sql("SELECT stage FROM tables") == [("closed",)]
