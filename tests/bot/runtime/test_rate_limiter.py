from datetime import timedelta

import pytest

from bot import clock
from bot.runtime.rate_limiter import RateLimiter, Window


@pytest.fixture
def seconds(monkeypatch):
    passed = [1000.0]
    monkeypatch.setattr(clock, "monotonic", lambda: passed[0])
    return passed


def test_a_ration_allows_a_burst_then_a_trickle_and_forgets_the_idle(seconds):
    ration = RateLimiter(burst=3, seconds=10)
    assert [ration.take(1) for _ in range(4)] == [True, True, True, False]
    assert ration.take(2)
    seconds[0] += 10
    assert [ration.take(1) for _ in range(2)] == [True, False]
    seconds[0] += 60
    assert ration.take(3)
    assert list(ration._full_at) == [3]


def test_what_is_given_back_can_be_taken_again_but_never_past_the_burst(seconds):
    limiter = RateLimiter(burst=2, seconds=10)
    assert [limiter.take(1) for _ in range(3)] == [True, True, False]
    limiter.give_back(1)
    assert [limiter.take(1) for _ in range(2)] == [True, False]
    for _ in range(5):
        limiter.give_back(1)
    assert [limiter.take(1) for _ in range(3)] == [True, True, False]


def test_a_limit_of_no_seconds_limits_nothing(seconds):
    limiter, window = RateLimiter(burst=1, seconds=0), Window(2, 0)
    for _ in range(5):
        assert (limiter.take(1), window.spend(), window.wait(spare=1)) == (True, 0, 0)


def test_a_window_counts_what_is_spent_too_soon(seconds):
    window = Window(2, 10)
    assert [round(window.spend()) for _ in range(5)] == [0, 0, 10, 10, 20]
    seconds[0] += 15
    assert round(window.wait()) == 5


@pytest.mark.parametrize("hours", [-1, 1])
def test_setting_the_hosts_clock_neither_spends_nor_fills_a_ration(seconds, monkeypatch, hours):
    ration, moved = RateLimiter(burst=3, seconds=10), clock.now() + timedelta(hours=hours)
    assert ration.take(1)
    monkeypatch.setattr(clock, "now", lambda: moved)
    assert [ration.take(1) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize("pace", [1])
async def test_a_player_is_still_answered_after_the_clock_goes_back_an_hour(world, monkeypatch):
    ada, now = await world.person("Ada"), clock.now
    await ada.slash("rules")
    first = ada.last.text
    monkeypatch.setattr(clock, "now", lambda: now() - timedelta(hours=1))
    await ada.slash("rules")
    assert [screen.text for screen in ada.sees()] == [first, first]
